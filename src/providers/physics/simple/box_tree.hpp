// The broad phase.
#pragma once

#include "core/memory_size.hpp"
#include "providers/physics/simple/boxes.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace karat::physics::simple {

/// A hierarchy of numbered boxes, which never changes. Its order differs between standard
/// libraries, so no result may depend on that.
template <typename Vec>
class BoxTree {
public:
    struct Item {
        Box<Vec> box;
        std::uint32_t number = 0;
    };

    BoxTree() = default;
    explicit BoxTree(std::span<Item> items) {
        if (!items.empty()) {
            nodes_.reserve(2 * items.size() - 1);
            add(items);
        }
    }

    [[nodiscard]] Box<Vec> bounds() const { return nodes_.empty() ? Box<Vec>{} : nodes_[0].box; }
    [[nodiscard]] std::size_t memory_size() const { return capacity_bytes(nodes_); }

    /// Calls `found` with the number of each box that passes `test`, as all around it must too.
    template <typename Test, typename Found>
    void search(const Test& test, const Found& found) const {
        for (std::size_t index = 0; index < nodes_.size();) {
            const Node& node = nodes_[index];
            const bool passes = test(node.box);
            if (passes && node.size == 1) {
                found(node.number);
            }
            index += passes ? 1 : node.size;
        }
    }

private:
    /// Its descendants follow it.
    struct Node {
        Box<Vec> box;
        std::uint32_t size = 1; ///< With those.
        std::uint32_t number = 0;
    };

    void add(std::span<Item> items) {
        Node node{.size = static_cast<std::uint32_t>(2 * items.size() - 1),
                  .number = items[0].number};
        Box<Vec> corners;
        for (const Item& item : items) {
            node.box = node.box.joined(item.box);
            corners = corners.joined({item.box.low, item.box.low});
        }
        nodes_.push_back(node);
        if (items.size() == 1) {
            return;
        }
        const Vec spread = corners.size();
        int widest = 0;
        for (int axis = 1; axis < axis_count<Vec>; ++axis) {
            widest = at(spread, axis) > at(spread, widest) ? axis : widest;
        }
        const std::size_t half = items.size() / 2;
        std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [&](const Item& item) { return at(item.box.low, widest); });
        add(items.first(half));
        add(items.subspan(half));
    }

    std::vector<Node> nodes_;
};

/// Numbered boxes that come, move and go. Those that have changed since the tree was built are
/// searched one by one, until there are enough of them to build it again. Copies share the tree.
template <typename Vec>
class BoxIndex {
public:
    /// It is given `spare` more room on each side, so that small moves cost nothing.
    void place(std::uint32_t number, const Box<Vec>& box, Vec spare) {
        entries_.resize(std::max<std::size_t>(entries_.size(), number + 1));
        Entry& entry = entries_[number];
        const bool fits = entry.room.holds(box) && box.grown(spare * 4).holds(entry.room);
        if (entry.where != Where::Nowhere && fits) {
            return;
        }
        if (entry.where != Where::Loose) {
            loose_.push_back(number);
            ++changes_;
        }
        entry = {box.grown(spare), Where::Loose};
    }

    void remove(std::uint32_t number) {
        if (entries_[number].where == Where::Loose) {
            std::erase(loose_, number);
        }
        entries_[number] = {};
        ++changes_;
    }

    void tidy() {
        if (changes_ <= most_changes) {
            return;
        }
        std::vector<typename BoxTree<Vec>::Item> items;
        items.reserve(entries_.size());
        for (std::uint32_t number = 0; number < entries_.size(); ++number) {
            if (Entry& entry = entries_[number]; entry.where != Where::Nowhere) {
                entry.where = Where::Tree;
                items.push_back({entry.room, number});
            }
        }
        tree_ = std::make_shared<const BoxTree<Vec>>(items);
        loose_.clear();
        changes_ = 0;
    }

    [[nodiscard]] std::size_t memory_size() const {
        return capacity_bytes(entries_, loose_) + tree_->memory_size();
    }

    /// As BoxTree's, but it may also find boxes that only come near.
    template <typename Test, typename Found>
    void search(const Test& test, const Found& found) const {
        tree_->search(test, [&](std::uint32_t number) {
            if (entries_[number].where == Where::Tree) {
                found(number);
            }
        });
        for (const std::uint32_t number : loose_) {
            if (test(entries_[number].room)) {
                found(number);
            }
        }
    }

private:
    static constexpr std::size_t most_changes = 16;

    enum class Where : std::uint8_t { Nowhere, Tree, Loose };
    struct Entry {
        Box<Vec> room;
        Where where = Where::Nowhere;
    };

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> loose_;
    std::size_t changes_ = 0;
    std::shared_ptr<const BoxTree<Vec>> tree_ = std::make_shared<const BoxTree<Vec>>();
};

} // namespace karat::physics::simple
