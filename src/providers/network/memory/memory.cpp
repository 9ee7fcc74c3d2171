#include "providers/network/memory/memory.hpp"

#include "core/fail.hpp"

#include <deque>
#include <map>
#include <mutex>

namespace karat::network {

namespace {

constexpr std::string_view prefix = "memory://";
constexpr std::size_t most_events_per_poll = 1024;

class MemoryProvider;

/// The names that are listened at, and the lock of every link.
struct Exchange {
    std::mutex mutex;
    std::map<std::string, MemoryProvider*, std::less<>> listeners;
};

Exchange& exchange() {
    static Exchange shared;
    return shared;
}

void require_memory_address(std::string_view address) {
    if (!address.starts_with(prefix) || address.size() == prefix.size()) {
        fail(ErrorCode::InvalidArgument, fmt::format("'{}' is not memory://NAME", address));
    }
}

struct End {
    End* other = nullptr; ///< Null once the link has ended.
    std::deque<Event> inbox;
    std::size_t inbox_bytes = 0;
    LinkStats stats;

    void hear_end(DisconnectReason reason) {
        other = nullptr;
        inbox.push_back(
            {.kind = Event::Kind::Closed, .reason = reason, .text = disconnect_text(reason)});
    }
};

class MemoryProvider final : public Provider {
public:
    explicit MemoryProvider(std::int32_t max_links)
        : max_links_(static_cast<std::size_t>(max_links)) {}
    ~MemoryProvider() override {
        const std::scoped_lock lock(exchange().mutex);
        exchange().listeners.erase(address_);
        for (auto& [link, end] : ends_) {
            if (end.other != nullptr) {
                end.other->hear_end(DisconnectReason::Closed);
            }
        }
    }

    [[nodiscard]] const Capabilities& capabilities() const override { return capabilities_; }

    std::string listen(std::string_view address) override {
        require_memory_address(address);
        stop_listening();
        const std::scoped_lock lock(exchange().mutex);
        if (!exchange().listeners.emplace(address, this).second) {
            fail(ErrorCode::Io, fmt::format("cannot listen at {}: it is taken", address));
        }
        return address_ = address;
    }

    void stop_listening() override {
        const std::scoped_lock lock(exchange().mutex);
        exchange().listeners.erase(address_);
        address_.clear();
    }

    Link connect(std::string_view address) override {
        require_memory_address(address);
        const std::scoped_lock lock(exchange().mutex);
        const Link link = ++last_;
        End& near = ends_[link];
        const auto found = exchange().listeners.find(address);
        if (found == exchange().listeners.end()) {
            near.hear_end(DisconnectReason::Unreachable);
        } else if (MemoryProvider& listener = *found->second;
                   listener.ends_.size() >= listener.max_links_) {
            near.hear_end(DisconnectReason::Full);
        } else {
            End& far = listener.ends_[++listener.last_];
            near.other = &far;
            far.other = &near;
            near.inbox.push_back({.kind = Event::Kind::Opened});
            far.inbox.push_back({.kind = Event::Kind::Opened});
        }
        return link;
    }

    void send(Link link, NetChannel channel, std::span<const std::byte> data) override {
        require_between(data.size(), 1, max_message_size, "a message's size");
        require_enum(channel, NetChannel::Unreliable, "NetChannel");
        const std::scoped_lock lock(exchange().mutex);
        const auto found = ends_.find(link);
        if (found == ends_.end() || found->second.other == nullptr) {
            return;
        }
        End& near = found->second;
        End& far = *near.other;
        if (far.inbox_bytes + data.size() > max_backlog) {
            near.hear_end(DisconnectReason::Stalled);
            far.hear_end(DisconnectReason::Stalled);
            return;
        }
        ++near.stats.messages_sent;
        near.stats.bytes_sent += data.size();
        far.inbox_bytes += data.size();
        far.inbox.push_back({.channel = channel, .data = {data.begin(), data.end()}});
    }

    void close(Link link, DisconnectReason reason) override {
        const std::scoped_lock lock(exchange().mutex);
        if (const auto ended = ends_.extract(link); ended && ended.mapped().other != nullptr) {
            ended.mapped().other->hear_end(reason);
        }
    }

    void poll(double /*now*/, std::vector<Event>& events) override {
        const std::scoped_lock lock(exchange().mutex);
        for (auto& [link, end] : ends_) {
            for (std::size_t taken = 0; taken < most_events_per_poll && !end.inbox.empty();
                 ++taken) {
                Event& event = events.emplace_back(std::move(end.inbox.front()));
                end.inbox.pop_front();
                event.link = link;
                end.inbox_bytes -= event.data.size();
                end.stats.messages_received += event.kind == Event::Kind::Message ? 1 : 0;
                end.stats.bytes_received += event.data.size();
            }
        }
        std::erase_if(ends_, [](const auto& entry) {
            return entry.second.other == nullptr && entry.second.inbox.empty();
        });
    }

    void flush() override {}
    [[nodiscard]] bool is_closing() const override { return false; }

    [[nodiscard]] LinkStats stats(Link link) const override {
        const std::scoped_lock lock(exchange().mutex);
        const auto found = ends_.find(link);
        return found != ends_.end() ? found->second.stats : LinkStats();
    }

private:
    Capabilities capabilities_{
        .provider = "memory", .listens = true, .connects = true, .datagrams = true};
    std::size_t max_links_;
    std::string address_;
    std::map<Link, End> ends_;
    Link last_ = 0;
};

} // namespace

std::unique_ptr<Provider> make_memory(const TransportConfig& config) {
    return std::make_unique<MemoryProvider>(config.max_links);
}

} // namespace karat::network
