// One link over a peer connection: its signals, its queues, its pings and its goodbye.
#pragma once

#include "providers/network/webrtc/peers/peer.hpp"

#include <karat/providers/network.hpp>

#include <deque>

namespace karat::webrtc {

class Connection {
public:
    /// With no peer it is refused as `Full`.
    Connection(network::Link link, std::unique_ptr<Peer> peer, bool offers,
               const Settings& settings);

    void signal(std::string_view text);
    void send(NetChannel channel, std::span<const std::byte> data);
    void close(DisconnectReason reason);
    void poll(double now, std::vector<network::Event>& events);
    void flush();

    [[nodiscard]] bool is_live() const { return state_ <= State::Open && !fault_; }
    [[nodiscard]] bool is_closing() const { return state_ == State::Closing; }
    [[nodiscard]] bool is_gone() const { return state_ == State::Gone; }
    [[nodiscard]] const network::LinkStats& stats() const { return stats_; }

private:
    enum class State : std::uint8_t { Opening, Open, Closing, Gone };
    using Events = std::vector<network::Event>;

    void open(Events& events);
    void take_signals(Events& events);
    void take_messages(Events& events);
    void hear(std::string_view text, Events& events);
    void watch_silence(double seconds, Events& events);
    void report_fault(Events& events);
    void linger();
    void say(NetChannel channel, std::string_view text);
    void end(const Ending& ending, Events& events);
    void let_go();

    network::Link link_;
    std::unique_ptr<Peer> peer_;
    bool offers_;
    const Settings& settings_;
    State state_ = State::Opening;
    /// Why this side must end the link at its next poll.
    std::optional<Ending> fault_;
    bool has_remote_ = false;
    int candidates_heard_ = 0;
    int candidates_told_ = 0;
    std::array<std::deque<Message>, channel_count> waiting_;
    network::LinkStats stats_;
    std::optional<double> polled_;
    double waited_ = 0; ///< Since it began to open or to close.
    double silence_ = 0;
};

} // namespace karat::webrtc
