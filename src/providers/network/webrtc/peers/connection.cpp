#include "providers/network/webrtc/peers/connection.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace karat::webrtc {

using network::Event;

namespace {

constexpr int max_messages_per_poll = 1024;
constexpr std::size_t max_bytes_per_poll = std::size_t{1} << 20U;
constexpr const char* ended_by_peer = "the other side ended the link";

std::string_view text_of(const Message& message) {
    return {reinterpret_cast<const char*>(message.data.data()), message.data.size()};
}

} // namespace

Connection::Connection(network::Link link, std::unique_ptr<Peer> peer, bool offers,
                       const Settings& settings)
    : link_(link), peer_(std::move(peer)), offers_(offers), settings_(settings) {
    if (!peer_) {
        fault_ = {DisconnectReason::Full, "there are too many WebRTC links"};
    }
}

void Connection::signal(std::string_view text) {
    if (!is_live()) {
        return;
    }
    if (text.size() > max_signal_size) {
        fault_ = {DisconnectReason::BadMessage, "a signal is too long"};
    } else if (const auto reason = read_goodbye(text)) {
        fault_ = {*reason, ended_by_peer};
    } else if (const auto description = read_description(text);
               description && !has_remote_ && description->is_offer != offers_) {
        has_remote_ = true;
        peer_->set_remote(*description);
    } else if (const auto candidate = read_candidate(text);
               candidate && has_remote_ && ++candidates_heard_ <= max_candidates) {
        if (is_usable(*candidate, settings_)) {
            peer_->add_remote(*candidate);
        }
    } else {
        fault_ = {DisconnectReason::BadMessage, "a signal is damaged, or out of turn"};
    }
}

void Connection::send(NetChannel channel, std::span<const std::byte> data) {
    if (state_ != State::Open || fault_) {
        return;
    }
    if (stats_.bytes_waiting + data.size() > network::max_backlog) {
        fault_ = {DisconnectReason::Stalled, "the other side does not take what it is sent"};
        return;
    }
    waiting_.at(static_cast<std::size_t>(channel))
        .push_back({.channel = channel, .data = {data.begin(), data.end()}});
    ++stats_.messages_sent;
    stats_.bytes_sent += data.size();
    stats_.bytes_waiting += data.size();
}

void Connection::say(NetChannel channel, std::string_view text) {
    const auto bytes = std::as_bytes(std::span(text));
    waiting_.at(static_cast<std::size_t>(channel))
        .push_back({.channel = channel, .is_text = true, .data = {bytes.begin(), bytes.end()}});
}

void Connection::flush() {
    if (state_ != State::Open && state_ != State::Closing) {
        return;
    }
    // The unreliable ones go first, since they are worth least when late.
    for (std::size_t channel = channel_count; channel-- > 0;) {
        auto& queue = waiting_.at(channel);
        while (!queue.empty() && peer_->send(queue.front())) {
            stats_.bytes_waiting -= queue.front().is_text ? 0 : queue.front().data.size();
            queue.pop_front();
        }
    }
}

void Connection::close(DisconnectReason reason) {
    if (state_ == State::Opening) {
        let_go();
    } else if (state_ == State::Open) {
        say(NetChannel::Reliable, goodbye_text(reason));
        state_ = State::Closing;
        waited_ = 0;
        polled_.reset();
    }
}

void Connection::poll(double now, Events& events) {
    const double seconds = now - polled_.value_or(now);
    polled_ = now;
    waited_ += seconds;
    if (is_gone()) {
        return;
    }
    if (peer_) {
        peer_->update();
    }
    if (is_closing()) {
        linger();
        return;
    }
    if (is_live()) {
        take_signals(events);
    }
    if (is_live() && state_ == State::Opening) {
        open(events);
    }
    if (is_live() && state_ == State::Open) {
        watch_silence(seconds, events);
    }
    if (fault_ && !is_gone()) {
        report_fault(events);
    }
}

