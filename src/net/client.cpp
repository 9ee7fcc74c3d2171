#include "net/client.hpp"

#include "ecs/world_impl.hpp"

#include <cmath>

namespace karat::net {

namespace {

constexpr std::size_t most_frames = 192;
constexpr std::uint64_t most_frame_bytes = std::uint64_t{512} << 20U;
constexpr std::size_t most_event_bytes = std::size_t{16} << 20U;
/// With more that the server has not run, a client waits.
constexpr std::uint64_t most_pending_intents = 120;
constexpr std::size_t client_inputs_budget = 4096;

// The shown time runs a little faster or slower to keep its distance, and jumps only when far off.
constexpr double most_drift = 0.1;
constexpr double drift_for_a_tick = 0.02;
constexpr double jump_ticks = 30;

} // namespace

Client::Client(Match match, Schema& schema, const SystemNames& predicted)
    : match_(std::move(match)), schema_(&schema), predicted_(&predicted),
      replica_(match_.world, schema, *this),
      input_(static_cast<std::size_t>(seat_count(match_.session.def))) {
    replica_.despawn_all();
    match_.world.impl().ticks_run = [this](const SystemDef& system) { return runs(system); };
}

Client::~Client() {
    match_.world.impl().ticks_run = nullptr;
}

bool Client::runs(const SystemDef& system) const {
    const std::string& name = system.name;
    if (!name.starts_with("karat.")) {
        return predicted_->contains(name);
    }
    // Timers and animations are not put back, so they would race.
    return !match_.world.resimulating() || name.starts_with("karat.physics") ||
           name.starts_with("karat.net");
}

template <typename Action>
void Client::guarded(Action action) {
    try {
        action();
    } catch (const Error& error) {
        match_.session.drop(host_player, parting_for(error));
    }
}

void Client::receive(std::int32_t /*player*/, Topic topic, ByteReader& in) {
    if (topic == Topic::Snapshot) {
        take_snapshot(in);
    } else {
        ByteReader::require(topic == Topic::Event, "a server sends no such message");
        take_events(in);
    }
}

void Client::take_snapshot(ByteReader& in) {
    const std::uint64_t number = in.number();
    const std::uint64_t baseline_number = in.number();
    const std::uint64_t newest = frames_.empty() ? 0 : frames_.back().number;
    if (number <= newest) {
        return;
    }
    const Frame empty;
    const auto baseline = std::ranges::find(frames_, baseline_number, &Frame::number);
    if (baseline_number != 0 && baseline == frames_.end()) {
        // A later one is still on its way, reliably.
        lacks_baseline_ = baseline_number < newest;
        return;
    }
    const std::uint64_t tick = in.number();
    const std::uint64_t world_tick = in.number();
    const std::uint64_t consumed = in.number();
    const std::uint64_t delivered = consumed + in.below(UINT32_MAX);
    ByteReader::require(consumed >= consumed_ && consumed <= delivered && delivered <= own_.end(),
                        "it has input that was never sent");
    const std::vector<std::byte> difference = read_compressed(in);
    ByteReader body(difference);
    Frame frame = read_difference(body, baseline_number != 0 ? *baseline : empty, *schema_);
    frame.number = number;
    frame.tick = tick;
    frame.world_tick = world_tick;

    match_.stats.entities = std::max<std::size_t>(frame.records.size(), 1) - 1;
    match_.stats.confirmed_ticks = consumed;
    ++match_.stats.snapshots;
    frames_.push_back(std::move(frame));
    baseline_ = baseline_number;
    consumed_ = consumed;
    delivered_ = delivered;
    // The one before says what is held.
    own_.forget_before(std::max<std::uint64_t>(consumed, 1) - 1);
    lacks_baseline_ = false;
    has_news_ = true;
    ticks_since_newest_ = 0;
    forget_frames();
}

void Client::forget_frames() {
    const auto first_is_spent = [&] {
        return frames_[0].number < baseline_ && static_cast<double>(frames_[1].tick) <= shown_tick_;
    };
    std::uint64_t bytes = 0;
    for (const Frame& frame : frames_) {
        bytes += frame.size;
    }
    while (frames_.size() > 1 &&
           (frames_.size() > most_frames || bytes > most_frame_bytes || first_is_spent())) {
        bytes -= frames_[0].size;
        frames_.pop_front();
    }
}

void Client::take_events(ByteReader& in) {
    const std::uint64_t tick = in.number();
    const ComponentType* type = schema_->types()[in.below(schema_->types().size())].type;
    while (!in.rest().empty()) {
        const Bytes value = in.block();
        event_bytes_ += sizeof(WaitingEvent) + value.size();
        if (event_bytes_ > most_event_bytes) {
            fail(ErrorCode::LimitExceeded, "too many events are waiting");
        }
        events_.push_back({tick, type, {value.begin(), value.end()}});
    }
}

void Client::run_tick(std::uint64_t number, bool is_resimulation, std::vector<InputCommand> own) {
    const Intent at_rest;
    own_.at(number).apply(number > own_.first ? own_.at(number - 1) : at_rest,
                          input_[static_cast<std::size_t>(match_.session.local_player)]);
    // Where scenes look for their commands.
    input_[host_player].commands = std::move(own);
    match_.loop.run_tick({input_, is_resimulation, !is_resimulation});
}

void Client::reconcile() {
    const Frame& newest = frames_.back();
    std::uint64_t& world_tick = match_.world.impl().tick;
    if (predicted_->empty()) {
        world_tick = newest.world_tick + (own_.end() - consumed_);
        return;
    }
    world_tick = newest.world_tick;
    guarded([&] { replica_.correct(newest, match_.session.local_player); });
    match_.stats.rollbacks += consumed_ < own_.end() ? 1 : 0;
    for (std::uint64_t number = consumed_; number < own_.end(); ++number) {
        // Until then the others coast, toward where the server will have them.
        shows_this_tick_ = number + 1 == own_.end();
        run_tick(number, true);
        ++match_.stats.resimulated_ticks;
    }
}

void Client::move_shown_tick() {
    const auto newest = static_cast<double>(frames_.back().tick);
    const double wanted = newest + ++ticks_since_newest_ - match_.session.def.interpolation_delay;
    const double behind = wanted - (shown_tick_ + 1);
    const bool jumps = std::abs(behind) > jump_ticks || match_.stats.ticks == 0;
    shown_tick_ +=
        1 + (jumps ? behind : std::clamp(behind * drift_for_a_tick, -most_drift, most_drift));
    shown_tick_ = std::min(shown_tick_, newest);
}

void Client::run_ticks(std::int32_t due) {
    if (due == 0 || frames_.empty()) {
        return;
    }
    if (std::exchange(has_news_, false)) {
        reconcile();
    }
    for (; due > 0 && own_.end() - consumed_ < most_pending_intents; --due) {
        std::vector<InputCommand> engine_commands;
        own_.intents.push_back(match_.take_local_intent(&engine_commands));
        move_shown_tick();
        shows_this_tick_ = true;
        run_tick(own_.end() - 1, false, std::move(engine_commands));
        ++match_.stats.ticks;
    }
    match_.stats.stalled_ticks += static_cast<std::uint64_t>(due);
    send_inputs();
}

void Client::send_inputs() {
    Message message(Topic::Inputs);
    message.number(frames_.back().number);
    message.flag(lacks_baseline_);
    own_.write(message, delivered_, client_inputs_budget);
    match_.session.send(host_player, NetChannel::Unreliable, message);
}

void Client::begin_tick() {
    if (!match_.world.resimulating()) {
        send_events(shown_tick_);
    }
}

void Client::send_events(double up_to_tick) {
    const ValueCodec codec(match_.world.values(), *this);
    while (!events_.empty() && static_cast<double>(events_.front().tick) <= up_to_tick) {
        const WaitingEvent event = std::move(events_.front());
        events_.pop_front();
        event_bytes_ -= sizeof(WaitingEvent) + event.value.size();
        guarded([&] {
            ByteReader in(event.value);
            match_.world.send_event({event.type->id, codec.read(in, *event.type)});
        });
    }
}

void Client::end_tick() {
    if (!shows_this_tick_ || frames_.empty()) {
        return;
    }
    const auto later = std::ranges::find_if(
        frames_, [&](const Frame& frame) { return static_cast<double>(frame.tick) > shown_tick_; });
    const Frame& from = later == frames_.begin() ? *later : *std::prev(later);
    const Frame& to = later == frames_.end() ? from : *later;
    const double share = &from == &to ? 0
                                      : (shown_tick_ - static_cast<double>(from.tick)) /
                                            static_cast<double>(to.tick - from.tick);
    guarded([&] { replica_.show(from, to, share); });
}

void Client::stop() {
    // The resources stay, as the match ended.
    if (!frames_.empty() && schema_->is_current()) {
        guarded([&] { replica_.show(frames_.back(), frames_.back(), 0); });
        send_events(INFINITY);
    }
    replica_.despawn_all();
}

} // namespace karat::net
