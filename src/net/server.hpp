// The host of a client-server match. It takes only input from its clients, and sends each the
// difference from the latest snapshot that it is known to have.
#pragma once

#include "net/interest.hpp"

namespace karat::net {

class Server final : public Strategy {
public:
    Server(Match match, Schema& schema);

    void add_player(const Peer& peer) override;
    void remove_player(std::int32_t player, DisconnectReason reason) override;
    void receive(std::int32_t player, Topic topic, ByteReader& in) override;
    void run_ticks(std::int32_t due) override;
    bool end_in_tick() override { return is_finished_ = true; }
    [[nodiscard]] bool is_finished() const override { return is_finished_; }
    void stop() override;

private:
    struct Client {
        std::string name;
        /// Those that have come, and that no tick has had.
        IntentRun waiting;
        /// The fewest that have waited lately. More than a few are only delay.
        std::size_t least_waiting = SIZE_MAX;
        std::size_t surplus = 0;

        View baseline;
        std::deque<View> unacknowledged;
        /// The numbers of those that went reliably, and have not been acknowledged.
        std::deque<std::uint64_t> reliable;
    };

    Intent next_intent(Client& client, const Intent& before) const;
    void run_tick();
    void send_events();
    void send_snapshots(bool is_last);
    void send_snapshot(std::int32_t player, Client& client, View view, bool is_last);
    static void acknowledge(Client& client, std::uint64_t number);

    Match match_;
    Schema* schema_;
    std::map<std::int32_t, Client> clients_;
    // These three are by player.
    std::vector<PlayerInput> input_;
    std::vector<Intent> latest_;
    std::vector<std::vector<InputCommand>> comings_and_goings_;
    std::shared_ptr<const Frame> frame_;
    std::vector<std::byte> difference_;
    bool is_finished_ = false;
};

} // namespace karat::net
