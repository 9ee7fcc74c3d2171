#include "render/text_entities.hpp"

#include "core/fail.hpp"
#include "render/pose.hpp"
#include "render/renderer.hpp"
#include "render/text_instances.hpp"

#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

namespace karat {

namespace {

TextStyle style_of(const Text& text) {
    return {.size = text.size,
            .color = text.color,
            .align = text.align,
            .vertical_align = text.vertical_align,
            .font = text.font,
            .width = text.width,
            .line_spacing = text.line_spacing,
            .letter_spacing = text.letter_spacing,
            .max_lines = text.max_lines,
            .direction = text.direction,
            .outline = text.outline,
            .outline_color = text.outline_color,
            .shadow = text.shadow,
            .shadow_color = text.shadow_color,
            .markup = flag_at(text.markup)};
}

} // namespace

TextEntities::TextEntities(Renderer& renderer)
    : renderer_(&renderer),
      type_(&renderer.world.impl().store.types.get(renderer.world.id<Text>())),
      query_(&renderer.world.impl().queries.get(
          renderer.world.query<const Text, const Transform2D, Without<Hidden>>().id())) {}

void TextEntities::lay_out(Label& label, const Text& text, Entity entity) {
    label = {};
    const TextStyle style = style_of(text);
    try {
        require_text_style(style);
        require_enum(text.blend, BlendMode::Replace, "blend mode");
        label.layout =
            renderer_->typesetter.layout(renderer_->world.values().text(text.text), style);
        label.box_corner = box_offset(*label.layout, style.align, style.vertical_align);
        label.ink = ink_limits(*label.layout, paint_of(style));
    } catch (const Error& error) {
        renderer_->problems.report(entity.id, [&] {
            ErrorInfo info = error.info();
            info.message =
                fmt::format("the text on entity {}v{} is not drawn: {}", handle_index(entity.id),
                            handle_generation(entity.id), info.message);
            return Error(std::move(info));
        });
    }
    std::ranges::copy(detail::bytes_of(text), label.source.begin());
}

void TextEntities::begin_frame(float alpha) {
    const std::uint64_t font_version = renderer_->typesetter.font_version();
    if (std::exchange(font_version_, font_version) != font_version) {
        labels_.clear();
    }
    std::size_t count = 0;
    for (const Table* table : query_->tables) {
        const PoseColumn poses(renderer_->world.impl(), *table);
        const Column& column = *table->find(*type_);
        for (std::uint32_t row = 0; row < table->size(); ++row) {
            const Text& text = column.as<Text>()[row];
            if (text.text == String() || !flag_at(text.visible)) {
                continue;
            }
            Label& label = count < labels_.size() ? labels_[count] : labels_.emplace_back();
            ++count;
            if (std::memcmp(label.source.data(), detail::bytes_of(text).data(), sizeof text) != 0) {
                lay_out(label, text, table->entities()[row]);
            }
            label.pose = poses.at(row, alpha);
            label.pose.position = apply_to_point(label.pose, label.box_corner);
            label.bounds = parallelogram_bounds(
                apply_to_point(label.pose, {label.ink.x, label.ink.y}),
                label.pose.x_axis * label.ink.width, label.pose.y_axis * label.ink.height);
        }
    }
    labels_.resize(count);
}

void TextEntities::collect(const View& view, float /*alpha*/, std::vector<Instance>& instances,
                           std::vector<Batch>& batches) {
    const TextTarget target{view, view.bounds(), renderer_->glyphs, instances};
    const std::size_t earlier = batches.size();
    for (const Label& label : labels_) {
        if (!target.visible.overlaps(label.bounds) || !label.layout) {
            continue;
        }
        const auto text = std::bit_cast<Text>(label.source);
        const Material material{Textures::glyphs, text.blend, text.material};
        const auto first = static_cast<std::uint32_t>(instances.size());
        if (view.sees(text.layer)) {
            append_text(target, *label.layout, paint_of(style_of(text)), label.pose);
        }
        const auto count = static_cast<std::uint32_t>(instances.size()) - first;
        if (batches.size() > earlier && batches.back().layer == text.layer &&
            batches.back().material == material) {
            batches.back().count += count;
        } else if (count > 0) {
            batches.push_back({.layer = text.layer,
                               .material = material,
                               .first = first,
                               .count = count,
                               .rank = Rank::OverSprites});
        }
    }
}

} // namespace karat
