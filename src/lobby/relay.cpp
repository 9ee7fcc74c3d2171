#include "lobby/relay.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace karat::lobby {

namespace {

using network::Event;
using network::Link;

constexpr std::string_view relay_prefix = "lobby://";
/// It leaves room for a header.
constexpr std::size_t part_size = network::max_member_message_size - 32;
static_assert(2 * part_size >= network::max_message_size);
constexpr std::size_t most_events_per_link = 1024;
constexpr double ask_again_seconds = 0.05;

std::uint32_t member_at(std::string_view address) {
    std::uint32_t member = 0;
    const char* const end = address.data() + address.size();
    if (!address.starts_with(relay_prefix) ||
        std::from_chars(address.data() + relay_prefix.size(), end, member).ptr != end ||
        member == 0) {
        fail(ErrorCode::InvalidArgument, fmt::format("'{}' is not lobby://NUMBER", address));
    }
    return member;
}

/// So that a flood of tiny messages counts for what it takes.
std::size_t held_size(const Event& event) {
    return event.data.empty() ? 0 : std::max(event.data.size(), sizeof(Event));
}

} // namespace

class Relay::Port final : public network::Provider {
public:
    explicit Port(Relay& relay) : relay_(&relay) {}
    ~Port() override {
        stop_listening();
        for (auto& [link, end] : relay_->ends_) {
            if (end.port == this) {
                relay_->drop(end, DisconnectReason::Closed);
            }
        }
        std::erase_if(relay_->ends_, [&](const auto& entry) { return entry.second.port == this; });
        flush();
    }

    [[nodiscard]] const network::Capabilities& capabilities() const override {
        return capabilities_;
    }

    std::string listen(std::string_view address) override {
        const auto local = std::ranges::find(*relay_->members_, true, &LobbyMember::is_local);
        const std::uint32_t wanted = address == relay_prefix ? 0 : member_at(address);
        if (local == relay_->members_->end()) {
            fail(ErrorCode::InvalidState, "cannot listen at lobby://: this game is in no lobby");
        }
        if (wanted != 0 && wanted != local->number) {
            fail(ErrorCode::Io, fmt::format("cannot listen at {}: it is another's", address));
        }
        if (relay_->listener_ != nullptr && relay_->listener_ != this) {
            fail(ErrorCode::Io, fmt::format("cannot listen at {}: it is taken", address));
        }
        relay_->listener_ = this;
        return fmt::format("{}{}", relay_prefix, local->number);
    }

    void stop_listening() override {
        if (relay_->listener_ == this) {
            relay_->listener_ = nullptr;
        }
    }

    Link connect(std::string_view address) override {
        const std::uint32_t member = member_at(address);
        const Link link = ++relay_->last_link_;
        End& end = relay_->ends_[link];
        end.port = this;
        end.route = {.member = member, .number = link, .opened_here = true};
        if (relay_->is_member(member)) {
            relay_->say(end.route, Word::Open);
        } else {
            end.finish(DisconnectReason::Unreachable, "that player is not in the lobby");
        }
        return link;
    }

    void send(Link link, NetChannel channel, std::span<const std::byte> data) override {
        require_between(data.size(), 1, network::max_message_size, "a message's size");
        if (End* end = find(link); end != nullptr && end->state == End::State::Open) {
            relay_->send(*end, channel, data);
        }
    }

    void close(Link link, DisconnectReason reason) override {
        if (End* end = find(link)) {
            relay_->drop(*end, reason);
            relay_->ends_.erase(link);
        }
    }

    void poll(double now, std::vector<Event>& events) override {
        for (auto& [link, end] : relay_->ends_) {
            if (end.port != this) {
                continue;
            }
            relay_->keep_asking(end, now);
            for (std::size_t left = most_events_per_link; left > 0 && !end.inbox.empty(); --left) {
                Event& event = events.emplace_back(std::move(end.inbox.front()));
                end.inbox.pop_front();
                event.link = link;
                end.inbox_bytes -= held_size(event);
                end.stats.messages_received += event.data.empty() ? 0 : 1;
                end.stats.bytes_received += event.data.size();
            }
        }
        std::erase_if(relay_->ends_, [](const auto& entry) {
            return entry.second.state == End::State::Ended && entry.second.inbox.empty();
        });
    }

    void flush() override { (*relay_->matchmaker_)->flush(); }
    /// What is on its way is the matchmaker's to deliver.
    [[nodiscard]] bool is_closing() const override { return false; }

    [[nodiscard]] network::LinkStats stats(Link link) const override {
        const End* end = find(link);
        return end != nullptr ? end->stats : network::LinkStats();
    }

private:
    [[nodiscard]] End* find(Link link) const {
        const auto found = relay_->ends_.find(link);
        return found != relay_->ends_.end() && found->second.port == this ? &found->second
                                                                          : nullptr;
    }

    Relay* relay_;
    network::Capabilities capabilities_{.provider = "lobby", .listens = true, .connects = true};
};

void Relay::End::finish(DisconnectReason reason, std::string text) {
    if (std::exchange(state, State::Ended) != State::Ended) {
        inbox.push_back({.kind = Event::Kind::Closed,
                         .reason = reason,
                         .text = text.empty() ? disconnect_text(reason) : std::move(text)});
    }
}

std::unique_ptr<network::Provider> Relay::make_provider() {
    return std::make_unique<Port>(*this);
}

