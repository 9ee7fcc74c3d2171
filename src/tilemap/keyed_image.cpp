#include "tilemap/keyed_image.hpp"

#include "assets/registry.hpp"
#include "render/texture_loader.hpp"
#include "tilemap/element.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace karat::tilemap {

namespace {

class KeyedImage final : public AssetData {
public:
    KeyedImage(Textures& textures, Image image)
        : textures_(&textures), texels_(Texels::from_image(std::move(image), false)) {}

    bool activate(Activation& activation) override {
        asset_ = activation.asset;
        if (!upload_) {
            upload_.emplace(textures_->gpu, activation.registry.entry(asset_).path,
                            std::move(texels_), textures_->wanted_def({asset_.id}));
        }
        const bool is_done = textures_->send(*upload_, activation.upload_budget);
        if (is_done) {
            textures_->install(upload_->take(), asset_);
            upload_.reset();
        }
        return is_done;
    }
    void deactivate() override { textures_->uninstall(asset_); }

private:
    Textures* textures_;
    Texels texels_;
    Asset asset_;
    std::optional<TextureUpload> upload_;
};

Image read_keyed(LoadContext& context) {
    const std::string& path = context.path();
    const std::size_t mark = path.rfind('#');
    const std::optional<Color> key = parse_color(path.substr(mark + 1));
    if (mark == std::string::npos || !key) {
        context.fail("its path does not end in a colour, such as #ff00ff");
    }
    const std::string file = path.substr(0, mark);
    Image image = decode_image(context.read_part(file), context.files.locate(file).name);
    std::ranges::replace(image.pixels, *key, Color{0, 0, 0, 0});
    return image;
}

} // namespace

std::string keyed_image_path(std::string_view path, Color key) {
    return fmt::format("{}#{:02x}{:02x}{:02x}", path, key.r, key.g, key.b);
}

Loader keyed_image_loader(Textures& textures) {
    return {.kind = std::string(keyed_image_kind),
            .parse =
                [&textures](LoadContext& context) {
                    return std::make_unique<KeyedImage>(textures, read_keyed(context));
                },
            .fallback = texture_loader(textures).fallback};
}

} // namespace karat::tilemap
