// Casts and overlaps.
#pragma once

#include "providers/physics/simple/scene.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace karat::physics::simple {

/// Calls `found` with each Solid that passes both `test` and the filter.
template <typename S, typename Test, typename Found>
void search_solids(const Scene<S>& scene, const PieceFilter& filter, const Test& test,
                   const Found& found) {
    scene.search_bodies(test, [&](BodyId body) {
        scene.search_body(body, test, [&](const Solid<S>& solid) {
            if (filter.accepts(body, solid.block->surface)) {
                found(solid);
            }
        });
    });
}

template <typename S>
Found<S> found_at(const Solid<S>& solid, const Box<typename S::Vec>& box, const Face& face) {
    return {.body = solid.body,
            .entity = solid.block->surface.entity,
            .sensor = solid.block->surface.sensor,
            .top = solid.block->top,
            .point = meeting_point(box, solid.box, face),
            .normal = face.normal<typename S::Vec>()};
}

template <typename S>
void cast_through(const Scene<S>& scene, const Geometry<S>& shape, typename S::Vec motion,
                  const PieceFilter& filter, bool nearest, std::vector<Found<S>>& found) {
    using Vec = S::Vec;
    const Box<Vec> box = box_around(shape);
    const bool is_ray = shape.form == Form::Point;
    const float graze = is_ray ? 0 : scene.scale.cast_graze();
    float reach = 1;
    const Box<Vec> path = box.swept(motion).grown(scene.scale.slop());
    const auto on_the_way = [&](const Box<Vec>& other) {
        if (!path.overlaps(other)) {
            return false;
        }
        const auto met = crossing(box, motion, other.grown(scene.scale.slop()), 0);
        return met && met->touches <= reach;
    };
    search_solids(scene, filter, on_the_way, [&](const Solid<S>& solid) {
        const auto met = crossing(box, motion, solid.box, graze);
        if (!met || met->touches > reach || (is_ray && met->enters < 0)) {
            return;
        }
        const Face face = met->enters < 0 ? separation(box, solid.box).face : met->face;
        const Vec normal = face.normal<Vec>();
        if (dot(normal, motion) < 0 && solid.block->exists_from(normal)) {
            const float fraction = std::max(0.0F, met->touches);
            found.push_back(found_at(solid, box.moved(motion * fraction), face));
            found.back().fraction = fraction;
            reach = nearest ? fraction : 1;
        }
    });
}

template <typename S>
void find_overlaps(const Scene<S>& scene, const Geometry<S>& shape, float margin,
                   const PieceFilter& filter, std::vector<Found<S>>& found) {
    using Vec = S::Vec;
    const Box<Vec> box = box_around(shape);
    search_solids(scene, filter, overlapping(box.grown(margin)), [&](const Solid<S>& solid) {
        const Separation apart = separation(box, solid.box);
        Found<S> overlap = found_at(solid, box, apart.face);
        overlap.depth = -apart.face.gap;
        // Off a corner, the nearest way is slanted.
        const Vec way = by_axis<Vec>([&](int axis) {
            const Face face = face_on(axis, box, solid.box);
            return face.gap > 0 ? face.gap * face.sign : 0;
        });
        if (const float distance = length_of(way); apart.side > 0 && distance > 0) {
            overlap.normal = way / distance;
            overlap.depth = -distance;
        }
        if (-overlap.depth <= margin && solid.block->exists_from(overlap.normal)) {
            found.push_back(overlap);
        }
    });
}

} // namespace karat::physics::simple
