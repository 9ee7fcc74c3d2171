#include "render/draw_queue.hpp"

#include "render/textures.hpp"

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

static_assert(static_cast<int>(TextAlign::Right) == static_cast<int>(LineAlign::Right));

/// Moves a point onto the nearest corner of the view's pixels, where glyphs are sharp.
Vec2 snap_to_pixel(Vec2 point, const View& view) {
    const Vec2 pixel = apply_to_point(view.to_pixels, point);
    return apply_to_point(inverse(view.to_pixels), {std::round(pixel.x), std::round(pixel.y)});
}

/// Appends the instances that may show within `bounds`, and returns whether all lie inside it.
bool append_visible(std::span<const Instance> candidates, const Bounds& bounds,
                    std::vector<Instance>& instances) {
    bool all_inside = true;
    for (const Instance& instance : candidates) {
        const Bounds reach =
            parallelogram_bounds(instance.corner, instance.top_edge, instance.left_edge);
        if (bounds.overlaps(reach)) {
            instances.push_back(instance);
            all_inside = all_inside && bounds.contains(reach);
        }
    }
    return all_inside;
}

} // namespace

QueuedTarget& DrawQueue::touch_target() {
    const auto found = std::ranges::find(targets_, state.target, &QueuedTarget::target);
    return found != targets_.end() ? *found : targets_.emplace_back(QueuedTarget{state.target});
}

DrawQueue::Run& DrawQueue::run_for(std::int32_t layer, Material material, bool is_text,
                                   bool any_texture) {
    const std::size_t next = is_text ? texts_.size() : instances_.size();
    if (!runs_.empty() && !is_text) {
        Run& last = runs_.back();
        if (!last.is_text && last.batch.layer == layer && last.batch.material == material &&
            last.any_texture == any_texture && last.canvas == state.canvas() &&
            last.clip == state.clip && last.batch.first + last.batch.count == next) {
            return last;
        }
    }
    touch_target();
    const auto sequence = runs_.empty() ? 0 : runs_.back().sequence + 1;
    return runs_.emplace_back(Run{state.canvas(),
                                  {layer, material, static_cast<std::uint32_t>(next), 0},
                                  is_text,
                                  any_texture,
                                  sequence,
                                  state.clip});
}

void DrawQueue::push(const Instance& instance, std::int32_t layer, Material material) {
    ++run_for(layer, material, false, false).batch.count;
    instances_.push_back(instance);
}

void DrawQueue::push_shape(const Instance& instance) {
    ++run_for(state.layer, {Textures::white, state.blend, state.material}, false, true).batch.count;
    instances_.push_back(instance);
}

void DrawQueue::push_text(std::string_view text, Vec2 position, const TextStyle& style) {
    run_for(state.layer, {Textures::glyphs, state.blend, state.material}, true, false);
    texts_.push_back({characters_.size(), text.size(), position, style});
    characters_ += text;
}

void DrawQueue::clear_target(Color color) {
    std::erase_if(runs_, [&](const Run& run) { return run.canvas.target == state.target; });
    touch_target().clear = color;
}

void DrawQueue::sort() {
    // Not stable_sort, which allocates.
    std::ranges::sort(runs_, {},
                      [](const Run& run) { return std::pair(run.batch.layer, run.sequence); });
}

void DrawQueue::lay_out(const Text& text, const View& view, GlyphCache& glyphs) {
    const std::int32_t raster_size = GlyphCache::raster_size(text.style.size * view.scale());
    const auto align = static_cast<LineAlign>(static_cast<int>(text.style.align) % 3);
    const std::string_view characters =
        std::string_view(characters_).substr(text.start, text.length);
    const Vec2 box = glyphs.layout(characters, raster_size, align, quads_);

    // Within rounding of the wanted size, a texel for each pixel is sharper than the exact size.
    const float exact = text.style.size / static_cast<float>(raster_size);
    const bool is_close =
        std::abs((text.style.size * view.scale()) - static_cast<float>(raster_size)) <= 0.5F;
    const float unit = is_close ? 1 / view.scale() : exact;
    const float shift = box.x * unit * 0.5F * static_cast<float>(align);
    const Vec2 origin = snap_to_pixel(text.position - Vec2{shift, 0}, view);

    glyph_instances_.clear();
    for (const auto& [area, texels] : quads_) {
        glyph_instances_.push_back(
            {.top_edge = {area.width * unit, 0},
             .left_edge = {0, area.height * unit},
             .source = {static_cast<float>(texels.x), static_cast<float>(texels.y),
                        static_cast<float>(texels.x + texels.width),
                        static_cast<float>(texels.y + texels.height)},
             .corner = origin + (Vec2{area.x, area.y} * unit),
             .color = text.style.color});
    }
}

void DrawQueue::collect(const View& view, GlyphCache& glyphs, std::vector<Instance>& instances,
                        std::vector<Batch>& batches) {
    const Bounds bounds = view.bounds().grown(1 / view.scale());
    bool last_takes_any_texture = false;
    for (const Run& run : runs_) {
        if (run.canvas != view.canvas || !view.sees(run.batch.layer)) {
            continue;
        }
        const PixelRect clip = run.clip ? view.pixels_of(*run.clip) : view.viewport;
        if (clip.width <= 0 || clip.height <= 0) {
            continue;
        }
        if (run.is_text) {
            lay_out(texts_[run.batch.first], view, glyphs);
        }
        const auto first = static_cast<std::uint32_t>(instances.size());
        const bool all_inside = append_visible(
            run.is_text ? std::span(glyph_instances_)
                        : std::span(instances_).subspan(run.batch.first, run.batch.count),
            run.clip ? view.bounds_of(clip) : bounds, instances);
        Batch batch{run.batch.layer, run.batch.material, first,
                    static_cast<std::uint32_t>(instances.size()) - first};
        // A clip costs a draw call, so it is left out where it would cut nothing.
        if (run.clip && (!all_inside || view.to_pixels.x_axis.y != 0)) {
            batch.clip = clip;
        }
        if (batch.count == 0) {
            continue;
        }
        // Neighbours that share a material are merged into one draw later. A surface's own
        // texture is not shared, since batches that use it are left out.
        if (!batches.empty() && run.any_texture &&
            batches.back().material.texture != view.surface.target) {
            batch.material.texture = batches.back().material.texture;
        } else if (last_takes_any_texture && batch.material.texture != view.surface.target) {
            batches.back().material.texture = batch.material.texture;
        }
        last_takes_any_texture = run.any_texture && batch.material.texture == Textures::white;
        batches.push_back(batch);
    }
}

void DrawQueue::reset() {
    instances_.clear();
    texts_.clear();
    characters_.clear();
    runs_.clear();
    targets_.clear();
    state = {};
}

} // namespace karat
