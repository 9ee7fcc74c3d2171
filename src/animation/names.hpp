// Finds an entity's descendants by their Names.
#pragma once

#include "ecs/world_impl.hpp"

#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace karat {

/// A String that lives as long as the world, so that sending it in an event allocates nothing.
String lasting_string(World& world, std::string_view text);

/// Names in the order in which they were added. The empty one stands for the entity itself.
class NameList {
public:
    /// Returns its index, and adds it if it is new.
    std::uint32_t add(String name);
    void clear();
    /// `size()` if it is not there.
    [[nodiscard]] std::uint32_t index_of(String name) const;
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(names_.size()); }
    [[nodiscard]] String operator[](std::size_t index) const { return names_[index]; }

private:
    using Entry = std::pair<std::uint64_t, std::uint32_t>;

    std::vector<String> names_;
    std::vector<Entry> sorted_;
};

/// Nothing is remembered between searches, so a tree may change freely.
class NameFinder {
public:
    explicit NameFinder(World& world);

    /// For each name the nearest descendant that has it, or null. Valid until the next search.
    std::span<const Entity> find(Entity root, const NameList& names);
    Entity find_one(Entity root, String name);

private:
    const World::Impl* world_;
    const ComponentType* name_type_;
    const ComponentType* scope_type_;
    // Kept between searches for their memory.
    NameList one_;
    std::vector<Entity> found_;
    std::vector<Entity> parents_;
    std::vector<Entity> scopes_;
};

} // namespace karat
