// The rows of the entity tree: the open part of the hierarchy, or what a filter matches.
#pragma once

#include "overlay/workbench.hpp"

#include <unordered_set>

namespace karat::overlay {

class EntityList {
public:
    struct Row {
        /// In a large world it may be gone, since that is listed only every few frames.
        Entity entity;
        std::uint32_t depth = 0;
        bool has_children = false;
    };

    explicit EntityList(Workbench& bench) : bench_(&bench) {}

    /// Once in each frame that shows the rows.
    void follow();
    [[nodiscard]] bool is_expanded(Entity entity) const { return expanded_.contains(entity.id); }
    void toggle(Entity entity);
    /// Expands its ancestors.
    void reveal(Entity entity);

    std::vector<Row> rows;
    /// Part of a name, or a query.
    std::string filter;
    /// Why the filter is no query, if no name matches it either.
    Notice problem;

private:
    void list_tree();
    void list_matches();
    void add_named(std::vector<Entity>& found) const;

    Workbench* bench_;
    std::unordered_set<std::uint64_t> expanded_;
    std::string listed_filter_;
    std::uint64_t listed_changes_ = 0;
    std::size_t frames_to_wait_ = 0;
};

} // namespace karat::overlay
