#include "net/rollback.hpp"

#include "ecs/world_impl.hpp"

#include <cmath>
#include <ranges>

namespace karat::net {

namespace {

constexpr std::size_t inputs_budget = 8192;
// A game that leads by more than this many ticks slows down, by so much for each.
constexpr double tolerated_lead = 0.75;
constexpr double slowing_for_a_tick = 0.02;
constexpr double most_slowing = 0.15;

} // namespace

Rollback::Rollback(Match match, const Roster& roster)
    : match_(std::move(match)), local_(match_.session.local_player),
      first_tick_(match_.world.tick()),
      guesses_(static_cast<std::size_t>(match_.session.def.max_prediction) + 2),
      desync_(match_, first_tick_) {
    for (const auto& [number, name] : roster) {
        players_[number].name = name;
    }
    players_.at(local_).known.intents.resize(
        static_cast<std::size_t>(match_.session.def.input_delay));
    for (const auto& [number, name] : roster) {
        if (number != local_ && !match_.session.peers().contains(number)) {
            Rollback::remove_player(number, DisconnectReason::TimedOut);
        }
    }
    match_.world.impl().is_new_effect = [this](std::uint64_t key) {
        return effects_.is_new(next_, key);
    };
}

Rollback::~Rollback() {
    match_.world.impl().is_new_effect = nullptr;
}

Rollback::Guess& Rollback::guess(std::uint64_t tick) {
    return guesses_[static_cast<std::size_t>(tick % guesses_.size())];
}

/// How far one game's certain tick can be from another's.
std::uint64_t Rollback::window() const {
    const MatchDef& def = match_.session.def;
    return static_cast<std::uint64_t>(def.input_delay) +
           static_cast<std::uint64_t>(def.max_prediction) + 2;
}

std::uint64_t Rollback::known_end() const {
    std::uint64_t end = UINT64_MAX;
    for (const auto& [number, player] : players_) {
        end = player.leaves_at ? end : std::min(end, player.known.end());
    }
    return end;
}

Intent Rollback::intent_of(std::int32_t number, std::uint64_t tick) const {
    const Player& player = players_.at(number);
    Intent intent;
    if (tick < player.known.end()) {
        intent = player.known.at(tick);
    } else if (!player.leaves_at && !player.known.intents.empty()) {
        intent = player.known.intents.back().held();
    }
    if (tick == 0) {
        intent.commands.insert(intent.commands.begin(), player_command(true, player.name));
    }
    if (tick == player.leaves_at) {
        intent.commands.push_back(player_command(false, player.name));
    }
    return intent;
}

void Rollback::fill_input(const Intents& now, const Intents& before) {
    for (std::size_t player = 0; player < now.size(); ++player) {
        now[player].apply(before[player], input_[player]);
    }
}

void Rollback::simulate(bool is_resimulation, bool is_shown) {
    Guess& tick = guess(next_);
    if (next_ >= known_end()) {
        match_.world.save(tick.before);
    }
    for (const auto& [number, player] : players_) {
        tick.intents[static_cast<std::size_t>(number)] = intent_of(number, next_);
    }
    tick.ends_match = false;
    fill_input(tick.intents, next_ > confirmed_ ? guess(next_ - 1).intents : last_confirmed_);
    match_.loop.run_tick({input_, is_resimulation, is_shown});
    tick.hash = match_.session.def.check_hashes ? match_.world.hash() : 0;
    ++next_;
}

bool Rollback::end_in_tick() {
    guess(next_).ends_match = true;
    return true;
}

bool Rollback::awaits_end() {
    return is_finished_ || (next_ > confirmed_ && guess(next_ - 1).ends_match);
}

void Rollback::mend_guesses(bool is_last) {
    const auto was_right = [&](std::uint64_t tick) {
        return std::ranges::all_of(players_, [&](const auto& entry) {
            const auto index = static_cast<std::size_t>(entry.first);
            return guess(tick).intents[index] == intent_of(entry.first, tick);
        });
    };
    std::uint64_t wrong = confirmed_;
    while (wrong < next_ && was_right(wrong)) {
        ++wrong;
    }
    if (wrong == next_) {
        return;
    }
    const std::uint64_t present = std::exchange(next_, wrong);
    match_.world.restore(guess(wrong).before);
    effects_.undo_from(wrong);
    ++match_.stats.rollbacks;
    while (next_ < present && !awaits_end()) {
        simulate(true, is_last && next_ + 1 == present);
        ++match_.stats.resimulated_ticks;
    }
}

void Rollback::confirm() {
    const bool has_hashes = match_.session.def.check_hashes;
    for (; confirmed_ < std::min(next_, known_end()); ++confirmed_) {
        Guess& tick = guess(confirmed_);
        fill_input(tick.intents, last_confirmed_);
        match_.loop.record(input_, has_hashes ? std::optional(tick.hash) : std::nullopt);
        last_confirmed_ = tick.intents;
        if (has_hashes) {
            desync_.add_own(tick.hash);
        }
        is_finished_ |= tick.ends_match;
    }
    effects_.confirm_before(confirmed_);
    for (auto& [number, player] : players_) {
        player.known.forget_before(confirmed_ - std::min(confirmed_, window()));
    }
    match_.stats.ticks = next_;
    match_.stats.confirmed_ticks = confirmed_;
}

void Rollback::run_ticks(std::int32_t due) {
    if (due == 0) {
        return;
    }
    const MatchDef& def = match_.session.def;
    const auto may_run = [&] {
        const std::uint64_t known = known_end();
        return next_ < known || next_ - known < static_cast<std::uint64_t>(def.max_prediction);
    };
    mend_guesses(!may_run());
    confirm();
    IntentRun& own = players_.at(local_).known;
    for (; due > 0 && !awaits_end(); --due) {
        if (own.end() <= next_ + static_cast<std::uint64_t>(def.input_delay)) {
            own.intents.push_back(match_.take_local_intent());
        }
        if (!may_run()) {
            break;
        }
        simulate(false, true);
        confirm();
        stalled_in_a_row_ = 0;
    }
    if (due > 0 && !is_finished_) {
        stall(due);
    }
    send_inputs();
}

bool Rollback::awaits_download() const {
    const Session& session = match_.session;
    return std::ranges::any_of(players_, [&](const auto& entry) {
        const auto& [number, player] = entry;
        if (number == host_player || !session.reaches(number) || player.known.end() > 0) {
            return false;
        }
        return session.is_host() ? session.peers().at(number).backlog() > max_unreliable_size
                                 : session.reaches(host_player);
    });
}

void Rollback::stall(std::int32_t ticks) {
    Session& session = match_.session;
    if (stalled_in_a_row_ == 0 || awaits_download()) {
        stalled_since_ = session.now();
    }
    stalled_in_a_row_ += static_cast<std::uint64_t>(ticks);
    if (!awaits_end()) {
        match_.stats.stalled_ticks += static_cast<std::uint64_t>(ticks);
        match_.stats.longest_stall = std::max(match_.stats.longest_stall, stalled_in_a_row_);
    }
    if (session.now() - stalled_since_ <= session.timeout()) {
        return;
    }
    stalled_since_ = session.now();
    for (const auto& [number, player] : players_) {
        if (player.leaves_at || player.known.end() != known_end()) {
            continue;
        }
        session.drop(number, {DisconnectReason::Stalled});
        for (const auto& [other, peer] : session.peers()) {
            if (player.is_gone && !player.reported_gone[static_cast<std::size_t>(other)]) {
                session.drop(other, {DisconnectReason::Stalled});
            }
        }
    }
}

double Rollback::speed() const {
    double lead = 0;
    for (const auto& [number, player] : players_) {
        lead = player.is_gone ? lead : std::max(lead, player.lead);
    }
    return lead > tolerated_lead ? 1 - std::min(lead * slowing_for_a_tick, most_slowing) : 1;
}

void Rollback::send_inputs() {
    for (const auto& [number, player] : players_) {
        if (number != local_ && !player.is_gone) {
            Message message(Topic::Inputs);
            message.number(next_);
            message.signed_number(static_cast<std::int64_t>(next_ - player.their_tick));
            message.number(player.known.end());
            players_.at(local_).known.write(message, player.acknowledged, inputs_budget);
            match_.session.send(number, NetChannel::Unreliable, message);
        }
    }
}

void Rollback::take_inputs(std::int32_t number, ByteReader& in) {
    Player& player = players_.at(number);
    const std::uint64_t their_tick = in.number();
    const auto their_lead = static_cast<double>(in.signed_number());
    player.acknowledged = std::max(player.acknowledged, in.number());
    player.known.read(in, match_.rules_for(number), confirmed_ + (2 * window()));
    if (their_tick > player.their_tick) {
        player.their_tick = their_tick;
        // Each side sees the other late by the same time, which the difference takes out.
        const double own_lead = static_cast<double>(next_) - static_cast<double>(their_tick);
        const auto most = static_cast<double>(window());
        const double lead = std::clamp((own_lead - their_lead) / 2, -most, most);
        player.lead = std::lerp(player.lead, lead, 0.05);
    }
}

void Rollback::send_history(std::int32_t number) {
    const Player& player = players_.at(number);
    Message message(Topic::History);
    message.number(static_cast<std::uint64_t>(number));
    message.flag(player.is_gone);
    message.flag(player.was_lost);
    player.known.write(message, 0, max_reliable_size);
    match_.session.send(other_players, NetChannel::Reliable, message);
}

void Rollback::take_history(std::int32_t reporter, ByteReader& in) {
    const auto found = players_.find(read_player(in));
    const bool is_gone = in.flag();
    const bool was_lost = in.flag();
    ByteReader::require(found != players_.end(), "the match has no such player");
    auto& [number, player] = *found;
    if (number == local_ || player.leaves_at) {
        return;
    }
    if (is_gone || number == reporter || reporter == host_player) {
        player.known.read(in, match_.rules_for(number), confirmed_ + (2 * window()));
    }
    if (is_gone) {
        player.reported_gone.set(static_cast<std::size_t>(reporter));
        if (was_lost) {
            match_.session.drop(number, {DisconnectReason::TimedOut, "another player lost them"});
        }
        settle_departures();
    }
}

void Rollback::receive(std::int32_t player, Topic topic, ByteReader& in) {
    ByteReader::require(players_.contains(player), "it is from nobody in the match");
    if (topic == Topic::Inputs) {
        take_inputs(player, in);
    } else if (topic == Topic::History) {
        take_history(player, in);
    } else {
        ByteReader::require(topic == Topic::Hashes, "a rollback match has no such message");
        desync_.receive(player, in);
    }
}

void Rollback::remove_player(std::int32_t player, DisconnectReason reason) {
    if (const auto found = players_.find(player); found != players_.end()) {
        found->second.is_gone = true;
        found->second.was_lost = reason > DisconnectReason::Kicked;
        // The others need time to answer.
        stalled_since_ = match_.session.now();
        send_history(player);
        settle_departures();
    }
}

void Rollback::settle_departures() {
    for (Player& leaver : std::views::values(players_)) {
        const auto has_reported = [&](const auto& entry) {
            return entry.first == local_ || entry.second.is_gone ||
                   leaver.reported_gone[static_cast<std::size_t>(entry.first)];
        };
        if (leaver.is_gone && !leaver.leaves_at && std::ranges::all_of(players_, has_reported)) {
            leaver.leaves_at = leaver.known.end();
        }
    }
}

void Rollback::stop() {
    // Those who hear each other only through the host still need to reach the last tick.
    for (const auto& [number, player] : players_) {
        if (number == local_ || (local_ == host_player && !player.is_gone)) {
            send_history(number);
        }
    }
    desync_.send();
    // Back to what the recording holds. After a tick that threw, there may be no such snapshot.
    const Snapshot& certain = guess(confirmed_).before;
    if (next_ > confirmed_ && certain.size() > 0 && certain.tick() == first_tick_ + confirmed_) {
        match_.world.restore(certain);
    }
}

} // namespace karat::net
