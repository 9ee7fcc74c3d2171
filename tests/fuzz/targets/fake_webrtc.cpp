#include "fuzz/targets/fake_webrtc.hpp"

#include "fuzz/targets/input.hpp"
#include "providers/network/webrtc/peers/provider.hpp"

namespace karat::fuzz {

namespace {

webrtc::Description own_description(bool is_offer) {
    return {is_offer, "user", std::string(22, 'p')};
}

webrtc::Candidate own_candidate() {
    return {"1", true, 100, "127.0.0.1", 5000};
}

class FakePeer final : public webrtc::Peer {
public:
    FakePeer(PeerInbox& inbox, bool offers)
        : inbox_(&inbox), signals_{own_description(offers), own_candidate()} {}

    void set_remote(const webrtc::Description& description) override {
        expect(!has_remote_, "a peer is given a second description");
        expect(webrtc::read_description(webrtc::to_text(description)).has_value(),
               "a description that was read cannot be written");
        has_remote_ = true;
    }
    void add_remote(const webrtc::Candidate& candidate) override {
        expect(has_remote_, "a peer is given a candidate before the description");
        expect(webrtc::read_candidate(webrtc::to_text(candidate)).has_value(),
               "a candidate that was read cannot be written");
    }
    std::optional<webrtc::LocalSignal> take_signal() override { return take_first(signals_); }

    bool send(const webrtc::Message&) override { return !inbox_->is_congested; }
    std::optional<webrtc::Message> receive() override { return take_first(inbox_->messages); }
    [[nodiscard]] bool has_opened() const override { return has_remote_; }
    [[nodiscard]] std::optional<webrtc::Ending> ending() const override { return inbox_->ending; }

private:
    template <typename Item>
    static std::optional<Item> take_first(std::deque<Item>& items) {
        if (items.empty()) {
            return std::nullopt;
        }
        std::optional<Item> first = std::move(items.front());
        items.pop_front();
        return first;
    }

    PeerInbox* inbox_;
    std::deque<webrtc::LocalSignal> signals_;
    bool has_remote_ = false;
};

class FakePeers final : public webrtc::PeerSource {
public:
    explicit FakePeers(PeerInbox& inbox) : inbox_(&inbox) {}

    std::unique_ptr<webrtc::Peer> make(bool offers) override {
        return std::make_unique<FakePeer>(*inbox_, offers);
    }

private:
    PeerInbox* inbox_;
};

} // namespace

std::unique_ptr<network::Provider> make_fake_webrtc(PeerInbox& inbox) {
    return webrtc::make_provider({.max_links = 2, .may_try_loopback = true},
                                 std::make_unique<FakePeers>(inbox));
}

std::string sample_description(bool is_offer) {
    return webrtc::to_text(own_description(is_offer));
}

std::string sample_candidate() {
    return webrtc::to_text(own_candidate());
}

} // namespace karat::fuzz
