// What a game asks of its network.
#include "core/hash.hpp"
#include "ecs/world_impl.hpp"
#include "net/net_system.hpp"
#include "transport/simulator.hpp"
#include "unicode/text_checks.hpp"

namespace karat::net {

namespace {

constexpr std::string_view lobby_address = "lobby://";

void check_precision(double precision) {
    if (precision != 0) {
        require_between(precision, 1e-12, 1e12, "a precision that is not 0");
    }
}

void check_recipient(std::int32_t player) {
    if (player != other_players) {
        require_between(player, 0, max_server_players, "the player's number");
    }
}

} // namespace

bool NetSystem::may(std::string_view action) const {
    const World::Impl& world = parts_.world.impl();
    if (world.in_tick || world.defers()) {
        fail(ErrorCode::InvalidState, fmt::format("a game cannot {} in a tick or a query", action),
             "do it in an update system, or between frames");
    }
    return !parts_.loop->is_pretending();
}

bool NetSystem::may_send(std::string_view action) const {
    const World::Impl& world = parts_.world.impl();
    world.require_not_parallel(action);
    if (world.in_tick && state() == NetState::Playing && mode_ == NetMode::Rollback) {
        fail(ErrorCode::InvalidState,
             fmt::format("a rollback tick cannot {}, since it may be undone", action),
             "do it in an update system");
    }
    return !world.resimulating && !parts_.loop->is_pretending();
}

void NetSystem::require_offline(std::string_view action) const {
    if (current_) {
        fail(ErrorCode::InvalidState, fmt::format("a game cannot {} while in a match", action),
             "do it before, or leave first");
    }
}

void NetSystem::require_host(std::string_view action) const {
    if (!current_ || !current_->session->is_host()) {
        fail(ErrorCode::InvalidState, fmt::format("only the host of a match can {}", action));
    }
}

void NetSystem::configure(const NetConfig& config) {
    parts_.world.impl().require_not_parallel("use the network");
    check_text(config.game, max_name_size, "the game's name");
    check_text(config.player_name, max_name_size, "the player's name");
    require_between(config.timeout_seconds, 1, 86'400, "the network's timeout");
    require_between(config.transports.max_links, 1, UINT16_MAX, "max_links");
    config_ = config;
    if (config_.game.empty()) {
        config_.game = parts_.title;
    }
    has_new_config_ = true;
}

void NetSystem::set_conditions(const LinkConditions& conditions) {
    network::check_conditions(conditions);
    hub_.conditions = conditions;
}

bool NetSystem::has_transport(std::string_view scheme) const {
    return hub_.has(scheme);
}

void NetSystem::add_transport(std::string_view scheme,
                              std::unique_ptr<network::Provider> provider) {
    require_offline("add a transport");
    if (scheme.empty() || !provider) {
        fail(ErrorCode::InvalidArgument, "a transport needs a scheme and a provider");
    }
    hub_.add(scheme, std::move(provider));
}

std::shared_ptr<NetSystem::Current> NetSystem::prepare_match() {
    require_offline("host or join");
    if (std::exchange(has_new_config_, false)) {
        hub_.configure(config_.transports);
    }
    auto match = std::make_shared<Current>();
    match->schema.emplace(parts_.world, wishes_);
    match->action_count = parts_.actions.action_count();
    return match;
}

Session::Parts NetSystem::session_parts(const Current& match, std::vector<std::string> addresses) {
    Identity identity{config_.game, parts_.simulation_version, parts_.tick_rate};
    identity.types = match.schema->hash();
    for (std::size_t action = 0; action < match.action_count; ++action) {
        const std::string& name = parts_.actions.action_name(action);
        identity.actions = hash_bytes(std::as_bytes(std::span(name)), identity.actions);
    }
    Greeting own{identity, config_.player_name, config_.transports.webrtc, std::move(addresses)};
    return {hub_, *this, parts_.log, now_, std::move(own), config_.timeout_seconds};
}

void NetSystem::host(const MatchDef& def) {
    check_match(def);
    if (!may("host a match")) {
        return;
    }
    const std::shared_ptr<Current> match = prepare_match();
    const Session& session =
        match->session.emplace(session_parts(*match, hub_.listen(def.listen)), def);
    try {
        lobby_->advertise(def.lan_address, [&session] {
            const MatchDef& hosted = session.def;
            return LobbySystem::Advert{
                hosted.name.empty() ? session.own().player_name : hosted.name,
                session.own().addresses, session.player_count(), hosted.max_players};
        });
    } catch (...) {
        hub_.stop_listening();
        throw;
    }
    current_ = match;
    on_entered();
}

void NetSystem::join(std::string_view address, const JoinOptions& options) {
    if (!may("join a match")) {
        return;
    }
    const std::shared_ptr<Current> match = prepare_match();
    Session::Parts parts = session_parts(*match, hub_.listen(options.listen));
    try {
        match->session.emplace(std::move(parts), address);
    } catch (...) {
        hub_.stop_listening();
        throw;
    }
    current_ = match;
}

void NetSystem::play_lobby(const MatchDef& def) {
    if (!may("play a lobby's match")) {
        return;
    }
    const std::vector<LobbyMember> members = lobby_->members();
    const auto owner = std::ranges::find_if(members, &LobbyMember::is_owner);
    if (owner == members.end()) {
        fail(ErrorCode::InvalidState, "this game is in no lobby",
             "call play_lobby after the lobby's Started");
    }
    if (!owner->is_local) {
        join(fmt::format("{}{}", lobby_address, owner->number), {{std::string(lobby_address)}});
        return;
    }
    MatchDef hosted = def;
    hosted.listen.emplace_back(lobby_address);
    hosted.start_with = static_cast<std::int32_t>(members.size()) - (def.dedicated ? 1 : 0);
    hosted.max_players = std::max(def.max_players, hosted.start_with);
    host(hosted);
    current_->start_by = now_ + config_.timeout_seconds;
}

void NetSystem::start() {
    if (may("start a match")) {
        require_host("start it");
        current_->wants_start = true;
    }
}

void NetSystem::end_match() {
    const World::Impl& world = parts_.world.impl();
    world.require_not_parallel("end a match");
    if (!current_ || (world.in_tick && current_->strategy && current_->strategy->end_in_tick())) {
        return;
    }
    if (current_->session->is_host() && !parts_.loop->is_pretending()) {
        current_->ending = {DisconnectReason::Finished};
    }
}

void NetSystem::leave() {
    if (may("leave a match")) {
        quit_match();
    }
}

void NetSystem::kick(std::int32_t player) {
    if (may_send("kick a player")) {
        require_host("kick a player");
        current_->session->drop(player, {DisconnectReason::Kicked});
    }
}

NetState NetSystem::state() const {
    if (!current_) {
        return NetState::Offline;
    }
    if (current_->session->local_player == no_player) {
        return NetState::Joining;
    }
    return current_->strategy ? NetState::Playing : NetState::Waiting;
}

bool NetSystem::has_authority() const {
    return state() != NetState::Playing || mode_ != NetMode::ClientServer ||
           local_player_ == host_player;
}

std::vector<std::string> NetSystem::addresses() const {
    return current_ ? current_->session->own().addresses : std::vector<std::string>();
}

std::vector<NetPlayer> NetSystem::players() const {
    std::vector<NetPlayer> all;
    if (state() < NetState::Waiting) {
        return all;
    }
    const Session& session = *current_->session;
    all.push_back({session.local_player, session.own().player_name, true});
    for (const auto& [number, peer] : session.peers()) {
        all.push_back(peer.describe());
    }
    std::ranges::sort(all, {}, &NetPlayer::player);
    return all;
}

void NetSystem::replicate(std::string_view type, const ReplicationDef& def) {
    check_precision(def.precision);
    std::ignore = find_sendable(parts_.world, type);
    if (!parts_.loop->is_pretending()) {
        require_offline("replicate a type");
    }
    if (!wishes_.contains(type) && wishes_.size() + 1 == Schema::max_types) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("at most {} types can be replicated", Schema::max_types - 1));
    }
    wishes_[std::string(type)].def = def;
}

