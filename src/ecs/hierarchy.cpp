#include "ecs/hierarchy.hpp"

#include <algorithm>

namespace karat {

Entity Hierarchy::parent(Entity entity) const {
    const auto* links = store_->find<Parent>(entity, *store_->parent_type);
    return links != nullptr ? links->entity : Entity();
}

Entity Hierarchy::first_child(Entity entity) const {
    const auto* links = store_->find<Children>(entity, *store_->children_type);
    return links != nullptr ? links->first : Entity();
}

Entity Hierarchy::next_sibling(Entity entity) const {
    const auto* links = store_->find<Parent>(entity, *store_->parent_type);
    return links != nullptr ? links->next_sibling : Entity();
}

Entity Hierarchy::next_in_tree(Entity entity, Entity root) const {
    if (const Entity child = first_child(entity)) {
        return child;
    }
    for (; entity != root; entity = parent(entity)) {
        if (const Entity sibling = next_sibling(entity)) {
            return sibling;
        }
    }
    return {};
}

bool Hierarchy::is_within(Entity entity, Entity root) const {
    // Without this, building a chain would take quadratic time.
    if (!first_child(root)) {
        return entity == root;
    }
    while (entity && entity != root) {
        entity = parent(entity);
    }
    return entity == root;
}

template <typename Links>
Links& Hierarchy::edit(Entity entity, const ComponentType& type) {
    const Location location = store_->locate(entity);
    Column& column = *location.table->find(type);
    column.written.mark_row(location.row, store_->now());
    return column.as<Links>()[location.row];
}

void Hierarchy::unlink(Entity child) {
    const auto* found = store_->find<Parent>(child, *store_->parent_type);
    if (found == nullptr) {
        return;
    }
    const auto [owner, previous, next] = *found;
    if (!previous && !next) {
        store_->remove(owner, *store_->children_type);
        return;
    }
    if (previous) {
        edit<Parent>(previous, *store_->parent_type).next_sibling = next;
    } else {
        edit<Children>(owner, *store_->children_type).first = next;
    }
    if (next) {
        edit<Parent>(next, *store_->parent_type).previous_sibling = previous;
    } else {
        edit<Children>(owner, *store_->children_type).last = previous;
    }
}

void Hierarchy::set_parent(Entity child, Entity parent) {
    unlink(child);
    ++store_->hierarchy_version;
    if (first_child(child)) {
        // Its descendants may inherit through it without it having a transform of their kind.
        store_->inheritance_changed = store_->now();
    }
    if (!parent) {
        store_->remove(child, *store_->parent_type);
        return;
    }
    Parent links{.entity = parent};
    if (first_child(parent)) {
        auto& children = edit<Children>(parent, *store_->children_type);
        links.previous_sibling = std::exchange(children.last, child);
        edit<Parent>(links.previous_sibling, *store_->parent_type).next_sibling = child;
    } else {
        const Children children{child, child};
        store_->add(parent, *store_->children_type, detail::bytes_of(children).data());
    }
    store_->add(child, *store_->parent_type, detail::bytes_of(links).data());
}

void Hierarchy::collect_tree(Entity root) {
    tree_.clear();
    for (Entity entity = root; entity; entity = next_in_tree(entity, root)) {
        tree_.push_back(entity);
    }
}

void Hierarchy::despawn(Entity root) {
    if (!store_->locate(root).table->in_hierarchy) {
        store_->destroy(root);
        return;
    }
    unlink(root);
    collect_tree(root);
    for (const Entity entity : tree_) {
        store_->destroy(entity);
    }
}

void Hierarchy::copy_components(Entity original, Entity copy) {
    const Location location = store_->locate(original);
    values_.clear();
    for (const Column& column : location.table->columns()) {
        if (!column.type->info.read_only) {
            values_.push_back({column.type, column.at(location.row)});
        }
    }
    store_->spawn(copy, values_);
}

void Hierarchy::clone(Entity root, Entity copy) {
    collect_tree(root);
    copies_.clear();
    for (const Entity original : tree_) {
        copies_.emplace_back(original, original == root ? copy : store_->entities.reserve());
        copy_components(original, copies_.back().second);
    }
    const auto original_id = [](const std::pair<Entity, Entity>& pair) { return pair.first.id; };
    std::ranges::sort(copies_, {}, original_id);
    const auto copy_of = [&](Entity entity) {
        const auto found = std::ranges::lower_bound(copies_, entity.id, {}, original_id);
        return found != copies_.end() && found->first == entity ? found->second : entity;
    };

    for (const Entity original : tree_) {
        const Location location = store_->locate(copy_of(original));
        for (const Column& column : location.table->columns()) {
            column.type->for_each_field(FieldType::Entity, column.at(location.row),
                                        [&](std::byte* field) {
                                            auto& target = *reinterpret_cast<Entity*>(field);
                                            target = copy_of(target);
                                        });
        }
        if (const Entity owner = parent(original)) {
            set_parent(copy_of(original), copy_of(owner));
        }
    }
}

} // namespace karat
