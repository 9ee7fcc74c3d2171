#include "net/interest.hpp"

#include "ecs/world_impl.hpp"

#include <numeric>

namespace karat::net {

namespace {

/// An entity that a client has stays until it is this much further, so that none flickers.
constexpr float leaving_margin = 1.1F;

Entity root_of(const Store& store, Entity entity) {
    while (const auto* parent = store.find<Parent>(entity, *store.parent_type)) {
        entity = parent->entity;
    }
    return entity;
}

std::optional<Vec3> position_of(const Store& store, Entity entity) {
    if (const auto* flat = store.find<Transform2D>(entity, *store.transform_2d.local)) {
        return Vec3{flat->x, flat->y, 0};
    }
    if (const auto* place = store.find<Transform3D>(entity, *store.transform_3d.local)) {
        return Vec3{place->x, place->y, place->z};
    }
    return std::nullopt;
}

float squared_distance(Vec3 a, Vec3 b) {
    const float x = a.x - b.x;
    const float y = a.y - b.y;
    const float z = a.z - b.z;
    return (x * x) + (y * y) + (z * z);
}

} // namespace

Interest::Interest(World& world, const Frame& frame, float radius)
    : frame_(&frame), radius_(radius), places_(radius > 0 ? frame.records.size() : 0) {
    for (std::size_t row = 1; row < places_.size(); ++row) {
        const Record& record = frame.records[row];
        const Entity root = root_of(world.impl().store, record.entity());
        if (const auto position = position_of(world.impl().store, root)) {
            const bool follows_root = root != record.entity() && world.has<Replicated>(root) &&
                                      world.read<Replicated>(root).always;
            places_[row] = {*position,
                            follows_root || frame.words_of(record)[Schema::always_word] != 0};
            if (const std::int32_t owner = frame.owner_of(record); owner != no_player) {
                centres_.emplace(owner, *position);
            }
        }
    }
}

std::vector<std::uint32_t> Interest::rows_for(std::int32_t player, const View& previous) const {
    std::vector<std::uint32_t> rows;
    if (places_.empty()) {
        rows.resize(frame_->records.size());
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }
    std::vector<Vec3> centres;
    for (auto [each, end] = centres_.equal_range(player); each != end; ++each) {
        centres.push_back(each->second);
    }
    const auto was_sent = [&](std::uint32_t key) {
        return std::ranges::binary_search(previous.rows, key, {}, [&](std::uint32_t row) {
            return previous.frame->records[row].key;
        });
    };
    const float entering = radius_ * radius_;
    const float leaving = entering * leaving_margin * leaving_margin;
    rows.reserve(previous.rows.size());
    for (std::uint32_t row = 0; row < places_.size(); ++row) {
        float nearest = places_[row].is_everywhere ? 0 : INFINITY;
        for (const Vec3 centre : centres) {
            nearest = std::min(nearest, squared_distance(centre, places_[row].position));
        }
        if (nearest <= entering || (nearest <= leaving && was_sent(frame_->records[row].key))) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace karat::net
