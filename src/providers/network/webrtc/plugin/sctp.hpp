// Messages in streams, with usrsctp.
#pragma once

#include "providers/network/webrtc/peers/peer.hpp"

#include <span>

struct socket;

namespace karat::webrtc {

using Packets = std::vector<std::vector<std::byte>>;

class Sctp {
public:
    /// Both sides start the association.
    Sctp();
    Sctp(const Sctp&) = delete;
    Sctp& operator=(const Sctp&) = delete;
    ~Sctp();

    /// Runs the timers of every association in the process, by the real clock.
    static void run_timers();

    void input(std::span<const std::byte> packet);
    Packets take_output();
    /// Only `take_output` may follow, for the packet that tells the other side.
    void abort();

    bool send(const Message& message);
    std::optional<Message> receive();

    [[nodiscard]] bool has_opened() const { return has_opened_; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

private:
    bool configure();

    /// Its address is this association's, as usrsctp knows it.
    Packets* output_ = nullptr;
    struct socket* socket_ = nullptr;
    bool has_opened_ = false;
    std::optional<Ending> ending_;
};

} // namespace karat::webrtc
