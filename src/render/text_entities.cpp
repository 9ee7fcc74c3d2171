#include "render/text_entities.hpp"

#include "core/fail.hpp"
#include "render/pose.hpp"
#include "render/renderer.hpp"
#include "render/text_instances.hpp"

#include <cstddef>

namespace karat {

namespace {

/// A script's column view can put any byte in a flag.
bool text_flag(const Text& text, std::size_t offset) {
    return detail::bytes_of(text)[offset] != std::byte{0};
}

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
            .markup = text_flag(text, offsetof(Text, markup))};
}

} // namespace

TextEntities::TextEntities(Renderer& renderer)
    : renderer_(&renderer),
      type_(&renderer.world.impl().store.types.get(renderer.world.id<Text>())),
      query_(&renderer.world.impl().queries.get(
          renderer.world.query<const Text, const Transform2D>().id())) {}

void TextEntities::add(const Text& text, WorldTransform2D pose) {
    const TextStyle style = style_of(text);
    require_text_style(style);
    require_enum(text.blend, BlendMode::Replace, "blend mode");
    SharedLayout layout =
        renderer_->typesetter.layout(renderer_->world.values().text(text.text), style);
    pose.position = apply_to_point(pose, box_offset(*layout, style.align, style.vertical_align));
    labels_.push_back({std::move(layout),
                       paint_of(style),
                       pose,
                       text.layer,
                       {Textures::glyphs, text.blend, text.material}});
}

void TextEntities::begin_frame(float alpha) {
    labels_.clear();
    for (const Table* table : query_->tables) {
        const PoseColumn poses(renderer_->world.impl(), *table);
        const Column& column = *table->find(*type_);
        for (std::uint32_t row = 0; row < table->size(); ++row) {
            const Text& text = column.as<Text>()[row];
            if (text.text == String() || !text_flag(text, offsetof(Text, visible))) {
                continue;
            }
            try {
                add(text, poses.at(row, alpha));
            } catch (const Error& error) {
                const std::uint64_t id = table->entities()[row].id;
                renderer_->problems.report(id, [&] {
                    ErrorInfo info = error.info();
                    info.message =
                        fmt::format("the text on entity {}v{} is not drawn: {}", handle_index(id),
                                    handle_generation(id), info.message);
                    return Error(std::move(info));
                });
            }
        }
    }
}

void TextEntities::collect(const View& view, float /*alpha*/, std::vector<Instance>& instances,
                           std::vector<Batch>& batches) {
    if (labels_.empty()) {
        return;
    }
    const TextTarget target{view, view.bounds(), renderer_->glyphs, instances};
    const std::size_t earlier = batches.size();
    for (const Label& label : labels_) {
        const auto first = static_cast<std::uint32_t>(instances.size());
        if (view.sees(label.layer)) {
            append_text(target, *label.layout, label.paint, label.pose);
        }
        const auto count = static_cast<std::uint32_t>(instances.size()) - first;
        if (batches.size() > earlier && batches.back().layer == label.layer &&
            batches.back().material == label.material) {
            batches.back().count += count;
        } else if (count > 0) {
            batches.push_back({.layer = label.layer,
                               .material = label.material,
                               .first = first,
                               .count = count,
                               .rank = Rank::OverSprites});
        }
    }
}

} // namespace karat
