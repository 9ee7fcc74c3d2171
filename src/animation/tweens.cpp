#include "animation/tweens.hpp"

#include "animation/curve.hpp"

#include <algorithm>
#include <tuple>

namespace karat {

namespace {

Sample start_of(const Tween& tween) {
    return {tween.from_x, tween.from_y, tween.from_z, tween.from_w};
}

Sample end_of(const Tween& tween) {
    return {tween.to_x, tween.to_y, tween.to_z, tween.to_w};
}

void set_end(Tween& tween, const Sample& value) {
    std::tie(tween.to_x, tween.to_y, tween.to_z, tween.to_w) = std::tuple_cat(value);
}

void begin(Tween& tween, const AnimatedField& field, FieldCell cell) {
    std::tie(tween.from_x, tween.from_y, tween.from_z, tween.from_w) =
        std::tuple_cat(field.read(cell));
    if (tween.relative) {
        set_end(tween, field.add(start_of(tween), end_of(tween)));
    }
    tween.started = true;
}

/// Takes the plays that are over out of `time`, and returns whether another is under way.
bool use_up_plays(Tween& tween, Flicks period, Flicks& time) {
    if (period <= 0) {
        return false;
    }
    std::int64_t plays = whole_lengths(time, period);
    const bool goes_on = tween.repeats < 0 || plays <= tween.repeats;
    if (!goes_on) {
        plays = std::int64_t{tween.repeats} + 1;
    } else if (tween.repeats > 0) {
        tween.repeats -= static_cast<std::int32_t>(plays);
    }
    time -= plays * period;
    return goes_on;
}

bool has_numbers(const AnimatedField& field) {
    return field.type != nullptr && field.kind != FieldKind::Text &&
           field.kind != FieldKind::Handle;
}

void require_fit(const AnimatedField& field, std::string_view path, const TweenGoal& goal) {
    const auto refuse = [&](std::string_view reason) {
        fail(ErrorCode::InvalidArgument, fmt::format("cannot tween '{}': {}", path, reason));
    };
    if (!has_numbers(field)) {
        refuse("it does not hold numbers");
    }
    if (goal.is_rotation != (field.kind == FieldKind::Rotation)) {
        refuse(goal.is_rotation ? "it is not a quaternion"
                                : "it is a quaternion, so use tween_quat");
    }
    if (goal.width != 0 && goal.width != field.width) {
        refuse(
            fmt::format("the value has {} numbers, and the field has {}", goal.width, field.width));
    }
    for (const double number : goal.value) {
        require_finite(number, "a tween's value");
    }
}

void require_valid(const TweenDef& def) {
    checked_flicks(def.seconds, "a tween's `seconds`");
    checked_flicks(def.delay, "a tween's `delay`");
    require_valid(Curve{def.ease, def.bezier});
    if (def.repeats < -1) {
        fail(ErrorCode::InvalidArgument, "a tween's `repeats` must be 0 or more, or -1 for ever");
    }
}

} // namespace

Tweens::Tweens(AnimationContext& context)
    : context_(&context), query_(context.world.query<Tween>()) {
    context.world.id<TweenFinished>();
}

const AnimatedField& Tweens::valid_field(std::string_view path) {
    const FieldPath& found = context_->fields.add(path);
    if (found.field.type == nullptr) {
        throw Error(found.problem);
    }
    return found.field;
}

Entity Tweens::start(Entity target, std::string_view field, const TweenGoal& goal,
                     const TweenDef& def) {
    World& world = context_->world;
    // What a query has spawned or added cannot be seen yet.
    const bool can_check = !world.impl().defers();
    if (def.after && !world.has<Tween>(def.after) &&
        context_->store.locate(def.after).table != nullptr) {
        fail(ErrorCode::InvalidArgument, "a tween's `after` must be another tween");
    }
    const AnimatedField& moved = valid_field(field);
    require_fit(moved, field, goal);
    require_valid(def);
    if (can_check && !find_cell(context_->store, target, *moved.type)) {
        fail(ErrorCode::NotFound,
             fmt::format("cannot tween '{}': the entity has no {}", field, moved.type->name()));
    }
    Tween tween{.target = target,
                .field = world.values().string(field),
                .after = def.after,
                .seconds = def.seconds,
                .delay = def.delay,
                .bezier = def.bezier,
                .repeats = def.repeats,
                .tag = def.tag,
                .ease = def.ease,
                .yoyo = def.yoyo,
                .relative = def.relative,
                .despawn = def.despawn};
    set_end(tween, goal.is_rotation ? to_sample(to_rotation(goal.value)) : goal.value);
    return world.spawn(tween);
}

void Tweens::cancel(Entity target, std::string_view field) {
    const AnimatedField* only = field.empty() ? nullptr : &valid_field(field);
    query_.each([&](Entity entity, const Tween& tween) {
        if (tween.target == target &&
            (only == nullptr || only->overlaps(context_->fields.get(tween.field).field))) {
            context_->world.despawn(entity);
        }
    });
}

void Tweens::tick(Flicks step) {
    World& world = context_->world;
    ended_.clear();
    waiting_.clear();
    query_.each([&](Entity entity, Tween& tween) {
        if (!tween.after) {
            advance(entity, tween, step);
        } else if (world.alive(tween.after) && world.alive(tween.target)) {
            waiting_.push_back({tween.after.id, entity, &tween});
        } else {
            ended_.push_back({entity});
        }
    });
    start_followers();
    for (const Ended& ended : ended_) {
        for (const Entity entity : {ended.tween, ended.to_despawn}) {
            if (world.alive(entity)) {
                world.despawn(entity);
            }
        }
    }
}

void Tweens::advance(Entity entity, Tween& tween, Flicks step) {
    if (latest_path_ == nullptr || latest_path_->id != tween.field) {
        latest_path_ = &context_->fields.get(tween.field);
    }
    const AnimatedField& field = latest_path_->field;
    const FieldCell cell =
        has_numbers(field) ? find_cell(context_->store, tween.target, *field.type) : FieldCell();
    if (!cell) {
        ended_.push_back({entity});
        return;
    }
    if (tween.paused) {
        return;
    }
    const Flicks delay = to_flicks(tween.delay);
    Flicks time = to_flicks(tween.elapsed) + step - delay;
    if (time < 0) {
        tween.elapsed = to_seconds(delay + time);
        return;
    }
    if (!tween.started) {
        begin(tween, field, cell);
    }
    const Flicks length = to_flicks(tween.seconds);
    const Flicks period = tween.yoyo ? 2 * length : length;
    if (!use_up_plays(tween, period, time)) {
        field.write(cell, tween.yoyo ? start_of(tween) : end_of(tween), context_->store.now());
        context_->world.send(TweenFinished{entity, tween.target, tween.tag});
        ended_.push_back({entity, true, time, tween.despawn ? tween.target : Entity()});
        return;
    }
    tween.elapsed = to_seconds(delay + time);
    const Flicks along = time <= length ? time : period - time;
    const double progress = Curve{tween.ease, tween.bezier}.at(fraction(along, length));
    field.write(cell, field.mix(start_of(tween), end_of(tween), progress), context_->store.now());
}

void Tweens::start_followers() {
    if (ended_.empty()) {
        return;
    }
    std::ranges::sort(waiting_, {},
                      [](const Waiting& each) { return std::pair(each.after, each.entity.id); });
    // It grows meanwhile, as followers end in their turn.
    for (std::size_t next = 0; next < ended_.size();) {
        const Ended ended = ended_[next++];
        for (const Waiting& follower :
             std::ranges::equal_range(waiting_, ended.tween.id, {}, &Waiting::after)) {
            if (ended.finished) {
                follower.tween->after = {};
                advance(follower.entity, *follower.tween, ended.spare);
            } else {
                ended_.push_back({follower.entity});
            }
        }
    }
}

} // namespace karat
