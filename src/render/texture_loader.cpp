#include "render/texture_loader.hpp"

#include "assets/registry.hpp"
#include "render/textures.hpp"

namespace karat {

namespace {

class TextureAsset final : public AssetData {
public:
    TextureAsset(Textures& textures, Image image)
        : textures_(&textures), size_{image.width, image.height}, image_(std::move(image)) {}

    bool activate(Activation& activation) override {
        texture_ = {activation.asset.id};
        textures_->install(activation.registry.entry(activation.asset).path, image_);
        activation.upload_budget -= std::ssize(std::as_bytes(std::span(image_.pixels)));
        image_ = {};
        return true;
    }
    void deactivate() override { textures_->uninstall(texture_); }
    [[nodiscard]] std::vector<Fact> describe() const override {
        return {{"width", size_.width}, {"height", size_.height}};
    }

private:
    Textures* textures_;
    Texture texture_;
    Size size_;
    Image image_;
};

} // namespace

Loader texture_loader(Textures& textures) {
    return {.kind = std::string(texture_kind),
            .suffixes = {".png", ".jpg", ".jpeg"},
            .parse =
                [&textures](LoadContext& context) {
                    return std::make_unique<TextureAsset>(
                        textures, decode_image(context.bytes(), context.file()));
                },
            .fallback =
                [&textures] { return std::make_unique<TextureAsset>(textures, chequerboard()); }};
}

} // namespace karat
