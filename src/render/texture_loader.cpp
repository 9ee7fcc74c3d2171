#include "render/texture_loader.hpp"

#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "image/container.hpp"
#include "image/dds.hpp"

#include <algorithm>

namespace karat {

namespace {

constexpr auto suffixes = std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".dds"});

class TextureAsset final : public AssetData {
public:
    /// With no facts, it is a fallback.
    TextureAsset(Textures& textures, Texels texels, std::vector<Fact> facts)
        : textures_(&textures), texels_(std::move(texels)), facts_(std::move(facts)) {}

    bool activate(Activation& activation) override {
        const bool is_fallback = facts_.empty();
        const Texture texture{activation.asset.id};
        asset_ = activation.asset;
        if (is_fallback && textures_->is_created(texture)) {
            return true;
        }
        const std::string& path = activation.registry.entry(asset_).path;
        require_free_for_asset(*textures_, path);
        if (!upload_) {
            upload_.emplace(textures_->gpu, path, std::move(texels_),
                            is_fallback ? chequerboard_def : textures_->wanted_def(texture));
        }
        if (!textures_->send(*upload_, activation.upload_budget)) {
            return false;
        }
        TextureEntry entry = upload_->take();
        upload_.reset();
        entry.is_fallback = is_fallback;
        textures_->install(std::move(entry), asset_);
        return true;
    }

    void deactivate() override {
        if (asset_) {
            textures_->uninstall(asset_);
        }
    }

    [[nodiscard]] std::vector<Fact> describe() const override { return facts_; }

private:
    Textures* textures_;
    Texels texels_;
    std::vector<Fact> facts_;
    Asset asset_;
    std::optional<TextureUpload> upload_;
};

std::unique_ptr<AssetData> parse_dds_file(Textures& textures, LoadContext& context) {
    const Dds dds = parse_dds(context.bytes(), context.file());
    Texels texels = Texels::from_dds(dds, textures.gpu.capabilities());
    std::vector<Fact> facts{{"format", "DDS " + std::string(dds.layout.name)},
                            {"width", dds.size.width},
                            {"height", dds.size.height},
                            {"mip_levels", texels.level_count()},
                            {"compressed_on_gpu", texels.blocks.empty() ? 0 : 1}};
    return std::make_unique<TextureAsset>(textures, std::move(texels), std::move(facts));
}

std::vector<Fact> facts_of(const ImageHeader& header) {
    std::vector<Fact> facts{{"format", header.is_png ? "PNG" : "JPEG"},
                            {"width", header.size.width},
                            {"height", header.size.height},
                            {"bit_depth", header.bit_depth}};
    if (header.is_png) {
        facts.push_back({"colour_type", header.png_colour_type});
        facts.push_back({"interlaced", header.is_progressive ? 1 : 0});
    } else {
        const std::int32_t count = header.jpeg_channels;
        const std::string_view colours = count == 4 ? "CMYK" : "RGB";
        facts.push_back({"channels", std::string(count == 1 ? "grey" : colours)});
        facts.push_back({"progressive", header.is_progressive ? 1 : 0});
    }
    return facts;
}

std::unique_ptr<AssetData> parse(Textures& textures, LoadContext& context) {
    if (is_dds(context.bytes())) {
        return parse_dds_file(textures, context);
    }
    std::vector<Fact> facts = facts_of(inspect_image(context.bytes(), context.file()));
    const bool mipmaps = textures.wanted_def({asset_named(context.path()).id}).mipmaps;
    return std::make_unique<TextureAsset>(
        textures, Texels::from_image(decode_image(context.bytes(), context.file()), mipmaps),
        std::move(facts));
}

} // namespace

Loader texture_loader(Textures& textures) {
    return {.kind = std::string(texture_kind),
            .suffixes = {suffixes.begin(), suffixes.end()},
            .parse = [&textures](LoadContext& context) { return parse(textures, context); },
            .fallback =
                [&textures] {
                    return std::make_unique<TextureAsset>(
                        textures, Texels::from_image(chequerboard(), false), std::vector<Fact>());
                }};
}

bool has_image_suffix(std::string_view path) {
    return std::ranges::any_of(suffixes,
                               [&](std::string_view suffix) { return has_suffix(path, suffix); });
}

void require_free_for_asset(const Textures& textures, std::string_view name) {
    if (textures.is_created({asset_named(name).id})) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("'{}' cannot be loaded, because the game made a texture of that name",
                         name),
             "give create_texture another name");
    }
}

} // namespace karat
