// Finds the objects that a view may see, at a cost that follows how many those are.
//
// Objects that stand still are in trees of boxes. One that moves leaves its tree for a plain list,
// which is cheaper to test whole than a tree is to mend. Those that come to rest get a new, small
// tree, which takes in any tree that is not much larger. So no frame rebuilds more than it must.
#pragma once

#include "render3d/space.hpp"

#include <deque>
#include <memory>
#include <span>
#include <vector>

namespace karat::render3d {

/// Neighbouring objects' spheres, a field to an array.
struct Leaf {
    static constexpr std::uint32_t capacity = 32;

    Leaf() { radius.fill(-endless); }
    [[nodiscard]] Sphere sphere(std::uint32_t lane) const {
        return {{x[lane], y[lane], z[lane]}, radius[lane]};
    }
    /// Bit n is set where lane n touches it.
    [[nodiscard]] std::uint32_t touching(const Frustum& frustum) const;

    std::array<float, capacity> x{};
    std::array<float, capacity> y{};
    std::array<float, capacity> z{};
    /// Minus infinity in a lane that is empty.
    std::array<float, capacity> radius{};
    std::array<std::uint32_t, capacity> slot{};
    std::array<std::uint32_t, capacity> kind{};
    /// Around them all. It is endless for those that move.
    Sphere bounds{{}, endless};
};

class SpatialIndex {
public:
    /// Adds an object or moves it. The sphere is finite.
    void place(std::uint32_t slot, const Sphere& sphere, std::uint32_t kind);
    /// Does nothing for one that is not there.
    void remove(std::uint32_t slot);
    /// Call it once a frame, after the changes.
    void settle();
    /// How many leaves there are.
    [[nodiscard]] std::size_t leaf_count() const;
    /// Replaces `leaves` with those that may touch the frustum.
    void gather(const Frustum& frustum, std::vector<const Leaf*>& leaves) const;

private:
    struct Item {
        Sphere sphere;
        std::uint32_t slot;
        std::uint32_t kind;
    };
    struct Tree {
        /// Each node is followed by its subtree.
        struct Node {
            Box box;
            std::uint32_t subtree_end = 0;
            const Leaf* leaf = nullptr;
        };

        [[nodiscard]] bool is_sparse() const {
            return live * 4 <= (leaves.size() - 1) * Leaf::capacity;
        }

        std::vector<Node> nodes;
        std::vector<Leaf> leaves;
        std::size_t live = 0;
    };
    struct Place {
        Leaf* leaf = nullptr;
        /// Null for one that is loose.
        Tree* tree = nullptr;
        std::uint32_t lane = 0;
        /// The frame from which it counts as standing still.
        std::uint32_t rests_from = 0;
    };

    void put(const Item& item, Leaf& leaf, std::uint32_t lane, Tree* tree);
    /// Adds those that stand still to `items_`.
    void take_from(const Leaf& leaf);
    /// Makes a tree of `items_`, which are loose, and of the trees that it takes in.
    void plant_tree();
    /// Adds a subtree, and returns its box.
    Box split(Tree& tree, std::span<Item> items, Box centres);

    /// By slot.
    std::vector<Place> places_;
    std::vector<std::unique_ptr<Tree>> trees_;
    /// Filled from the front, with no gaps.
    std::deque<Leaf> loose_;
    std::uint32_t loose_count_ = 0;
    std::uint32_t added_ = 0;
    std::uint32_t frame_ = 0;
    std::vector<Item> items_;
};

} // namespace karat::render3d
