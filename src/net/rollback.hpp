// Every game runs the whole world. It guesses the input that has not come, and when a guess was
// wrong it restores a snapshot and runs those ticks again. Ticks count from the match's start.
#pragma once

#include "net/desync_watch.hpp"
#include "net/effect_ledger.hpp"

namespace karat::net {

class Rollback final : public Strategy {
public:
    Rollback(Match match, const Roster& roster);
    Rollback(const Rollback&) = delete;
    Rollback& operator=(const Rollback&) = delete;
    ~Rollback() override;

    void remove_player(std::int32_t player, DisconnectReason reason) override;
    void receive(std::int32_t player, Topic topic, ByteReader& in) override;
    [[nodiscard]] double speed() const override;
    void run_ticks(std::int32_t due) override;
    bool end_in_tick() override;
    [[nodiscard]] bool is_finished() const override { return is_finished_; }
    void stop() override;

private:
    using Intents = std::array<Intent, max_players>;

    struct Player {
        std::string name;
        IntentRun known;
        /// How many of this game's intents they have.
        std::uint64_t acknowledged = 0;
        std::uint64_t their_tick = 0;
        /// By how many ticks this game is ahead of theirs, smoothed.
        double lead = 0;
        /// Those who remain may have heard more of them, and each has to say how much.
        bool is_gone = false;
        /// Whether they went without a word, so that the others may not know.
        bool was_lost = false;
        std::bitset<max_players> reported_gone;
        /// Once all have, the tick in which they leave.
        std::optional<std::uint64_t> leaves_at;
    };

    /// A tick that has run, and is not certain yet.
    struct Guess {
        Snapshot before;
        Intents intents;
        std::uint64_t hash = 0;
        bool ends_match = false;
    };

    [[nodiscard]] Guess& guess(std::uint64_t tick);
    [[nodiscard]] Intent intent_of(std::int32_t number, std::uint64_t tick) const;
    /// The first tick for which somebody's intent is missing.
    [[nodiscard]] std::uint64_t known_end() const;
    [[nodiscard]] std::uint64_t window() const;
    [[nodiscard]] bool awaits_end();
    /// Whether the host's world may still be on its way to somebody. Only the host can tell.
    [[nodiscard]] bool awaits_download() const;
    void fill_input(const Intents& now, const Intents& before);
    void simulate(bool is_resimulation, bool is_shown);
    void mend_guesses(bool is_last);
    void confirm();
    void stall(std::int32_t ticks);
    void send_inputs();
    void send_history(std::int32_t number);
    void take_inputs(std::int32_t number, ByteReader& in);
    void take_history(std::int32_t reporter, ByteReader& in);
    void settle_departures();

    Match match_;
    std::int32_t local_;
    /// The world's, as the match started.
    std::uint64_t first_tick_;
    std::map<std::int32_t, Player> players_;
    std::vector<Guess> guesses_;
    Intents last_confirmed_;
    TickInput input_;
    std::uint64_t confirmed_ = 0;
    std::uint64_t next_ = 0;
    std::uint64_t stalled_in_a_row_ = 0;
    double stalled_since_ = 0;
    bool is_finished_ = false;
    EffectLedger effects_;
    DesyncWatch desync_;
};

} // namespace karat::net
