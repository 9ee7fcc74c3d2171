#include "physics/queries.hpp"

#include <algorithm>
#include <tuple>

namespace karat::physics {

template <typename S>
void Queries<S>::drop_frozen() {
    if (frozen) {
        std::erase_if(found_, [&](const Found<S>& each) {
            return !entities_->world.alive(each.entity) || entities_->is_paused(each.entity);
        });
    }
}

template <typename S>
PieceList<S> Queries<S>::pieces_of(const ProbeOf<S>& probe) const {
    const Subject subject{"probe"};
    subject.finite("position", probe.position);
    PieceList<S> pieces;
    add_pieces(pieces, outline_of<S>(probe), {{probe.position}}, subject, metre_);
    if (!is_convex(pieces.all().front().geometry.form)) {
        subject.refuse("has a shape with no inside");
    }
    return pieces;
}

template <typename S>
PieceFilter Queries<S>::piece_filter(const PhysicsFilter& filter) const {
    return {.mask = filter.mask,
            .ignore = filter.ignore ? bodies_->find(entities_->owner_of(filter.ignore)) : no_body,
            .sensors = filter.sensors};
}

template <typename S>
void Queries<S>::cast(std::span<const Piece<S>> shape, Vec motion, const PhysicsFilter& filter,
                      bool nearest) {
    Subject{"cast"}.finite("motion", motion);
    found_.clear();
    if (!bodies_->started() || length(motion) == 0) {
        return;
    }
    for (const Piece<S>& piece : shape) {
        bodies_->provider().cast(piece.geometry, motion, piece_filter(filter), nearest && !frozen,
                                 found_);
    }
    drop_frozen();
    std::ranges::sort(found_, {}, [&](const Found<S>& each) {
        return std::tuple(each.fraction, each.entity.id, dot(each.normal, motion), each.point.x,
                          each.point.y);
    });
}

template <typename S>
void Queries<S>::trace(Vec start, Vec end, const PhysicsFilter& filter, bool nearest) {
    const Subject subject{"ray"};
    subject.finite("start", start);
    subject.finite("end", end);
    const Piece<S> point{{.pose = {start}}};
    cast({&point, 1}, end - start, filter, nearest);
}

template <typename S>
HitOf<S> Queries<S>::hit(const Found<S>& found, Vec motion) const {
    return {.found = true,
            .entity = found.entity,
            .body = (*bodies_)[found.body].entity,
            .point = found.point,
            .normal = found.normal,
            .distance = found.fraction * length(motion),
            .fraction = found.fraction};
}

template <typename S>
HitOf<S> Queries<S>::first_hit(Vec start, Vec motion) const {
    return found_.empty() ? HitOf<S>{.point = start + motion, .distance = length(motion)}
                          : hit(found_.front(), motion);
}

template <typename S>
HitOf<S> Queries<S>::cast_ray(Vec start, Vec end, const PhysicsFilter& filter) {
    trace(start, end, filter, true);
    return first_hit(start, end - start);
}

template <typename S>
std::vector<HitOf<S>> Queries<S>::cast_ray_all(Vec start, Vec end, const PhysicsFilter& filter) {
    trace(start, end, filter, false);
    std::vector<HitOf<S>> hits;
    for (const Found<S>& found : found_) {
        if (std::ranges::find(hits, found.entity, &HitOf<S>::entity) == hits.end()) {
            hits.push_back(hit(found, end - start));
        }
    }
    return hits;
}

template <typename S>
HitOf<S> Queries<S>::cast_shape(const ProbeOf<S>& probe, Vec motion, const PhysicsFilter& filter) {
    cast(pieces_of(probe).all(), motion, filter, true);
    return first_hit(probe.position, motion);
}

template <typename S>
std::vector<Entity> Queries<S>::overlap(std::span<const Piece<S>> shape,
                                        const PhysicsFilter& filter) {
    std::vector<Entity> entities;
    if (!bodies_->started()) {
        return entities;
    }
    found_.clear();
    for (const Piece<S>& piece : shape) {
        bodies_->provider().overlap(piece.geometry, 0, piece_filter(filter), found_);
    }
    drop_frozen();
    entities.reserve(found_.size());
    for (const Found<S>& found : found_) {
        entities.push_back(found.entity);
    }
    std::ranges::sort(entities, {}, &Entity::id);
    entities.erase(std::ranges::unique(entities).begin(), entities.end());
    return entities;
}

template <typename S>
std::vector<Entity> Queries<S>::overlap_point(Vec point, const PhysicsFilter& filter) {
    Subject{"query"}.finite("point", point);
    const Piece<S> piece{{.pose = {point}}};
    return overlap({&piece, 1}, filter);
}

template <typename S>
std::vector<Entity> Queries<S>::overlap_shape(const ProbeOf<S>& probe,
                                              const PhysicsFilter& filter) {
    return overlap(pieces_of(probe).all(), filter);
}

template class Queries<Space2D>;
template class Queries<Space3D>;

} // namespace karat::physics