void Connection::take_signals(Events& events) {
    while (const auto local = peer_->take_signal()) {
        const auto* candidate = std::get_if<Candidate>(&*local);
        if (!candidate ||
            (is_usable(*candidate, settings_) && ++candidates_told_ <= max_candidates)) {
            std::string text = std::visit([](const auto& each) { return to_text(each); }, *local);
            events.push_back({.kind = Event::Kind::Signal, .link = link_, .text = std::move(text)});
        }
    }
}

void Connection::open(Events& events) {
    if (peer_->has_opened()) {
        state_ = State::Open;
        events.push_back(
            {.kind = Event::Kind::Opened, .link = link_, .text = peer_->remote_address()});
    } else if (auto ending = peer_->ending()) {
        fault_ = std::move(ending);
    } else if (waited_ > network::patience_seconds) {
        fault_ = {DisconnectReason::Unreachable, "WebRTC found no way to the other side"};
    }
}

void Connection::watch_silence(double seconds, Events& events) {
    // A long frame counts as one second, so that each ping has time for its answer.
    const double before = silence_;
    silence_ += std::min(seconds, 1.0);
    take_messages(events);
    if (!is_live()) {
        return;
    }
    if (silence_ > network::patience_seconds) {
        end({DisconnectReason::TimedOut, "the other side fell silent"}, events);
    } else if (std::floor(silence_) > std::floor(before)) {
        say(NetChannel::Unreliable, "ping");
    }
}

void Connection::take_messages(Events& events) {
    std::size_t bytes = 0;
    for (int count = 0; count < max_messages_per_poll && bytes < max_bytes_per_poll && is_live();
         ++count) {
        std::optional<Message> message = peer_->receive();
        if (!message) {
            const auto ending = peer_->ending();
            if (ending && ending->reason == DisconnectReason::Closed) {
                end(*ending, events);
            } else {
                fault_ = ending;
            }
            return;
        }
        silence_ = 0;
        bytes += message->data.size();
        if (message->is_text) {
            hear(text_of(*message), events);
        } else {
            ++stats_.messages_received;
            stats_.bytes_received += message->data.size();
            events.push_back(
                {.link = link_, .channel = message->channel, .data = std::move(message->data)});
        }
    }
}

void Connection::hear(std::string_view text, Events& events) {
    if (const auto reason = read_goodbye(text)) {
        end({*reason, ended_by_peer}, events);
    } else if (text == "ping") {
        // Whatever waits will do as an answer, so a flood of pings takes no memory.
        if (waiting_.at(static_cast<std::size_t>(NetChannel::Unreliable)).empty()) {
            say(NetChannel::Unreliable, "pong");
        }
    } else if (text != "pong") {
        fault_ = {DisconnectReason::BadMessage, "the other side sent unknown text"};
    }
}

void Connection::report_fault(Events& events) {
    const Ending fault = *std::exchange(fault_, std::nullopt);
    if (state_ == State::Opening) {
        // There is no channel yet to carry the reason.
        events.push_back(
            {.kind = Event::Kind::Signal, .link = link_, .text = goodbye_text(fault.reason)});
    }
    events.push_back(
        {.kind = Event::Kind::Closed, .link = link_, .reason = fault.reason, .text = fault.text});
    waiting_ = {};
    stats_.bytes_waiting = 0;
    close(fault.reason);
    flush();
}

/// The other side hangs up when it has read the goodbye, and so all that came before.
void Connection::linger() {
    bool is_over = peer_->ending() || waited_ > network::patience_seconds;
    for (int count = 0; count < max_messages_per_poll && !is_over; ++count) {
        const std::optional<Message> message = peer_->receive();
        if (!message) {
            break;
        }
        is_over = message->is_text && read_goodbye(text_of(*message));
    }
    if (is_over) {
        let_go();
    }
}

void Connection::end(const Ending& ending, Events& events) {
    events.push_back(
        {.kind = Event::Kind::Closed, .link = link_, .reason = ending.reason, .text = ending.text});
    let_go();
}

void Connection::let_go() {
    state_ = State::Gone;
    peer_.reset();
}

} // namespace karat::webrtc
