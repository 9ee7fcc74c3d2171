// A retained tree of boxes. `update` lays out again only what a change can have moved.
#pragma once

#include <karat/geometry.hpp>
#include <karat/ui_layout.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>

namespace karat::flex {

/// The most boxes on a path from a root to a leaf.
constexpr std::size_t max_depth = 128;
/// Pixels. Longer lengths and farther positions are cut to this.
constexpr float max_length = 4'000'000;

/// Names a box until it is destroyed, after which the number is used again.
enum class BoxId : std::uint32_t { None = std::numeric_limits<std::uint32_t>::max() };

struct ContentWidths {
    float min = 0; ///< With every possible line break taken.
    float max = 0; ///< With none taken.
};

/// Measures what leaves hold, such as text, without their padding. Answers are kept until
/// `Tree::content_changed`. It must not change the tree.
class Measurer {
public:
    virtual ~Measurer() = default;
    virtual ContentWidths widths(BoxId box) = 0;
    /// Content that was given its `max` width gets at least that here, never a rounded-down one.
    virtual float height(BoxId box, float width) = 0;
};

/// The work of the last `update`.
struct Counters {
    std::size_t measured = 0; ///< Calls of the Measurer.
    std::size_t sized = 0;    ///< Times that a parent worked out a size for a child.
    std::size_t arranged = 0; ///< Boxes whose insides were laid out.

    [[nodiscard]] std::size_t total() const { return measured + sized + arranged; }
};

/// Throws InvalidArgument, naming the field, for NaN, a bad enum, or a negative size or factor.
void check_layout(const Layout& layout);

struct Boxes;

/// Holds any number of roots. Using a destroyed box throws StaleHandle.
class Tree {
public:
    static constexpr std::size_t at_end = std::numeric_limits<std::size_t>::max();

    Tree();
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;
    ~Tree();

    /// A box with no parent. Ids are small and dense, so they can index an array.
    BoxId create(const Layout& layout = {});
    /// Destroys a box and all that it holds.
    void destroy(BoxId box);
    /// Moves `child` from wherever it is to `index` among the parent's other children. Throws, and
    /// changes nothing, if that would make a cycle or pass `max_depth`.
    void insert(BoxId parent, BoxId child, std::size_t index = at_end);
    /// Makes a box a root.
    void detach(BoxId box);
    [[nodiscard]] BoxId parent(BoxId box) const;
    [[nodiscard]] std::span<const BoxId> children(BoxId box) const;

    [[nodiscard]] const Layout& layout(BoxId box) const;
    /// Setting the layout that it already has costs no work in `update`.
    void set_layout(BoxId box, const Layout& layout);
    /// Whether the Measurer gives the size of the box's content, in place of its children. Any
    /// children are still laid out inside it.
    void set_measured(BoxId box, bool is_measured);
    [[nodiscard]] bool is_measured(BoxId box) const;
    /// Says that the Measurer may now answer differently for this box.
    void content_changed(BoxId box);
    /// Forgets every result, as when the fonts change.
    void invalidate();

    /// Lays out a root at exactly this size, whatever its own layout says of its size and place.
    /// Returns whether there was anything to do.
    bool update(BoxId root, Vec2 size, Measurer& measurer);

    // The results of the last `update`, in multiples of 1/64 pixel. They mean nothing for a box
    // that is, or is inside, one with Display::None.

    /// From the top left corner of its parent, before any scrolling.
    [[nodiscard]] Rect rect(BoxId box) const;
    /// What is inside its padding, from its own top left corner.
    [[nodiscard]] Rect inner_rect(BoxId box) const;
    /// The box and all that overflows it, from its own corner: what scrolling can show. `x` and
    /// `y` are negative where content overflows to the left or upward.
    [[nodiscard]] Rect content_rect(BoxId box) const;
    [[nodiscard]] const Counters& counters() const;
    [[nodiscard]] std::size_t memory_size() const;

private:
    std::unique_ptr<Boxes> boxes_;
};

} // namespace karat::flex
