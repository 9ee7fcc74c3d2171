#include "physics/simulation.hpp"

#include "core/memory_size.hpp"
#include "physics/portable.hpp"
#include "physics/wireframe.hpp"

#include <fmt/format.h>

#include <utility>

namespace karat::physics {

namespace {

template <typename Settings>
void check_settings(const Settings& settings, const Subject& subject) {
    subject.finite("gravity", settings.gravity);
    subject.within("velocity_iterations", settings.velocity_iterations, 2, 255);
    subject.within("position_iterations", settings.position_iterations, 1, 255);
    subject.within("substeps", settings.substeps, 1, 64);
}

std::size_t size_of_records(const auto& bodies, const auto& joints) {
    return capacity_bytes(bodies.records, bodies.unused, bodies.by_entity, joints.records,
                          joints.unused);
}

} // namespace

template <typename S>
struct Simulation<S>::Saved {
    Bodies<S>::State bodies;
    Joints<S>::State joints;
    std::vector<Pair<S>> pairs;
    std::vector<Attachment> attachments;
    std::shared_ptr<const void> provider;
    std::size_t size = 0;
};

template <typename S>
Simulation<S>::Simulation(World& world, ProviderFactory<S> factory, float metre)
    : entities_(world), metre_(metre), bodies_(std::move(factory)),
      mirror_(entities_, bodies_, metre), mover_(entities_, bodies_, metre),
      joints_(entities_, bodies_), contacts_(entities_, bodies_, metre),
      queries_(entities_, bodies_, metre) {
    world.add_state_part(state_part());
}

template <typename S>
StatePart Simulation<S>::state_part() {
    return {.name = is_2d<S> ? "physics 2D" : "physics 3D",
            .hash = [this] { return PortablePairs<S>::hash(contacts_.pairs()); },
            .share = [this] { return save(); },
            .adopt =
                [this](const std::shared_ptr<const void>& shared) {
                    const Saved empty;
                    restore(shared ? *static_cast<const Saved*>(shared.get()) : empty);
                },
            .write_portable =
                [this](std::vector<std::byte>& bytes) {
                    PortablePairs<S>::write(contacts_.pairs(), bytes);
                },
            .read_portable =
                [this](std::span<const std::byte> bytes) {
                    restore({.pairs = PortablePairs<S>::read(bytes)});
                },
            .shared_size =
                [](const std::shared_ptr<const void>& shared) {
                    return static_cast<const Saved*>(shared.get())->size;
                }};
}

template <typename S>
std::shared_ptr<const void> Simulation<S>::save() {
    if (!bodies_.started() && contacts_.pairs().empty()) {
        return nullptr;
    }
    const auto saved = std::make_shared<Saved>(
        Saved{bodies_.state, joints_.state, contacts_.pairs(),
              attachments != nullptr ? *attachments : std::vector<Attachment>(),
              bodies_.started() ? bodies_.provider().save() : nullptr});
    saved->size = sizeof(Saved) + size_of_records(saved->bodies, saved->joints) +
                  capacity_bytes(saved->pairs, saved->attachments) +
                  (saved->provider ? bodies_.provider().saved_size(saved->provider.get()) : 0);
    return saved;
}

template <typename S>
std::size_t Simulation<S>::memory_size() {
    std::size_t size = size_of_records(bodies_.state, joints_.state) +
                       capacity_bytes(contacts_.pairs()) +
                       (bodies_.started() ? bodies_.provider().memory_size() : 0);
    for (const BodyRecord<S>& record : bodies_.state.records) {
        if (const auto& shape = record.shape) {
            size += sizeof(*shape) + capacity_bytes(shape->parts) + shape->pieces.memory_size();
        }
    }
    return size;
}

template <typename S>
void Simulation<S>::restore(const Saved& saved) {
    bodies_.restore(saved.bodies, saved.provider);
    joints_.state = saved.joints;
    contacts_.restore(saved.pairs);
    if (attachments != nullptr) {
        *attachments = saved.attachments;
    }
    set_seen({});
    forces_seen_ = 0;
}

template <typename S>
Seen Simulation<S>::sync(const Seen& since, Scope scope) {
    // Leaving the provider untouched lets a paused game go on exactly as it would have.
    if (mirror_.all_paused()) {
        return since;
    }
    for (const auto& hook : before_sync) {
        hook();
    }
    return mirror_.sync(since, scope);
}

template <typename S>
void Simulation<S>::catch_up() {
    const World::Impl& world = entities_.world.impl();
    world.require_not_parallel("use physics");
    const Span span{world.in_tick, world.exclusive_system,
                    world.open_runs > 0 ? std::optional(world.run_epoch) : std::nullopt};
    if (span != span_) {
        if (span_.in_tick && !span.in_tick) {
            set_seen(seen_);
        }
        std::swap(seen_by_queries_, seen_before_span_);
        span_ = span;
    }
    // Between ticks it must do just what the next tick would do first.
    seen_by_queries_ = sync(seen_by_queries_, world.in_tick ? Scope::Colliders : Scope::Everything);
}

template <typename S>
void Simulation<S>::catch_up_for_tick() {
    set_seen(sync(seen_, Scope::Everything));
}

template <typename S>
void Simulation<S>::set_seen(const Seen& seen) {
    seen_ = seen;
    seen_by_queries_ = seen;
    seen_before_span_ = seen;
}

template <typename S>
void Simulation<S>::step(float seconds) {
    catch_up_for_tick();
    if (mirror_.all_paused()) {
        return;
    }
    if (seconds <= 0 || (!bodies_.started() && contacts_.pairs().empty())) {
        return;
    }
    const SettingsOf<S> wanted = settings();
    check_settings(wanted, {entities_.settings_type.name()});
    const StepSettings<S> step{
        seconds,         wanted.gravity, wanted.velocity_iterations, wanted.position_iterations,
        wanted.substeps, wanted.sleeping};
    result_.moved.clear();
    result_.began.clear();
    result_.ended.clear();
    if (bodies_.started()) {
        joints_.sync();
        mover_.apply_forces(forces_seen_, seconds);
        mover_.aim(step);
        bodies_.provider().step(step, result_);
        mover_.write_back(result_.moved);
    }
    contacts_.update(result_);
    ++bodies_.state.steps;

    // Its own writes are no news, except to what hangs below the bodies that moved.
    forces_seen_ = entities_.store.advance_clock();
    set_seen({forces_seen_, seen_.ancestors, seen_.hierarchy_version});
}

template <typename S>
SettingsOf<S> Simulation<S>::settings() const {
    World& world = entities_.world;
    return world.has_resource(entities_.settings_type.id) ? world.read_resource<SettingsOf<S>>()
                                                          : SettingsOf<S>{};
}

template <typename S>
void Simulation<S>::set_settings(const SettingsOf<S>& settings) {
    check_settings(settings, {entities_.settings_type.name()});
    entities_.world.set_resource(settings);
}

template <typename S>
void Simulation<S>::set_gravity(Vec gravity) {
    SettingsOf<S> changed = settings();
    changed.gravity = gravity;
    set_settings(changed);
}

template <typename S>
BodyId Simulation<S>::body_to_push(Entity entity) {
    World& world = entities_.world;
    world.impl().require_not_parallel("use physics");
    const Subject subject{entities_.body_type.name(), entity};
    if (world.read<BodyOf<S>>(entity).kind != BodyKind::Dynamic) {
        subject.refuse("is not dynamic, so nothing can push it", "set its velocity instead");
    }
    if (entities_.is_paused(entity)) {
        return no_body;
    }
    mirror_.refresh(entity);
    const BodyId id = bodies_.find(entity);
    if (id == no_body) {
        subject.refuse(fmt::format("needs a {}", entities_.transform_type.name()));
    }
    return id;
}

template <typename S>
void Simulation<S>::apply_force(Entity body, Vec force, const Vec* point) {
    const Subject subject{"push"};
    subject.finite("force", force / metre_);
    subject.finite("point", point != nullptr ? *point : Vec{});
    const BodyId id = body_to_push(body);
    if (id == no_body) {
        return;
    }
    auto& component = entities_.world.template get<BodyOf<S>>(body);
    component.force += force;
    if (point != nullptr) {
        component.torque += cross(*point - bodies_.provider().mass(id).centre, force);
    }
}

template <typename S>
void Simulation<S>::apply_impulse(Entity body, Motion<S> impulse, const Vec* point) {
    const Subject subject{"push"};
    subject.finite("impulse", impulse.linear);
    subject.finite("impulse", impulse.angular / metre_);
    subject.finite("point", point != nullptr ? *point : Vec{});
    const BodyId id = body_to_push(body);
    if (id == no_body) {
        return;
    }
    if (point != nullptr) {
        impulse.angular += cross(*point - bodies_.provider().mass(id).centre, impulse.linear);
    }
    mover_.apply_impulse(id, impulse);
}

template <typename S>
void Simulation<S>::teleport(Entity body, Vec position) {
    World& world = entities_.world;
    world.impl().require_not_parallel("use physics");
    Subject{"teleport"}.finite("position", position);
    // This gives the usual errors for an entity that is gone or has no transform.
    static_cast<void>(world.read<TransformOf<S>>(body));
    const Pose<S> pose{position, entities_.frame(body).pose.rotation};
    entities_.place(body, pose);
    world.skip_interpolation(body);
    // Other kinds of body jump by themselves, when the change is taken in.
    for (Entity each = body; each; each = entities_.next_in_tree(each, body)) {
        const BodyId id = bodies_.find(each);
        if (id == no_body || bodies_[id].role != Role::Body ||
            bodies_[id].settings.kind != BodyKind::Kinematic) {
            continue;
        }
        const auto [place, rotation] = entities_.frame(each).pose;
        const Subject transform{entities_.transform_type.name(), each};
        transform.finite("position", place);
        transform.finite("rotation", rotation);
        bodies_.set_pose(id, {place, normalized(rotation)});
    }
}

template <typename S>
float Simulation<S>::mass(Entity body) {
    entities_.world.impl().require_alive(body);
    catch_up();
    if (entities_.is_paused(body)) {
        return 0;
    }
    mirror_.refresh(body);
    const BodyId id = bodies_.find(body);
    const bool is_dynamic = id != no_body && bodies_[id].settings.kind == BodyKind::Dynamic;
    return is_dynamic ? bodies_.provider().mass(id).kilograms : 0;
}

template <typename S>
Entity Simulation<S>::body_of(Entity collider) const {
    entities_.world.impl().require_alive(collider);
    return entities_.owner_of(collider);
}

template <typename S>
Queries<S>& Simulation<S>::queries() {
    catch_up();
    queries_.frozen = mirror_.all_paused();
    return queries_;
}

template <typename S>
Contacts<S>& Simulation<S>::contacts() {
    entities_.world.impl().require_not_parallel("use physics");
    return contacts_;
}

template <typename S>
std::vector<WireLineOf<S>> Simulation<S>::wireframe() {
    catch_up();
    return make_wireframe<S>(bodies_, joints_, contacts_.of({}), metre_);
}

template class Simulation<Space2D>;
template class Simulation<Space3D>;

} // namespace karat::physics
