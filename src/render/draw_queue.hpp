// The immediate calls of one frame, as runs of instances in the order in which they were made.
#pragma once

#include "render/instance.hpp"
#include "render/view.hpp"
#include "text/glyph_cache.hpp"
#include "text/text_layout.hpp"

#include <karat/draw.hpp>

#include <optional>
#include <vector>

namespace karat {

/// What Draw's setters set.
struct DrawState {
    std::int32_t layer = 0;
    BlendMode blend = BlendMode::Alpha;
    Asset material;
    Space space = Space::World;
    Texture target;
    /// In the coordinates of the calls. With no area, nothing is drawn.
    std::optional<Rect> clip;

    [[nodiscard]] Canvas canvas() const {
        return {target, target == Texture() ? space : Space::Screen};
    }
};

/// A render target, or the screen, that immediate calls touch in this frame.
struct QueuedTarget {
    Texture target;
    std::optional<Color> clear;
};

class DrawQueue {
public:
    void push(const Instance& instance, std::int32_t layer, Material material);
    void push_shape(const Instance& instance);
    /// Draws a layout with the top left of its box at `position`, and keeps it for the frame.
    void push_text(SharedLayout layout, Vec2 position, const TextPaint& paint);
    /// Drops what this frame has queued for the current target.
    void clear_target(Color color);

    /// Orders the calls by layer. Call it once, after the frame's last call.
    void sort();
    /// Appends what a view sees, culled and in drawing order. Text is rasterised for its pixels.
    void collect(const View& view, GlyphCache& glyphs, std::vector<Instance>& instances,
                 std::vector<Batch>& batches);
    /// In the order of first use.
    [[nodiscard]] const std::vector<QueuedTarget>& targets() const { return targets_; }
    void reset();

    DrawState state;

private:
    struct QueuedText {
        SharedLayout layout;
        Vec2 position;
        TextPaint paint;
    };
    struct Run {
        Canvas canvas;
        /// For text, `first` is an index of `texts_`.
        Batch batch;
        bool is_text;
        /// Shapes read no texture, so they can join a batch of any.
        bool any_texture;
        std::uint32_t sequence;
        std::optional<Rect> clip;
    };

    Run& run_for(std::int32_t layer, Material material, bool is_text, bool any_texture);
    QueuedTarget& touch_target();
    /// Appends the instances of a run that may show within `bounds`.
    void append_run(const Run& run, const View& view, const Bounds& bounds, GlyphCache& glyphs,
                    std::vector<Instance>& instances) const;

    std::vector<Instance> instances_;
    std::vector<QueuedText> texts_;
    std::vector<Run> runs_;
    std::vector<QueuedTarget> targets_;
};

} // namespace karat
