// How much work a change takes, and that it gives what a fresh layout does.
#include "flex/rig.hpp"
#include "support/allocations.hpp"

#include <karat/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <limits>

namespace karat::test {
namespace {

using flex::BoxId;

constexpr Layout column{.direction = FlexDirection::Column, .padding = 4, .gap = 2};

/// Each of these adds about 1,000 boxes, and returns a label from the middle of them.
BoxId add_rows(FlexRig& rig, const Layout& list_layout) {
    const BoxId list = rig.add(rig.root, list_layout);
    for (int row = 0; row < 1000; ++row) {
        rig.add_label(list, {{40, static_cast<float>(20 + (row % 50))}});
    }
    return rig.tree.children(list)[500];
}

BoxId add_scrolling_list(FlexRig& rig) {
    Layout layout = column;
    layout.width = 150;
    layout.overflow = Overflow::Scroll;
    return add_rows(rig, layout);
}

BoxId add_growing_list(FlexRig& rig) {
    Layout layout = column;
    layout.align_self = FlexAlign::Start;
    return add_rows(rig, layout);
}

BoxId add_wrapping_grid(FlexRig& rig) {
    return add_rows(rig, {.wrap = FlexWrap::Wrap, .align_items = FlexAlign::Start, .gap = 2});
}

BoxId add_nested_panels(FlexRig& rig) {
    const BoxId page =
        rig.add(rig.root, {.direction = FlexDirection::Column, .align_items = FlexAlign::Start});
    std::vector<BoxId> labels;
    for (int panels = 0; panels < 20; ++panels) {
        const BoxId panel = rig.add(page, column);
        for (int rows = 0; rows < 10; ++rows) {
            const BoxId row = rig.add(panel, {.align_items = FlexAlign::Center, .gap = 4});
            rig.add(row, {.height = 16, .aspect_ratio = 1});
            labels.push_back(rig.add_label(row, {{40, 30}}, {.grow = 1}));
            rig.add_label(rig.add(row, {.padding = 4}), {{25}});
        }
    }
    return labels[labels.size() / 2];
}

class FlexOneLabel : public testing::TestWithParam<BoxId (*)(FlexRig&)> {};

TEST_P(FlexOneLabel, TakesUnderATwentiethOfTheWorkAndNoMemory) {
    FlexRig rig;
    const BoxId label = GetParam()(rig);
    const std::size_t full = rig.update().total();
    EXPECT_GT(full, 3000U);
    EXPECT_EQ(rig.update().total(), 0U);

    const Rect before = rig.tree.rect(label);
    rig.set_words(label, {{50, 45}, 24});
    EXPECT_EQ(count_allocations([&] { rig.update(); }), 0U);
    EXPECT_NE(rig.tree.rect(label), before);
    EXPECT_LT(rig.tree.counters().total(), full / 20);

    rig.tree.content_changed(label);
    EXPECT_LE(rig.update().measured, 2U);
    EXPECT_LE(rig.tree.counters().arranged, 5U);

    rig.tree.invalidate();
    EXPECT_EQ(count_allocations([&] { rig.update(); }), 0U);
    EXPECT_GE(rig.tree.counters().total(), full);
}

INSTANTIATE_TEST_SUITE_P(Trees, FlexOneLabel,
                         testing::Values(add_scrolling_list, add_growing_list, add_wrapping_grid,
                                         add_nested_panels));

TEST(FlexWork, MovingOneAnchoredBoxLeavesTheOthersAlone) {
    FlexRig rig;
    Layout layout{.padding = 2, .anchor = Anchor::TopLeft};
    BoxId plate = BoxId::None;
    for (int index = 0; index < 100; ++index) {
        plate = rig.add(rig.root, layout);
        rig.add_label(plate, {{30}});
    }
    rig.update();
    rig.tree.set_layout(plate, layout);
    EXPECT_FALSE(rig.tree.update(rig.root, {800, 600}, rig));
    layout.x = 70;
    rig.tree.set_layout(plate, layout);
    EXPECT_EQ(rig.update().total(), 3U);
    EXPECT_EQ(rig.tree.rect(plate), (Rect{70, 0, 34, 14}));
}

/// Makes random layouts and edits. An extreme one mixes in absurd numbers.
class Mutator {
public:
    Mutator(std::uint64_t seed, bool is_extreme) : random_(seed), is_extreme_(is_extreme) {}

