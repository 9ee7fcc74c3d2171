// Finding a path for datagrams, with libnice.
#pragma once

#include "providers/network/webrtc/peers/settings.hpp"
#include "providers/network/webrtc/plugin/owned.hpp"

#include <agent/agent.h>

#include <deque>
#include <span>

namespace karat::webrtc {

/// The sockets and timers of one provider's agents. They run only within `run`.
class IceLoop {
public:
    IceLoop() = default;
    IceLoop(const IceLoop&) = delete;
    IceLoop& operator=(const IceLoop&) = delete;
    ~IceLoop();

    [[nodiscard]] GMainContext* context() const { return context_.get(); }
    void run();
    /// Keeps an agent until it has given back its TURN allocations.
    void retire(NiceAgent* agent);

private:
    Owned<GMainContext, g_main_context_unref> context_{g_main_context_new()};
    int retiring_ = 0;
};

class Ice {
public:
    Ice(IceLoop& loop, const Settings& settings, bool controls);
    Ice(const Ice&) = delete;
    Ice& operator=(const Ice&) = delete;
    ~Ice();

    /// Opens its sockets. Returns false if it could open none.
    bool gather(const Description& local);
    void set_remote(const Description& remote);
    void add_remote(const Candidate& candidate);
    std::optional<Candidate> take_candidate();

    /// Empty until there is a path.
    [[nodiscard]] std::string remote_address() const;
    void send(std::span<const std::byte> datagram);
    std::optional<std::vector<std::byte>> receive();

private:
    static void on_candidate(NiceAgent* agent, NiceCandidate* found, gpointer self);
    static void on_datagram(NiceAgent* agent, guint stream, guint component, guint size,
                            gchar* data, gpointer self);

    IceLoop& loop_;
    Owned<NiceAgent, g_object_unref> agent_;
    guint stream_ = 0;
    bool has_relays_ = false;
    std::deque<Candidate> candidates_;
    std::deque<std::vector<std::byte>> arrived_;
};

} // namespace karat::webrtc