void NetSystem::quantize(std::string_view field, double precision) {
    check_precision(precision);
    if (!parts_.loop->is_pretending()) {
        require_offline("quantize a field");
    }
    const std::size_t dot = field.rfind('.');
    const auto wish = wishes_.find(field.substr(0, dot));
    const std::string name(field.substr(dot + 1));
    if (dot == std::string_view::npos || wish == wishes_.end() ||
        std::ranges::count(find_sendable(parts_.world, wish->first).info.def.fields, name,
                           &FieldDef::name) == 0) {
        fail(ErrorCode::NotFound, fmt::format("'{}' is no field of a replicated type", field),
             "replicate the type first, and write the field as in Transform2D.x");
    }
    wish->second.field_precisions[name] = precision;
}

void NetSystem::predict(std::string_view system) {
    const auto has_it = [&](Stage stage) {
        return std::ranges::count(parts_.schedule.systems(stage), system) > 0;
    };
    if (std::ranges::none_of(std::array{Stage::PreTick, Stage::Tick, Stage::PostTick}, has_it)) {
        fail(ErrorCode::NotFound, fmt::format("there is no tick system named '{}'", system),
             "add it first, with that name");
    }
    predicted_.emplace(system);
}

void NetSystem::send_message(std::int32_t player, Bytes data, NetChannel channel) {
    check_recipient(player);
    require_enum(channel, NetChannel::Unreliable, "NetChannel");
    const std::size_t limit =
        channel == NetChannel::Reliable ? max_reliable_size : max_unreliable_size;
    if (data.size() > limit) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("a message has {} bytes, and its channel takes {}", data.size(), limit));
    }
    if (may_send("send a message") && current_) {
        Message message(Topic::Message);
        message.raw(data);
        current_->session->send(player, channel, message);
    }
}

void NetSystem::on_call(std::string_view request, const CallDef& def, CallHandler handler) {
    parts_.world.impl().require_not_parallel("use the network");
    calls_.define(request, def, std::move(handler));
}

void NetSystem::call_player(std::int32_t player, std::string_view request, CallListener listener,
                            double timeout_seconds) {
    check_recipient(player);
    if (may_send("make a call")) {
        calls_.call(player, request, listener, timeout_seconds);
    }
}

void NetSystem::set_strategy(NetStrategy strategy) {
    parts_.world.impl().require_not_parallel("use the network");
    own_strategy_ = std::make_shared<NetStrategy>(std::move(strategy));
}

CustomStrategy& NetSystem::custom_strategy() const {
    if (!may("act as a strategy") || !current_ || current_->custom == nullptr) {
        fail(ErrorCode::InvalidState, "this game is not playing a custom match");
    }
    return *current_->custom;
}

std::vector<std::byte> NetSystem::take_input() {
    return custom_strategy().take_input();
}

void NetSystem::give_input(std::int32_t player, Bytes input) {
    custom_strategy().give_input(player, input);
}

void NetSystem::run_tick(bool resimulating) {
    custom_strategy().run_tick(resimulating);
}

} // namespace karat::net