    Layout layout(int fields) {
        Layout result;
        for (int count = 0; count < fields; ++count) {
            change(result);
        }
        return result;
    }

    Words words() {
        Words result{std::vector<float>(below(5)), measured(20)};
        std::ranges::generate(result.widths, [&] { return measured(60); });
        return result;
    }

    Vec2 size() { return {measured(500), measured(400)}; }

    void edit(FlexRig& rig) {
        const std::vector<BoxId> boxes = boxes_in(rig.tree, rig.root);
        const BoxId box = boxes[below(boxes.size())];
        const BoxId other = boxes[below(1 + below(boxes.size()))];
        const std::size_t kind = below(20);
        Layout changed = rig.tree.layout(box);
        if (kind < 6) {
            rig.add_label(other, words(), layout(random_.integer(0, 3)));
            rig.tree.set_measured(other, false);
        } else if (kind == 13 || (kind < 11 && rig.tree.children(box).empty())) {
            rig.set_words(box, words());
        } else if (kind == 11 && box != rig.root) {
            rig.tree.destroy(box);
        } else if (kind == 12 && std::ranges::count(boxes_in(rig.tree, box), other) == 0) {
            rig.tree.insert(other, box, below(4));
        } else {
            change(changed);
            rig.tree.set_layout(box, kind == 14 ? layout(2) : changed);
        }
    }

    static std::vector<BoxId> boxes_in(const flex::Tree& tree, BoxId top) {
        std::vector boxes{top};
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            const auto children = tree.children(boxes[index]);
            boxes.insert(boxes.end(), children.begin(), children.end());
        }
        return boxes;
    }

private:
    std::size_t below(std::size_t count) { return random_.bits() % count; }

    float number(float most) {
        constexpr std::array absurd{1e-30F, 3.9e6F, 1e9F, std::numeric_limits<float>::max()};
        const bool is_absurd = is_extreme_ && random_.chance(0.4);
        return is_absurd ? absurd[below(absurd.size())]
                         : static_cast<float>(random_.range(0, most));
    }

    float measured(float most) {
        using Limits = std::numeric_limits<float>;
        constexpr std::array wrong{Limits::quiet_NaN(), Limits::infinity(), -1e20F};
        return is_extreme_ && random_.chance(0.1) ? wrong[below(wrong.size())] : number(most);
    }

    Length length(float most, bool may_be_negative = false) {
        const float sign = may_be_negative && random_.chance(0.3) ? -1 : 1;
        if (random_.chance(0.25)) {
            return automatic;
        }
        return random_.chance(0.4) ? percent(sign * number(most / 2)) : sign * number(most);
    }

    template <typename Enum>
    void pick(Enum& value, Enum last) {
        value = static_cast<Enum>(below(static_cast<std::size_t>(last) + 1));
    }

    void change(Layout& layout) {
        const std::array sizes{&layout.width,      &layout.height,    &layout.min_width,
                               &layout.min_height, &layout.max_width, &layout.max_height,
                               &layout.basis};
        const std::array offsets{&layout.left,         &layout.top,        &layout.right,
                                 &layout.bottom,       &layout.x,          &layout.y,
                                 &layout.margin.left,  &layout.margin.top, &layout.margin.right,
                                 &layout.margin.bottom};
        const std::array spaces{&layout.gap,         &layout.row_gap,       &layout.padding.left,
                                &layout.padding.top, &layout.padding.right, &layout.padding.bottom};
        const std::array factors{&layout.grow, &layout.shrink, &layout.aspect_ratio};
        const std::size_t kind = below(26);
        if (kind < 5) {
            *sizes[below(sizes.size())] = length(200);
        } else if (kind < 8) {
            *offsets[below(offsets.size())] = length(20, true);
        } else if (kind < 10) {
            *spaces[below(spaces.size())] = length(12);
        } else if (kind < 14) {
            *factors[below(factors.size())] = random_.chance(0.3) ? 0 : number(2);
        } else if (kind < 18) {
            pick(layout.direction, FlexDirection::ColumnReverse);
        } else if (kind < 20) {
            pick(layout.wrap, FlexWrap::WrapReverse);
        } else if (kind < 22) {
            pick(kind == 20 ? layout.justify : layout.align_content, Justify::Stretch);
        } else if (kind < 24) {
            pick(kind == 22 ? layout.align_items : layout.align_self, FlexAlign::Stretch);
        } else if (kind == 24) {
            pick(layout.overflow, Overflow::Scroll);
        } else {
            layout.position = random_.chance(0.4) ? Positioning::Absolute : Positioning::Flow;
            layout.display = random_.chance(0.3) ? Display::None : Display::Flex;
            pick(layout.anchor, random_.chance(0.3) ? Anchor::BottomRight : Anchor::None);
        }
    }

