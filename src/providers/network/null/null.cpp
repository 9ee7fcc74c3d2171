#include "providers/network/null/null.hpp"

namespace karat::network {

namespace {

class NullProvider final : public Provider {
public:
    [[nodiscard]] const Capabilities& capabilities() const override { return capabilities_; }

    std::string listen(std::string_view address) override { return std::string(address); }
    void stop_listening() override {}
    Link connect(std::string_view /*address*/) override { return opening_.emplace_back(++last_); }
    void send(Link /*link*/, NetChannel /*channel*/, std::span<const std::byte> /*data*/) override {
    }
    void close(Link link, DisconnectReason /*reason*/) override { std::erase(opening_, link); }

    void poll(double /*now*/, std::vector<Event>& events) override {
        for (const Link link : opening_) {
            events.push_back({.kind = Event::Kind::Closed,
                              .link = link,
                              .reason = DisconnectReason::Unreachable,
                              .text = "the null transport reaches nothing"});
        }
        opening_.clear();
    }
    void flush() override {}
    [[nodiscard]] bool is_closing() const override { return false; }
    [[nodiscard]] LinkStats stats(Link /*link*/) const override { return {}; }

private:
    Capabilities capabilities_{.provider = "null"};
    std::vector<Link> opening_;
    Link last_ = 0;
};

} // namespace

std::unique_ptr<Provider> make_null(const TransportConfig& /*config*/) {
    return std::make_unique<NullProvider>();
}

} // namespace karat::network
