#include "animation/names.hpp"

#include <karat/name.hpp>

#include <algorithm>

namespace karat {

String lasting_string(World& world, std::string_view text) {
    const String string = world.values().string(text);
    // Now that it exists, making it again cannot throw.
    ValueStore& store = world.impl().value_store;
    const bool was_pinning = store.set_pinning(true);
    std::ignore = world.values().string(text);
    store.set_pinning(was_pinning);
    return string;
}

std::uint32_t NameList::add(String name) {
    const std::uint32_t index = index_of(name);
    if (index == size()) {
        sorted_.emplace(std::ranges::lower_bound(sorted_, name.id, {}, &Entry::first), name.id,
                        index);
        names_.push_back(name);
    }
    return index;
}

void NameList::clear() {
    names_.clear();
    sorted_.clear();
}

std::uint32_t NameList::index_of(String name) const {
    const auto found = std::ranges::lower_bound(sorted_, name.id, {}, &Entry::first);
    return found != sorted_.end() && found->first == name.id ? found->second : size();
}

NameFinder::NameFinder(World& world)
    : world_(&world.impl()), name_type_(&world_->store.types.get(world.id<Name>())),
      scope_type_(&world_->store.types.get(world.id<NameScope>())) {}

std::span<const Entity> NameFinder::find(Entity root, const NameList& names) {
    found_.assign(names.size(), Entity());
    std::uint32_t missing = names.size();
    const auto offer = [&](Entity entity, String name) {
        const std::uint32_t index = names.index_of(name);
        if (index < names.size() && !found_[index]) {
            found_[index] = entity;
            --missing;
        }
    };
    offer(root, String());

    const Hierarchy& hierarchy = world_->hierarchy;
    scopes_.assign(1, root);
    for (std::size_t scope = 0; scope < scopes_.size() && missing > 0; ++scope) {
        parents_.assign(1, scopes_[scope]);
        for (std::size_t next = 0; next < parents_.size() && missing > 0; ++next) {
            for (Entity child = hierarchy.first_child(parents_[next]); child && missing > 0;
                 child = hierarchy.next_sibling(child)) {
                const auto [table, row] = world_->store.locate(child);
                if (const Column* column = table->find(*name_type_)) {
                    offer(child, column->as<Name>()[row].text);
                }
                (table->find(*scope_type_) != nullptr ? scopes_ : parents_).push_back(child);
            }
        }
    }
    return found_;
}

Entity NameFinder::find_one(Entity root, String name) {
    one_.clear();
    one_.add(name);
    return find(root, one_).front();
}

} // namespace karat
