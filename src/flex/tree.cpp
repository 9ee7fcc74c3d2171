#include "flex/tree.hpp"

#include "core/fail.hpp"
#include "core/memory_size.hpp"
#include "flex/box.hpp"

namespace karat::flex {

struct Boxes {
    std::vector<std::unique_ptr<Box>> all;
    std::vector<BoxId> unused;
    Counters counters;
    std::uint32_t updates = 0;

    [[nodiscard]] Box& get(BoxId id) const {
        const auto index = static_cast<std::size_t>(id);
        if (index >= all.size() || !all[index]->is_live) [[unlikely]] {
            fail(ErrorCode::StaleHandle, "the layout has no such box");
        }
        return *all[index];
    }

    /// How many boxes the longest path down from this one has.
    [[nodiscard]] std::size_t levels_in(const Box& box) const {
        std::size_t below = 0;
        for (const BoxId child : box.children) {
            below = std::max(below, levels_in(get(child)));
        }
        return below + 1;
    }

    void release(Box& box) {
        for (const BoxId child : box.children) {
            release(get(child));
        }
        unused.push_back(box.id);
        box = {};
    }
};

namespace {

void forget_answers(Box& box) {
    box.is_dirty = true;
    box.widths.clear();
    box.heights.clear();
}

/// Notes a change in a box, in it and in each ancestor that does not know of one yet.
void mark_changed(Box& changed) {
    forget_answers(changed);
    for (Box* box = &changed; box->parent != nullptr && !box->is_listed; box = box->parent) {
        Box& parent = *box->parent;
        box->is_listed = true;
        box->next_changed = std::exchange(parent.first_changed, box);
        forget_answers(parent);
        Flow& flow = *parent.flow;
        flow.items_state = std::min(flow.items_state, Freshness::Stale);
        flow.widths_state = std::min(flow.widths_state, Freshness::Stale);
    }
}

/// Drops all that a box knows of its children.
void forget_flow(Box& box) {
    box.forget_changed_children();
    box.widths_feel_height = false;
    if (box.flow) {
        box.flow->is_sorted = false;
    }
}

void mark_restructured(Box& box) {
    forget_flow(box);
    mark_changed(box);
}

void adopt_layout(Box& box, const Layout& layout) {
    const auto has_percent = [](std::initializer_list<Length> lengths) {
        return std::ranges::any_of(lengths, is_percent);
    };
    const auto has_percent_side = [&](const Edges& edges) {
        return has_percent({edges.top, edges.right, edges.bottom, edges.left});
    };
    box.layout = layout;
    box.has_percent_height = has_percent({layout.height, layout.min_height, layout.max_height,
                                          layout.basis, layout.top, layout.bottom});
    box.has_percentages = box.has_percent_height || has_percent_side(layout.padding) ||
                          has_percent_side(layout.margin) ||
                          has_percent({layout.width, layout.min_width, layout.max_width});
    box.fixed_sizing = resolve_sizing(layout, {indefinite, indefinite});
    const bool floats = layout.position == Positioning::Absolute || layout.anchor != Anchor::None;
    box.role = floats ? Role::Floating : Role::InFlow;
    if (layout.display == Display::None) {
        box.role = Role::Hidden;
    }
}

/// Whether two layouts treat a box's children alike in the same frame.
bool arranges_alike(const Layout& a, const Layout& b) {
    return a.direction == b.direction && a.wrap == b.wrap && a.justify == b.justify &&
           a.align_items == b.align_items && a.overflow == b.overflow;
}

Rect rect_between(Pair low, Pair high) {
    return {to_pixels(low[horizontal]), to_pixels(low[vertical]),
            to_pixels(high[horizontal] - low[horizontal]),
            to_pixels(high[vertical] - low[vertical])};
}

Pair corner_of(const Box& box) {
    const Pair start = box.is_in_slot ? box.parent->flow->slots[box.place].start : Pair();
    return {saturate(start[horizontal] + box.offset[horizontal]),
            saturate(start[vertical] + box.offset[vertical])};
}

} // namespace

Tree::Tree() : boxes_(std::make_unique<Boxes>()) {}
Tree::~Tree() = default;

BoxId Tree::create(const Layout& layout) {
    check_layout(layout);
    if (boxes_->unused.empty()) {
        boxes_->all.push_back(std::make_unique<Box>());
        boxes_->unused.push_back(static_cast<BoxId>(boxes_->all.size() - 1));
    }
    const BoxId id = boxes_->unused.back();
    boxes_->unused.pop_back();
    Box& box = *boxes_->all[static_cast<std::size_t>(id)];
    box.id = id;
    box.is_live = true;
    adopt_layout(box, layout);
    return id;
}

void Tree::destroy(BoxId box) {
    detach(box);
    boxes_->release(boxes_->get(box));
}

void Tree::insert(BoxId parent, BoxId child, std::size_t index) {
    Box& outer = boxes_->get(parent);
    Box& inner = boxes_->get(child);
    std::size_t depth = boxes_->levels_in(inner);
    for (const Box* above = &outer; above != nullptr; above = above->parent, ++depth) {
        if (above == &inner) {
            fail(ErrorCode::InvalidArgument, "a box cannot be put inside itself");
        }
    }
    if (depth > max_depth) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("the interface would be nested more than {} levels deep", max_depth));
    }
    detach(child);
    const auto place = static_cast<std::ptrdiff_t>(std::min(index, outer.children.size()));
    outer.children.insert(outer.children.begin() + place, child);
    if (!outer.flow) {
        outer.flow = std::make_unique<Flow>();
    }
    inner.parent = &outer;
    mark_restructured(outer);
}

