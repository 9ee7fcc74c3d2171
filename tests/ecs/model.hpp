// What a world should hold, in the simplest form.
#pragma once

#include <karat/entity.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace karat::test {

/// The default value is that of an entity with no components.
struct ModelEntity {
    std::optional<std::int32_t> health;
    std::optional<std::int32_t> x; ///< Of its Transform2D.
    bool frozen = false;
    Entity parent;
    std::vector<Entity> children;
    /// Since the last check.
    bool health_added = false;
    bool health_changed = false;
};

class Model {
public:
    std::map<std::uint64_t, ModelEntity> entities;

    [[nodiscard]] bool has(Entity entity) const { return entities.contains(entity.id); }
    ModelEntity& operator[](Entity entity) { return entities.at(entity.id); }

    [[nodiscard]] bool is_within(Entity entity, Entity root) {
        return has(entity) && (entity == root || is_within((*this)[entity].parent, root));
    }
    [[nodiscard]] std::int32_t world_x(Entity entity) {
        return entity ? (*this)[entity].x.value_or(0) + world_x((*this)[entity].parent) : 0;
    }

    void set_health(Entity entity, std::int32_t points) {
        ModelEntity& state = (*this)[entity];
        state.health_added |= !state.health;
        state.health_changed = true;
        state.health = points;
    }

    void set_parent(Entity child, Entity parent) {
        if (const Entity old = (*this)[child].parent) {
            std::erase((*this)[old].children, child);
        }
        (*this)[child].parent = parent;
        if (parent) {
            (*this)[parent].children.push_back(child);
        }
    }

    void despawn(Entity entity) {
        while (!(*this)[entity].children.empty()) {
            despawn((*this)[entity].children.back());
        }
        set_parent(entity, {});
        entities.erase(entity.id);
    }

    /// Copies one entity, without its children.
    void copy(Entity original, Entity copy, Entity parent) {
        const ModelEntity& source = (*this)[original];
        entities[copy.id] = {.x = source.x, .frozen = source.frozen};
        if (source.health) {
            set_health(copy, *source.health);
        }
        set_parent(copy, parent);
    }
};

} // namespace karat::test
