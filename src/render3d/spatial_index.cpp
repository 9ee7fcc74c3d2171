#include "render3d/spatial_index.hpp"

#include "render/lanes.hpp"

#include <utility>

namespace karat::render3d {

namespace {

constexpr std::uint32_t frames_to_rest = 64;
/// Fewer are tested faster than a tree is built for them.
constexpr std::size_t least_for_tree = 512;

} // namespace

std::uint32_t Leaf::touching(const Frustum& frustum) const {
    std::uint32_t mask = 0;
    for (std::uint32_t lane = 0; lane < capacity; lane += 4) {
        const lanes::Floats xs = lanes::load(&x[lane]);
        const lanes::Floats ys = lanes::load(&y[lane]);
        const lanes::Floats zs = lanes::load(&z[lane]);
        lanes::Floats inside = lanes::splat(std::numeric_limits<float>::max());
        for (const Vec4& plane : frustum.planes()) {
            inside = lanes::min((xs * plane.x) + (ys * plane.y) + (zs * plane.z) + plane.w, inside);
        }
        mask |= lanes::bits(inside + lanes::load(&radius[lane]) >= 0) << lane;
    }
    return mask;
}

void SpatialIndex::put(const Item& item, Leaf& leaf, std::uint32_t lane, Tree* tree) {
    leaf.x[lane] = item.sphere.centre.x;
    leaf.y[lane] = item.sphere.centre.y;
    leaf.z[lane] = item.sphere.centre.z;
    leaf.radius[lane] = item.sphere.radius;
    leaf.slot[lane] = item.slot;
    leaf.kind[lane] = item.kind;
    Place& place = places_[item.slot];
    place = {&leaf, tree, lane, place.rests_from};
}

void SpatialIndex::place(std::uint32_t slot, const Sphere& sphere, std::uint32_t kind) {
    if (slot >= places_.size()) {
        places_.resize(std::max<std::size_t>(slot + 1, places_.size() * 2));
    }
    Place& place = places_[slot];
    if (place.leaf == nullptr) {
        // Most new things are scenery.
        place.rests_from = frame_;
        ++added_;
    } else if (place.leaf->sphere(place.lane) == sphere) {
        place.leaf->kind[place.lane] = kind;
        return;
    } else {
        place.rests_from = frame_ + frames_to_rest;
        if (place.tree == nullptr) {
            put({sphere, slot, kind}, *place.leaf, place.lane, nullptr);
            return;
        }
        remove(slot);
    }
    if (loose_count_ == loose_.size() * Leaf::capacity) {
        loose_.emplace_back();
    }
    put({sphere, slot, kind}, loose_[loose_count_ / Leaf::capacity], loose_count_ % Leaf::capacity,
        nullptr);
    ++loose_count_;
}

void SpatialIndex::remove(std::uint32_t slot) {
    if (slot >= places_.size() || places_[slot].leaf == nullptr) {
        return;
    }
    Place& place = places_[slot];
    if (place.tree != nullptr) {
        place.leaf->radius[place.lane] = -endless;
        --place.tree->live;
    } else {
        --loose_count_;
        Leaf& last = loose_[loose_count_ / Leaf::capacity];
        const std::uint32_t lane = loose_count_ % Leaf::capacity;
        put({last.sphere(lane), last.slot[lane], last.kind[lane]}, *place.leaf, place.lane,
            nullptr);
        last.radius[lane] = -endless;
    }
    place.leaf = nullptr;
}

void SpatialIndex::take_from(const Leaf& leaf) {
    for (std::uint32_t lane = 0; lane < Leaf::capacity; ++lane) {
        if (leaf.radius[lane] >= 0 && places_[leaf.slot[lane]].rests_from <= frame_) {
            items_.push_back({leaf.sphere(lane), leaf.slot[lane], leaf.kind[lane]});
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): each level halves the items.
Box SpatialIndex::split(Tree& tree, std::span<Item> items, Box centres) {
    const std::size_t node = tree.nodes.size();
    tree.nodes.emplace_back();
    Box box = empty_box;
    if (items.size() <= Leaf::capacity) {
        Leaf& leaf = tree.leaves.emplace_back();
        for (std::uint32_t lane = 0; lane < items.size(); ++lane) {
            put(items[lane], leaf, lane, &tree);
            enclose(box, items[lane].sphere);
        }
        leaf.bounds = sphere_around(box);
        tree.nodes[node].leaf = &leaf;
    } else {
        const Vec3 size = centres.high - centres.low;
        const auto axis = std::max({&Vec3::x, &Vec3::y, &Vec3::z},
                                   [&](auto a, auto b) { return size.*a < size.*b; });
        // At a whole number of leaves, so that all but the last are full.
        const std::size_t half = ((items.size() - 1) / Leaf::capacity + 1) / 2 * Leaf::capacity;
        std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [axis](const Item& item) { return item.sphere.centre.*axis; });
        Box before = centres;
        Box after = centres;
        before.high.*axis = after.low.*axis = items[half].sphere.centre.*axis;
        box = split(tree, items.first(half), before);
        const Box other = split(tree, items.subspan(half), after);
        enclose(box, {other.low});
        enclose(box, {other.high});
    }
    tree.nodes[node].box = box;
    tree.nodes[node].subtree_end = static_cast<std::uint32_t>(tree.nodes.size());
    return box;
}

void SpatialIndex::plant_tree() {
    for (const Item& item : items_) {
        remove(item.slot);
    }
    loose_.resize((loose_count_ + Leaf::capacity - 1) / Leaf::capacity);
    // From the smallest, since each that is taken in lets a larger one follow.
    std::ranges::sort(trees_, {}, [](const auto& tree) { return tree->live; });
    std::erase_if(trees_, [&](const std::unique_ptr<Tree>& tree) {
        const bool joins = tree->is_sparse() || tree->live <= 2 * items_.size();
        if (joins) {
            std::ranges::for_each(tree->leaves, [&](const Leaf& leaf) { take_from(leaf); });
        }
        return joins;
    });
    if (items_.empty()) {
        return;
    }
    Tree& tree = *trees_.emplace_back(std::make_unique<Tree>());
    tree.live = items_.size();
    // Places point into it, so it must not grow later.
    tree.leaves.reserve((items_.size() / Leaf::capacity) + 1);
    Box centres = empty_box;
    for (const Item& item : items_) {
        enclose(centres, {item.sphere.centre});
    }
    split(tree, items_, centres);
}

void SpatialIndex::settle() {
    const bool has_sparse_tree = std::ranges::any_of(trees_, &Tree::is_sparse);
    if (std::exchange(added_, 0) >= least_for_tree || has_sparse_tree ||
        frame_ % frames_to_rest == 0) {
        items_.clear();
        for (std::uint32_t first = 0; first < loose_count_; first += Leaf::capacity) {
            take_from(loose_[first / Leaf::capacity]);
        }
        if (items_.size() >= least_for_tree || has_sparse_tree) {
            plant_tree();
        }
    }
    ++frame_;
}

std::size_t SpatialIndex::leaf_count() const {
    std::size_t count = loose_.size();
    for (const std::unique_ptr<Tree>& tree : trees_) {
        count += tree->leaves.size();
    }
    return count;
}

void SpatialIndex::gather(const Frustum& frustum, std::vector<const Leaf*>& leaves) const {
    leaves.clear();
    for (const std::unique_ptr<Tree>& tree : trees_) {
        for (std::size_t index = 0; index < tree->nodes.size();) {
            const Tree::Node& node = tree->nodes[index];
            const bool touches = frustum.touches(node.box);
            if (touches && node.leaf != nullptr) {
                leaves.push_back(node.leaf);
            }
            index = touches ? index + 1 : node.subtree_end;
        }
    }
    for (std::uint32_t first = 0; first < loose_count_; first += Leaf::capacity) {
        leaves.push_back(&loose_[first / Leaf::capacity]);
    }
}

} // namespace karat::render3d
