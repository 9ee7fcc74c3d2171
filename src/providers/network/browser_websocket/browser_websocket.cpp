#include "providers/network/browser_websocket/browser_websocket.hpp"

#include "core/fail.hpp"
#include "providers/network/sockets/framed_link.hpp"
#include "transport/address.hpp"

#include <map>

namespace karat::network {

// In browser_websocket.js.
extern "C" {
int karat_websocket_open(const char* url, std::size_t most_unread);
int karat_websocket_state(int socket);
std::size_t karat_websocket_read(int socket, std::byte* into, std::size_t room);
void karat_websocket_write(int socket, const std::byte* data, std::size_t size);
std::size_t karat_websocket_unsent(int socket);
/// The browser still sends what it has been given.
void karat_websocket_close(int socket);
}

namespace {

enum class SocketState : std::uint8_t { Connecting, Open, Closed, Lost, SentText, Flooded };

/// What one link may take from one poll. Each event counts as `bytes_for_event` more.
constexpr std::size_t bytes_for_poll = 256 << 10;
constexpr std::size_t bytes_for_event = 64;

struct BrowserLink {
    explicit BrowserLink(const std::string& url)
        : socket(karat_websocket_open(url.c_str(), max_backlog)) {
        frames.greet();
    }
    BrowserLink(const BrowserLink&) = delete;
    BrowserLink& operator=(const BrowserLink&) = delete;
    ~BrowserLink() {
        frames.close(DisconnectReason::Closed);
        flush();
        karat_websocket_close(socket);
    }

    [[nodiscard]] SocketState state() const {
        return static_cast<SocketState>(karat_websocket_state(socket));
    }

    void flush() {
        if (state() != SocketState::Open) {
            return;
        }
        if (const std::vector<std::byte> output = frames.take_output(); !output.empty()) {
            karat_websocket_write(socket, output.data(), output.size());
        }
    }

    /// Once all that has come is read.
    [[nodiscard]] std::optional<DisconnectReason> ending(double now) const {
        switch (state()) {
        case SocketState::Closed:
            return frames.is_open() ? DisconnectReason::Closed : DisconnectReason::Unreachable;
        case SocketState::Lost:
            return frames.reason_if_cut();
        case SocketState::SentText:
            return DisconnectReason::BadMessage;
        case SocketState::Flooded:
            return DisconnectReason::Flooding;
        default:
            return !frames.is_open() && now > *deadline
                       ? std::optional(DisconnectReason::Unreachable)
                       : std::nullopt;
        }
    }

    int socket;
    FramedLink frames;
    std::optional<double> deadline; ///< Of opening, from the first poll on.
};

class BrowserWebSocket final : public Provider {
public:
    explicit BrowserWebSocket(std::string scheme)
        : capabilities_{.provider = std::move(scheme), .connects = true} {}

    [[nodiscard]] const Capabilities& capabilities() const override { return capabilities_; }

    std::string listen(std::string_view address) override {
        fail(ErrorCode::Unsupported, fmt::format("a browser cannot listen at {}", address),
             "host the match through a lobby");
    }
    void stop_listening() override {}

    Link connect(std::string_view text) override {
        const std::optional<Address> address = Address::parse(text);
        if (!address || address->scheme != capabilities_.provider) {
            fail(ErrorCode::InvalidArgument,
                 fmt::format("'{}' is not {}://HOST:PORT", text, capabilities_.provider));
        }
        links_.try_emplace(++last_, address->text());
        return last_;
    }

    void send(Link id, NetChannel channel, std::span<const std::byte> data) override {
        require_between(data.size(), 1, max_message_size, "a message's size");
        require_enum(channel, NetChannel::Unreliable, "NetChannel");
        const auto found = links_.find(id);
        if (found != links_.end() &&
            !found->second.frames.send(channel, data,
                                       karat_websocket_unsent(found->second.socket))) {
            links_.erase(found);
            stalled_.push_back(id);
        }
    }

    void close(Link id, DisconnectReason reason) override {
        std::erase(stalled_, id);
        if (const auto found = links_.find(id); found != links_.end()) {
            found->second.frames.close(reason);
            links_.erase(found);
        }
    }

    void poll(double now, std::vector<Event>& events) override {
        for (auto& [id, link] : links_) {
            link.deadline = link.deadline.value_or(now + patience_seconds);
            link.flush(); // So that it greets as soon as it can.
            receive(id, link, now, events);
        }
        std::erase_if(links_, [](const auto& entry) { return entry.second.frames.has_ended(); });
        for (const Link id : std::exchange(stalled_, {})) {
            events.push_back(closed(id, DisconnectReason::Stalled));
        }
    }

    void flush() override {
        for (auto& [id, link] : links_) {
            link.flush();
        }
    }

    [[nodiscard]] bool is_closing() const override { return false; }

    [[nodiscard]] LinkStats stats(Link id) const override {
        const auto found = links_.find(id);
        return found != links_.end()
                   ? found->second.frames.stats(karat_websocket_unsent(found->second.socket))
                   : LinkStats();
    }

private:
    static Event closed(Link id, DisconnectReason reason) {
        return {.kind = Event::Kind::Closed,
                .link = id,
                .reason = reason,
                .text = disconnect_text(reason)};
    }

    void receive(Link id, BrowserLink& link, double now, std::vector<Event>& events) {
        for (std::size_t spent = 0; spent < bytes_for_poll && !link.frames.has_ended();) {
            const std::size_t size =
                karat_websocket_read(link.socket, input_.data(), input_.size());
            if (size == 0) {
                if (const std::optional<DisconnectReason> reason = link.ending(now)) {
                    link.frames.abandon(*reason);
                    events.push_back(closed(id, *reason));
                }
                return;
            }
            spent += size;
            link.frames.feed(std::span(input_).first(size));
            while (std::optional<Event> event = link.frames.next()) {
                spent += bytes_for_event;
                event->link = id;
                events.push_back(event->kind == Event::Kind::Closed ? closed(id, event->reason)
                                                                    : std::move(*event));
            }
        }
    }

    Capabilities capabilities_;
    Link last_ = 0;
    std::map<Link, BrowserLink> links_;
    std::vector<Link> stalled_;
    std::array<std::byte, 8192> input_{};
};

} // namespace

std::unique_ptr<Provider> make_browser_ws(const TransportConfig& /*config*/) {
    return std::make_unique<BrowserWebSocket>("ws");
}

std::unique_ptr<Provider> make_browser_wss(const TransportConfig& /*config*/) {
    return std::make_unique<BrowserWebSocket>("wss");
}

} // namespace karat::network
