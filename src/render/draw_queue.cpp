#include "render/draw_queue.hpp"

#include "render/text_instances.hpp"
#include "render/textures.hpp"

#include <algorithm>

namespace karat {

namespace {

Bounds bounds_of_instance(const Instance& instance) {
    return parallelogram_bounds(instance.corner, instance.top_edge, instance.left_edge);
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

void DrawQueue::push_text(SharedLayout layout, Vec2 position, const TextPaint& paint) {
    run_for(state.layer, {Textures::glyphs, state.blend, state.material}, true, false);
    texts_.push_back({std::move(layout), position, paint});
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

void DrawQueue::append_run(const Run& run, const View& view, const Bounds& bounds,
                           GlyphCache& glyphs, std::vector<Instance>& instances) const {
    if (run.is_text) {
        const auto& [layout, position, paint] = texts_[run.batch.first];
        append_text({view, bounds, glyphs, instances}, *layout, paint, {.position = position});
        return;
    }
    for (const Instance& instance :
         std::span(instances_).subspan(run.batch.first, run.batch.count)) {
        if (bounds.overlaps(bounds_of_instance(instance))) {
            instances.push_back(instance);
        }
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
        const Bounds visible = run.clip ? view.bounds_of(clip) : bounds;
        const auto first = static_cast<std::uint32_t>(instances.size());
        append_run(run, view, visible, glyphs, instances);
        Batch batch{run.batch.layer, run.batch.material, first,
                    static_cast<std::uint32_t>(instances.size()) - first};
        // A clip costs a draw call, so it is left out where it would cut nothing.
        const auto is_cut = [&](const Instance& instance) {
            return view.to_pixels.x_axis.y != 0 || !visible.contains(bounds_of_instance(instance));
        };
        if (run.clip && std::ranges::any_of(std::span(instances).subspan(first), is_cut)) {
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
    runs_.clear();
    targets_.clear();
    state = {};
}

} // namespace karat
