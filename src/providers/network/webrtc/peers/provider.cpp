#include "providers/network/webrtc/peers/provider.hpp"

#include "core/fail.hpp"
#include "providers/network/webrtc/peers/connection.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace karat::webrtc {

namespace {

using network::Link;

class PeerProvider final : public network::Provider {
public:
    PeerProvider(Settings settings, std::unique_ptr<PeerSource> source)
        : settings_(std::move(settings)), source_(std::move(source)) {}

    ~PeerProvider() override { flush(); }

    [[nodiscard]] const network::Capabilities& capabilities() const override {
        return capabilities_;
    }

    std::string listen(std::string_view /*address*/) override { refuse_address(); }
    void stop_listening() override {}
    Link connect(std::string_view /*address*/) override { refuse_address(); }

    Link negotiate(bool offers) override {
        const auto live =
            std::ranges::count_if(links_, [](const auto& each) { return each.second.is_live(); });
        const bool has_room = std::cmp_less(live, settings_.max_links);
        const Link link = ++last_link_;
        links_.try_emplace(link, link, has_room ? source_->make(offers) : nullptr, offers,
                           settings_);
        return link;
    }

    void signal(Link link, std::string_view text) override {
        if (const auto found = links_.find(link); found != links_.end()) {
            found->second.signal(text);
        }
    }

    void send(Link link, NetChannel channel, std::span<const std::byte> data) override {
        require_between(data.size(), 1, network::max_message_size, "a message's size");
        require_enum(channel, NetChannel::Unreliable, "channel");
        if (const auto found = links_.find(link); found != links_.end()) {
            found->second.send(channel, data);
        }
    }

    void close(Link link, DisconnectReason reason) override {
        if (const auto found = links_.find(link); found != links_.end()) {
            found->second.close(reason);
        }
    }

    void poll(double now, std::vector<network::Event>& events) override {
        source_->update();
        for (auto& [link, connection] : links_) {
            connection.poll(now, events);
        }
        std::erase_if(links_, [](const auto& each) { return each.second.is_gone(); });
    }

    void flush() override {
        for (auto& [link, connection] : links_) {
            connection.flush();
        }
    }

    [[nodiscard]] bool is_closing() const override {
        return std::ranges::any_of(links_,
                                   [](const auto& each) { return each.second.is_closing(); });
    }

    [[nodiscard]] network::LinkStats stats(Link link) const override {
        const auto found = links_.find(link);
        const bool is_live = found != links_.end() && found->second.is_live();
        return is_live ? found->second.stats() : network::LinkStats{};
    }

private:
    [[noreturn]] static void refuse_address() {
        fail(ErrorCode::Unsupported, "WebRTC has no addresses", "make its links with negotiate");
    }

    network::Capabilities capabilities_{
        .provider = "webrtc", .datagrams = true, .negotiates = true};
    Settings settings_;
    std::unique_ptr<PeerSource> source_;
    std::map<Link, Connection> links_;
    Link last_link_ = 0;
};

} // namespace

std::unique_ptr<network::Provider> make_provider(Settings settings,
                                                 std::unique_ptr<PeerSource> source) {
    return std::make_unique<PeerProvider>(std::move(settings), std::move(source));
}

} // namespace karat::webrtc
