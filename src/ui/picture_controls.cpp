// Images and nine-slices.
#include "render/renderer.hpp"
#include "ui/controls.hpp"
#include "ui/painter.hpp"
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

namespace karat::ui {

namespace {

/// It keeps its picture's shape, as large as fits in the middle of its box.
class ImageControl final : public Control {
public:
    [[nodiscard]] bool is_measured() const override { return true; }
    flex::ContentWidths widths() override {
        const Vec2 texels = size();
        const Length height = def.layout.height;
        const bool follows_height = height.unit == LengthUnit::Pixels && texels.y > 0;
        const float width = texels.x * (follows_height ? height.value / texels.y : 1);
        return {width * tree->scale(), width * tree->scale()};
    }
    float height(float width) override {
        const Vec2 texels = size();
        if (texels.x == 0) {
            return 0;
        }
        // A column that stretches it across does not enlarge it.
        const bool has_width = def.layout.width.unit != LengthUnit::Auto;
        return texels.y *
               (has_width ? width / texels.x : std::min(width / texels.x, tree->scale()));
    }

    void paint(Painter& painter, const Look& look, Rect content) override {
        const Vec2 texels = size();
        if (texels.x > 0 && texels.y > 0) {
            const Vec2 shown =
                texels * std::min(content.width / texels.x, content.height / texels.y);
            painter.picture(def.texture, def.source,
                            {content.x + ((content.width - shown.x) / 2),
                             content.y + ((content.height - shown.y) / 2), shown.x, shown.y},
                            highlighted(color_or({}), look.highlight));
        }
    }

private:
    [[nodiscard]] Vec2 size() const {
        return def.texture != Texture() ? picture_size(*this) : Vec2();
    }
};

class NineSliceControl final : public Control {
public:
    void paint_under(Painter& painter, const Look& look, Rect area) override {
        Control::paint_under(painter, look, area);
        if (def.texture != Texture()) {
            painter.nine_slice({.texture = def.texture,
                                .source = def.source,
                                .center = def.slice_center,
                                .scale = def.slice_scale * tree->scale(),
                                .tint = highlighted(color_or({}), look.highlight)},
                               area);
        }
    }
};

} // namespace

Vec2 picture_size(const Control& control) {
    if (has_area(control.def.source)) {
        return {control.def.source.width, control.def.source.height};
    }
    const TextureEntry& entry = control.tree->renderer.textures.for_drawing(control.def.texture);
    const Size size = entry.is_loading ? Size() : entry.size;
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

std::unique_ptr<Control> make_image() {
    return std::make_unique<ImageControl>();
}

std::unique_ptr<Control> make_nine_slice() {
    return std::make_unique<NineSliceControl>();
}

} // namespace karat::ui
