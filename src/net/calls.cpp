#include "net/calls.hpp"

namespace karat::net {

namespace {

void require_layout(std::uint64_t theirs, const ComponentType& type) {
    if (theirs != layout_hash(type)) {
        fail(ErrorCode::Unsupported, fmt::format("the games' {} have other fields", type.name()));
    }
}

} // namespace

const ComponentType& Calls::find_type(std::string_view name) const {
    const ComponentType& type = find_sendable(*world_, name);
    if (!type.info.def.presentation) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} is part of the simulation, so a call cannot carry it", name),
             "declare it as a presentation type");
    }
    return type;
}

ValueCodec Calls::codec() const {
    static const EntityNames as_they_are;
    const EntityNames* names = link_().names;
    return {world_->values(), names != nullptr ? *names : as_they_are};
}

void Calls::define(std::string_view request, const CallDef& def, CallHandler handler) {
    require_enum(def.callers, Callers::Anyone, "Callers");
    const std::vector<FieldDef>& fields = find_type(request).info.def.fields;
    if (def.callers == Callers::Owner &&
        std::ranges::count(fields, FieldType::Entity, &FieldDef::type) == 0) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} has no entity field, so it has no owner", request));
    }
    if (!def.reply.empty()) {
        std::ignore = find_type(def.reply);
    }
    definitions_[std::string(request)] = {def, std::make_shared<CallHandler>(std::move(handler)),
                                          def.reply == request};
}

void Calls::write_resource(ByteWriter& out, const ComponentType& type) const {
    out.value(layout_hash(type));
    if (type.info.size > 0) {
        codec().write(out, type, world_->read_resource(type.id).data());
    }
}

void Calls::send(std::int32_t player, const Message& message) {
    Session* session = link_().session;
    if (session != nullptr && player == session->local_player) {
        receive(player, static_cast<Topic>(message.bytes()[0]), message.bytes().subspan(1));
    } else if (session != nullptr) {
        session->send(player, NetChannel::Reliable, message);
    }
}

void Calls::call(std::int32_t player, std::string_view request, const CallListener& listener,
                 double timeout) {
    require_between(timeout, 0, 86'400, "a call's timeout");
    const auto definition = definitions_.find(request);
    if (definition == definitions_.end()) {
        fail(ErrorCode::NotFound, fmt::format("there is no call whose request is '{}'", request),
             "give it to on_call in every game, with no handler where it needs none");
    }
    std::vector<std::byte> value;
    ByteWriter out(value);
    write_resource(out, find_type(request));
    if (value.size() > max_reliable_size) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("the request {} takes more than {} bytes", request, max_reliable_size));
    }

    const Session* session = link_().session;
    const auto call_one = [&](std::int32_t number, bool is_there) {
        Message message(Topic::Call);
        message.number(listener ? ++last_id_ : 0);
        message.text(request);
        message.raw(value);
        if (is_there) {
            send(number, message);
        }
        if (listener) {
            pending_[last_id_] = {number, definition->second.def.reply, listener, *now_ + timeout,
                                  !is_there};
        }
    };
    if (player != other_players) {
        call_one(player, session != nullptr &&
                             (player == session->local_player || session->reaches(player)));
    } else if (session != nullptr) {
        for (const auto& [number, peer] : session->peers()) {
            if (!peer.is_distant) {
                call_one(number, true);
            }
        }
    }
}

void Calls::receive(std::int32_t player, Topic topic, Bytes body) {
    arrivals_.push_back({player, topic, {body.begin(), body.end()}});
}

void Calls::forget(std::int32_t player) {
    const auto is_theirs = [&](std::int32_t number) {
        return player == other_players || number == player;
    };
    // Their number may be somebody else's by the time that a handler runs.
    std::erase_if(arrivals_, [&](const Arrival& arrival) {
        return arrival.topic == Topic::Call && is_theirs(arrival.player);
    });
    for (auto& [id, pending] : pending_) {
        pending.is_gone |= is_theirs(pending.player);
    }
}