    Random random_;
    bool is_extreme_;
};

void copy_box(const FlexRig& from, BoxId box, FlexRig& to, BoxId copy) {
    to.tree.set_layout(copy, from.tree.layout(box));
    if (from.tree.is_measured(box)) {
        to.set_words(copy, from.texts.at(box));
    }
    for (const BoxId child : from.tree.children(box)) {
        copy_box(from, child, to, to.add(copy));
    }
}

void list_rects(const flex::Tree& tree, BoxId box, std::vector<Rect>& rects) {
    rects.insert(rects.end(), {tree.rect(box), tree.inner_rect(box), tree.content_rect(box)});
    for (const BoxId child : tree.children(box)) {
        if (tree.layout(child).display != Display::None) {
            list_rects(tree, child, rects);
        }
    }
}

void check_edits(std::uint64_t seed, bool is_extreme) {
    Mutator mutator(seed, is_extreme);
    FlexRig rig;
    Vec2 size = mutator.size();
    for (std::uint64_t step = 0; step < 60; ++step) {
        for (std::uint64_t edits = 0; edits <= step % 3; ++edits) {
            mutator.edit(rig);
        }
        size = step % 10 == 9 ? Vec2{size.x, mutator.size().y} : size;
        size = step % 25 == 24 ? mutator.size() : size;
        rig.update(size);
        FlexRig fresh;
        copy_box(rig, rig.root, fresh, fresh.root);
        fresh.update(size);
        std::vector<Rect> found;
        std::vector<Rect> expected;
        list_rects(rig.tree, rig.root, found);
        list_rects(fresh.tree, fresh.root, expected);
        // NaN would not be equal.
        ASSERT_TRUE(found == expected) << "seed " << seed << ", step " << step;
        ASSERT_TRUE(std::ranges::all_of(
            found, [](Rect rect) { return rect.width >= 0 && rect.height >= 0; }));
    }
}

constexpr std::uint64_t seeds = 100;

TEST(FlexEdits, GiveExactlyWhatAFreshLayoutDoes) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        check_edits(seed, false);
    }
}

TEST(FlexEdits, DoSoWithAbsurdNumbersToo) {
    for (std::uint64_t seed = 0; seed < seeds / 2; ++seed) {
        check_edits(seed, true);
    }
}

/// The work for the deepest tree that repeats a pattern, in which any doubling would compound.
std::size_t work_of_nesting(const std::vector<Layout>& pattern) {
    FlexRig rig;
    BoxId box = rig.root;
    for (std::size_t depth = 1; depth < flex::max_depth; ++depth) {
        rig.add_label(box, {{30, 30}});
        box = rig.add(box, pattern[depth % pattern.size()]);
    }
    return rig.update({8000, 6000}).total();
}

TEST(FlexWork, OrdinaryNestingIsLinear) {
    const Layout centred{.align_items = FlexAlign::Center, .padding = 1, .grow = 1};
    EXPECT_LT(work_of_nesting({column, centred, {.wrap = FlexWrap::Wrap}}), 20 * flex::max_depth);
}

TEST(FlexWork, AnyNestingIsAtWorstQuadratic) {
    constexpr std::size_t limit = 20 * flex::max_depth * flex::max_depth;
    const Layout awkward{.direction = FlexDirection::Column,
                         .wrap = FlexWrap::Wrap,
                         .align_items = FlexAlign::Start,
                         .width = percent(99),
                         .height = percent(99),
                         .aspect_ratio = 1.01F,
                         .padding = 1};
    EXPECT_LT(work_of_nesting({{.height = percent(99), .padding = 1},
                               {.aspect_ratio = 0.99F, .grow = 1, .basis = 500},
                               awkward}),
              limit);
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        Mutator mutator(seed, false);
        std::vector<Layout> pattern(1 + (seed % 3));
        std::ranges::generate(pattern, [&] { return mutator.layout(8); });
        ASSERT_LT(work_of_nesting(pattern), limit) << "seed " << seed;
    }
}

} // namespace
} // namespace karat::test
