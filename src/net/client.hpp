// A client of a server. What its player owns is ahead of the server, by the input that the server
// has not had yet. All else is a little in the past, between two snapshots.
#pragma once

#include "net/replica.hpp"

#include <karat/schedule.hpp>

#include <set>

namespace karat::net {

using SystemNames = std::set<std::string, std::less<>>;

class Client final : public Strategy {
public:
    /// `predicted` is read in each tick.
    Client(Match match, Schema& schema, const SystemNames& predicted);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client() override;

    void receive(std::int32_t player, Topic topic, ByteReader& in) override;
    void run_ticks(std::int32_t due) override;
    void begin_tick() override;
    void end_tick() override;
    void stop() override;

    [[nodiscard]] Entity to_shared(Entity local) const override {
        return replica_.to_shared(local);
    }
    [[nodiscard]] Entity to_local(Entity shared) const override {
        return replica_.to_local(shared);
    }

private:
    struct WaitingEvent {
        std::uint64_t tick = 0;
        const ComponentType* type = nullptr;
        std::vector<std::byte> value;
    };

    [[nodiscard]] bool runs(const SystemDef& system) const;
    void take_snapshot(ByteReader& in);
    void take_events(ByteReader& in);
    void send_events(double up_to_tick);
    void forget_frames();
    void reconcile();
    void run_tick(std::uint64_t number, bool is_resimulation, std::vector<InputCommand> own = {});
    void move_shown_tick();
    void send_inputs();
    /// The server is dropped if what it sent cannot be applied.
    template <typename Action>
    void guarded(Action action);

    Match match_;
    Schema* schema_;
    const SystemNames* predicted_;
    Replica replica_;

    std::deque<Frame> frames_; ///< By number.
    /// The latest that the server has built on.
    std::uint64_t baseline_ = 0;
    bool lacks_baseline_ = false;
    bool has_news_ = false;
    double shown_tick_ = 0;
    double ticks_since_newest_ = 0;
    bool shows_this_tick_ = true;
    std::deque<WaitingEvent> events_;
    std::size_t event_bytes_ = 0;

    IntentRun own_;
    // How many of those the server has run, and has.
    std::uint64_t consumed_ = 0;
    std::uint64_t delivered_ = 0;
    std::vector<PlayerInput> input_;
};

} // namespace karat::net