bool Calls::may_call(std::int32_t player, Callers callers, const ComponentType& type,
                     Bytes request) const {
    if (player == host_player || callers != Callers::Owner) {
        return player == host_player || callers == Callers::Anyone;
    }
    const std::vector<FieldDef>& fields = type.info.def.fields;
    const auto field = std::ranges::find(fields, FieldType::Entity, &FieldDef::type);
    if (field == fields.end()) {
        return false;
    }
    const auto index = static_cast<std::size_t>(field - fields.begin());
    const auto entity = load<Entity>(&request[type.info.offsets[index]]);
    return world_->alive(entity) && world_->has<Replicated>(entity) &&
           world_->read<Replicated>(entity).owner == player;
}

void Calls::reply(std::int32_t player, std::uint64_t id, CallOutcome outcome,
                  const ComponentType* type) {
    if (id == 0) {
        return;
    }
    Message message(Topic::Reply);
    message.number(id);
    message.value(outcome);
    if (type != nullptr) {
        write_resource(message, *type);
    }
    // It is not thrown, since a caller's request may decide the size.
    if (message.bytes().size() > max_reliable_size) {
        log_->error(fmt::format("a reply is lost: it takes more than {} bytes", max_reliable_size));
        reply(player, id, CallOutcome::Unanswered);
        return;
    }
    send(player, message);
}

void Calls::answer(std::int32_t player, std::uint64_t id, const Definition& definition) {
    const std::string& name = definition.def.reply;
    const ComponentType* type = name.empty() ? nullptr : &find_type(name);
    // So that an earlier reply is not taken for this one.
    if (type != nullptr && !definition.replies_in_kind) {
        world_->remove_resource(type->id);
    }
    (*definition.handler)(player);
    if (type != nullptr && !world_->has_resource(type->id)) {
        reply(player, id, CallOutcome::Unanswered);
    } else {
        reply(player, id, CallOutcome::Answered, type);
    }
}

std::function<void()> Calls::take_call(std::int32_t player, ByteReader& in) {
    const std::uint64_t id = in.number();
    const auto found = definitions_.find(in.text());
    const auto layout = in.value<std::uint64_t>();
    if (found == definitions_.end() || !*found->second.handler) {
        reply(player, id, CallOutcome::Unanswered);
        return {};
    }
    const ComponentType& type = find_type(found->first);
    require_layout(layout, type);
    const std::vector<std::byte> request = codec().read(in, type);
    if (!may_call(player, found->second.def.callers, type, request)) {
        reply(player, id, CallOutcome::Refused);
        return {};
    }
    world_->set_resource({type.id, request});
    return [this, player, id, definition = found->second] { answer(player, id, definition); };
}

std::function<void()> Calls::take_reply(std::int32_t player, ByteReader& in) {
    const auto found = pending_.find(in.number());
    const CallOutcome outcome = read_enum(in, CallOutcome::Unanswered);
    if (found == pending_.end() || found->second.player != player) {
        return {};
    }
    if (outcome == CallOutcome::Answered && !found->second.reply.empty()) {
        const ComponentType& type = find_type(found->second.reply);
        require_layout(in.value<std::uint64_t>(), type);
        world_->set_resource({type.id, codec().read(in, type)});
    }
    return [player, outcome, listener = std::move(pending_.extract(found).mapped().listener)] {
        listener(player, outcome);
    };
}

void Calls::dispatch() {
    // Not those that these handlers add, since a game may call itself without end.
    for (std::size_t count = arrivals_.size(); count > 0 && !arrivals_.empty(); --count) {
        const Arrival arrival = std::move(arrivals_.front());
        arrivals_.pop_front();
        std::function<void()> run;
        try {
            ByteReader in(arrival.body);
            run = arrival.topic == Topic::Call ? take_call(arrival.player, in)
                                               : take_reply(arrival.player, in);
        } catch (const Error& error) {
            if (Session* session = link_().session) {
                session->drop(arrival.player, parting_for(error));
            }
        }
        if (run) {
            run();
        }
    }
}

void Calls::expire() {
    std::vector<std::uint64_t> over;
    for (const auto& [id, pending] : pending_) {
        if (pending.is_gone || pending.deadline <= *now_) {
            over.push_back(id);
        }
    }
    for (const std::uint64_t id : over) {
        const Pending pending = std::move(pending_.extract(id).mapped());
        pending.listener(pending.player,
                         pending.is_gone ? CallOutcome::Gone : CallOutcome::TimedOut);
    }
}

} // namespace karat::net