void Relay::receive(std::uint32_t member, std::span<const std::byte> message) {
    End* end = nullptr;
    try {
        ByteReader in(message);
        const auto word = in.value<Word>();
        const std::uint64_t name = in.number();
        const Route route{.member = member, .number = name >> 1U, .opened_here = (name & 1U) == 0};
        for (auto& [link, each] : ends_) {
            if (each.route == route && each.state != End::State::Ended) {
                end = &each;
            }
        }
        if (end != nullptr) {
            hear(*end, word, in);
        } else if (word == Word::Open && !route.opened_here) {
            accept(route);
        } else if (word == Word::Accept) {
            say_close(route, DisconnectReason::Closed);
        }
    } catch (const Error&) {
        if (end != nullptr) {
            drop(*end, DisconnectReason::BadMessage);
        }
    }
}

void Relay::end_absent(DisconnectReason reason, const std::string& text) {
    for (auto& [link, end] : ends_) {
        if (!is_member(end.route.member)) {
            end.finish(reason, text);
        }
    }
}

bool Relay::is_member(std::uint32_t number) const {
    return std::ranges::find(*members_, number, &LobbyMember::number) != members_->end();
}

ByteWriter Relay::compose(const Route& route, Word word) {
    scratch_.clear();
    ByteWriter out(scratch_);
    out.value(word);
    out.number((route.number << 1U) | (route.opened_here ? 1U : 0U));
    return out;
}

void Relay::transmit(const Route& route, bool reliable) {
    (*matchmaker_)->send(route.member, reliable, scratch_);
}

void Relay::say(const Route& route, Word word) {
    compose(route, word);
    transmit(route);
}

void Relay::say_close(const Route& route, DisconnectReason reason) {
    compose(route, Word::Close).value(reason);
    transmit(route);
}

void Relay::drop(End& end, DisconnectReason reason) {
    if (end.state != End::State::Ended) {
        say_close(end.route, reason);
        end.finish(reason);
    }
}

void Relay::accept(const Route& route) {
    if (listener_ == nullptr || !is_member(route.member)) {
        say(route, Word::NotYet);
    } else if (std::cmp_greater_equal(ends_.size(), config_->max_links)) {
        say_close(route, DisconnectReason::Full);
    } else {
        End& end = ends_[++last_link_];
        end.port = listener_;
        end.route = route;
        end.state = End::State::Open;
        end.inbox.push_back({.kind = Event::Kind::Opened});
        say(route, Word::Accept);
    }
}

void Relay::hear(End& end, Word word, ByteReader& in) {
    const bool is_open = end.state == End::State::Open;
    if (word == Word::Close) {
        const auto reason = in.value<DisconnectReason>();
        ByteReader::require(reason <= DisconnectReason::Stalled, "its reason is unknown");
        end.finish(reason);
    } else if (word == Word::Data) {
        // An unreliable one may overtake `Accept`.
        if (is_open) {
            hear_data(end, {}, in);
        }
    } else if (word == Word::NotYet && !is_open) {
        end.state = End::State::PutOff;
    } else if (word == Word::Accept && !is_open) {
        end.state = End::State::Open;
        end.inbox.push_back({.kind = Event::Kind::Opened});
    } else if (word == Word::Head && is_open && end.head.empty() && in.rest().size() == part_size) {
        end.head.assign(in.rest().begin(), in.rest().end());
    } else if (word == Word::Tail && !end.head.empty()) {
        hear_data(end, std::exchange(end.head, {}), in);
    } else {
        drop(end, DisconnectReason::BadMessage);
    }
}

void Relay::hear_data(End& end, Bytes data, ByteReader& in) {
    const auto channel = in.value<NetChannel>();
    const std::uint64_t order = channel == NetChannel::Ordered ? in.number() : 0;
    ByteReader::require(channel <= NetChannel::Unreliable && !in.rest().empty(), "it is no data");
    if (data.size() + in.rest().size() > network::max_message_size) {
        drop(end, DisconnectReason::TooLarge);
    } else if (end.inbox_bytes > network::max_backlog) {
        drop(end, DisconnectReason::Stalled);
    } else if (channel != NetChannel::Ordered || order > end.ordered_seen) {
        end.ordered_seen = std::max(end.ordered_seen, order);
        ByteWriter(data).raw(in.rest());
        end.inbox.push_back({.channel = channel, .data = std::move(data)});
        end.inbox_bytes += held_size(end.inbox.back());
    }
}

void Relay::send(End& end, NetChannel channel, std::span<const std::byte> data) {
    ++end.stats.messages_sent;
    end.stats.bytes_sent += data.size();
    const bool is_split = data.size() > part_size;
    if (is_split) {
        compose(end.route, Word::Head).raw(data.first(part_size));
        transmit(end.route);
        data = data.subspan(part_size);
    }
    ByteWriter out = compose(end.route, is_split ? Word::Tail : Word::Data);
    out.value(channel);
    if (channel == NetChannel::Ordered) {
        out.number(++end.ordered_sent);
    }
    out.raw(data);
    transmit(end.route, is_split || channel == NetChannel::Reliable);
}

void Relay::keep_asking(End& end, double now) {
    if (end.state != End::State::Asking && end.state != End::State::PutOff) {
        return;
    }
    end.began = end.began.value_or(now);
    if (now - *end.began > network::patience_seconds) {
        drop(end, DisconnectReason::Unreachable);
    } else if (end.state == End::State::PutOff && now - end.asked >= ask_again_seconds) {
        end.state = End::State::Asking;
        end.asked = now;
        say(end.route, Word::Open);
    }
}

} // namespace karat::lobby