void Tree::detach(BoxId box) {
    Box& child = boxes_->get(box);
    if (child.parent == nullptr) {
        return;
    }
    std::erase(child.parent->children, box);
    mark_restructured(*child.parent);
    child.offset = corner_of(child);
    child.is_in_slot = false;
    child.parent = nullptr;
}

BoxId Tree::parent(BoxId box) const {
    const Box* parent = boxes_->get(box).parent;
    return parent != nullptr ? parent->id : BoxId::None;
}

std::span<const BoxId> Tree::children(BoxId box) const {
    return boxes_->get(box).children;
}

const Layout& Tree::layout(BoxId box) const {
    return boxes_->get(box).layout;
}

void Tree::set_layout(BoxId box, const Layout& layout) {
    Box& changed = boxes_->get(box);
    if (layout == changed.layout) {
        return;
    }
    check_layout(layout);
    if (!arranges_alike(layout, changed.layout)) {
        forget_flow(changed);
    }
    const Role role = changed.role;
    adopt_layout(changed, layout);
    if (changed.role != role && changed.parent != nullptr) {
        mark_restructured(*changed.parent);
    }
    mark_changed(changed);
}

void Tree::set_measured(BoxId box, bool is_measured) {
    if (Box& changed = boxes_->get(box); changed.is_measured != is_measured) {
        changed.is_measured = is_measured;
        mark_restructured(changed);
    }
}

bool Tree::is_measured(BoxId box) const {
    return boxes_->get(box).is_measured;
}

void Tree::content_changed(BoxId box) {
    mark_changed(boxes_->get(box));
}

void Tree::invalidate() {
    for (const std::unique_ptr<Box>& box : boxes_->all) {
        forget_answers(*box);
        forget_flow(*box);
    }
}

bool Tree::update(BoxId root, Vec2 size, Measurer& measurer) {
    Box& box = boxes_->get(root);
    if (box.parent != nullptr) {
        fail(ErrorCode::InvalidArgument, "only a root can be laid out");
    }
    const Pair whole{std::max(to_units(size.x), 0), std::max(to_units(size.y), 0)};
    const Frame frame{whole, {whole[vertical], whole[vertical]}, sizing_of(box, whole).padding};
    boxes_->counters = {};
    box.offset = {};
    try {
        arrange({boxes_->all, &measurer, &boxes_->counters, ++boxes_->updates}, box, frame);
    } catch (...) {
        // The measurer has left the work half done.
        invalidate();
        throw;
    }
    return boxes_->counters.arranged > 0;
}

Rect Tree::rect(BoxId box) const {
    const Box& found = boxes_->get(box);
    const Pair corner = corner_of(found);
    const Pair size = found.frame.size;
    return rect_between(corner, {corner[0] + size[0], corner[1] + size[1]});
}

Rect Tree::inner_rect(BoxId box) const {
    const Frame& frame = boxes_->get(box).frame;
    const Pair corner = frame.padding.before;
    return rect_between(corner,
                        {corner[0] + frame.inner(horizontal), corner[1] + frame.inner(vertical)});
}

Rect Tree::content_rect(BoxId box) const {
    const Box& found = boxes_->get(box);
    Bounds bounds{{}, found.frame.size};
    // As in CSS, scrolling starts where the content does, and cannot go back past that.
    for (const std::size_t axis : {horizontal, vertical}) {
        if (found.scrolls_backward(axis)) {
            bounds.low[axis] = std::min(found.reach.low[axis], 0);
        } else {
            bounds.high[axis] = std::max(found.reach.high[axis], bounds.high[axis]);
        }
    }
    return bounds.has_area() ? rect_between(bounds.low, bounds.high)
                             : rect_between({}, found.frame.size);
}

const Counters& Tree::counters() const {
    return boxes_->counters;
}

std::size_t Tree::memory_size() const {
    return capacity_bytes(boxes_->all) + (boxes_->all.size() * sizeof(Box));
}

} // namespace karat::flex
