// Sheets that the game packs itself, and that own their pages.
#include "assets/mount.hpp"
#include "assets/registry.hpp"
#include "render/texture_loader.hpp"
#include "sheets/checks.hpp"
#include "sheets/packer.hpp"
#include "sheets/sources.hpp"

#include <deque>

namespace karat {

namespace {

class Atlas final : public SheetData {
public:
    Atlas(PackedAtlas packed, Textures& textures)
        : textures_(&textures), page_numbers_(std::move(packed.page_numbers)) {
        frames = std::move(packed.frames);
        const bool mipmaps = textures.wanted_def({}).mipmaps;
        for (Image& page : packed.pages) {
            texels_.push_back(Texels::from_image(std::move(page), mipmaps));
        }
    }

    bool activate(Activation& activation) override {
        asset_ = activation.asset;
        const std::string& path = activation.registry.entry(asset_).path;
        while (uploads_.empty() || textures_->send(uploads_.back(), activation.upload_budget)) {
            if (uploads_.size() == texels_.size()) {
                install_pages();
                return SheetData::activate(activation);
            }
            const std::string name = fmt::format("{}#{}", path, uploads_.size());
            require_free_for_asset(*textures_, name);
            pages_.push_back({asset_named(name).id});
            uploads_.emplace_back(textures_->gpu, name, std::move(texels_[uploads_.size()]),
                                  textures_->wanted_def(pages_.back()));
        }
        return false;
    }

    void deactivate() override { textures_->uninstall(asset_); }

private:
    void install_pages() {
        // All at once, so that a reload that fails leaves the earlier pages whole.
        textures_->uninstall(asset_);
        for (TextureUpload& upload : uploads_) {
            textures_->install(upload.take(), asset_);
        }
        uploads_.clear();
        for (std::size_t index = 0; index < frames.size(); ++index) {
            frames[index].texture = pages_[page_numbers_[index]];
        }
    }

    Textures* textures_;
    Asset asset_;
    std::vector<std::size_t> page_numbers_;
    std::vector<Texels> texels_;
    std::vector<Texture> pages_;
    std::deque<TextureUpload> uploads_;
};

/// The images in and below a folder, or else the path itself.
std::vector<std::string> images_at(const FileSystem& files, const std::string& path) {
    std::vector<std::string> inside = files.list(path);
    if (inside.empty()) {
        return {path};
    }
    std::erase_if(inside, [](const std::string& file) { return !has_image_suffix(file); });
    return inside;
}

AtlasDef read_def(Node root) {
    root.allow_only({"version", "images", "page_size", "padding", "extrude", "trim"});
    if (const std::int32_t version = root["version"].int32_or(1); version > 1) {
        root["version"].fail(fmt::format("is {}, and this Karat reads version 1", version),
                             "update Karat");
    }
    const AtlasDef usual;
    return {.page_size = root["page_size"].int32_or(usual.page_size),
            .padding = root["padding"].int32_or(usual.padding),
            .extrude = root["extrude"].int32_or(usual.extrude),
            .trim = root["trim"].boolean_or(usual.trim)};
}

} // namespace

std::unique_ptr<SheetData> read_atlas(LoadContext& context, Textures& textures) {
    const Node root = context.document().root();
    Packer packer(read_def(root));
    for (const Node item : root["images"].require(ConfigType::List).children()) {
        const std::string listed = context.resolve(item.text());
        for (const std::string& path : images_at(context.files, listed)) {
            // Named as seen from the atlas's own folder.
            std::string name =
                normal_path(fmt::format("{}/{}", item.text(), path.substr(listed.size())));
            packer.add(std::move(name),
                       decode_image(context.read_part(path), context.files.locate(path).name));
        }
    }
    return std::make_unique<Atlas>(std::move(packer).pack(), textures);
}

std::unique_ptr<SheetData> make_atlas(std::span<const NamedImage> images, const AtlasDef& def,
                                      Textures& textures) {
    Packer packer(def);
    for (const auto& [name, image] : images) {
        packer.add(name, image);
    }
    return std::make_unique<Atlas>(std::move(packer).pack(), textures);
}

std::unique_ptr<SheetData> make_atlas(const FileSystem& files, std::span<const std::string> paths,
                                      const AtlasDef& def, Textures& textures) {
    Packer packer(def);
    for (const std::string& listed : paths) {
        for (const std::string& path : images_at(files, normal_path(listed))) {
            packer.add(path, decode_image(files.read(path), files.locate(path).name));
        }
    }
    return std::make_unique<Atlas>(std::move(packer).pack(), textures);
}

} // namespace karat
