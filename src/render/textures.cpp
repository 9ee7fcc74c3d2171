#include "render/textures.hpp"

#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "core/hash.hpp"
#include "image/pixels.hpp"
#include "render/texture_loader.hpp"
#include "text/glyph_cache.hpp"

#include <utility>

namespace karat {

Image chequerboard() {
    constexpr std::int32_t side = 64;
    constexpr std::int32_t square = 8;
    Image image{side, side, {}};
    for (std::int32_t y = 0; y < side; ++y) {
        for (std::int32_t x = 0; x < side; ++x) {
            image.pixels.push_back(rgb(((x / square) + (y / square)) % 2 == 0 ? 0xFF00FF : 0));
        }
    }
    return image;
}

namespace {

std::size_t area(Size size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

void require_pixels(const Image& image, Size size, std::string_view name) {
    if (Size{image.width, image.height} != size || image.pixels.size() != area(size)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the texture '{}' is {} by {}, but its image is {} by {} with {} pixels",
                         name, size.width, size.height, image.width, image.height,
                         image.pixels.size()));
    }
}

Error stale_texture(Texture texture) {
    return Error(
        {.code = ErrorCode::StaleHandle,
         .message = texture.id == 0 ? "the texture handle is null"
                                    : fmt::format("texture {:#x} was destroyed, or was "
                                                  "never made in this game",
                                                  texture.id),
         .hint = "use a handle from load_texture or create_texture, until it is destroyed"});
}

} // namespace

Textures::Textures(GpuProvider& gpu, AssetRegistry& assets)
    : gpu_(&gpu), problems_(&assets.problems), assets_(&assets),
      white_(make("white", {1, 1, {Color()}}, {})),
      missing_(make("missing", chequerboard(), {.filter = Filter::Nearest, .wrap = Wrap::Repeat})),
      glyphs_(allocate("glyphs", {1, 1}, {}, false)) {
    assets.add_loader(texture_loader(*this));
}

Texture Textures::load(std::string_view path, const TextureDef& def) {
    const Asset asset = assets_->request(path, texture_kind);
    const Texture texture{asset.id};
    wanted_defs_[texture.id] = def;
    assets_->wait(asset);
    if (get(texture).def != def) {
        assets_->reload(asset);
    }
    return texture;
}

Texture Textures::of_asset(Asset image) const {
    return {assets_->entry(image).asset.id};
}

void Textures::set_default_def(const TextureDef& def) {
    require_enum(def.filter, Filter::Nearest, "filter");
    require_enum(def.wrap, Wrap::Mirror, "wrap mode");
    default_def_ = def;
}

void Textures::install(const std::string& path, const Image& image) {
    const Texture texture{hash_text(path)};
    keep(texture,
         make(path, image, wanted_defs_.try_emplace(texture.id, default_def_).first->second));
}

void Textures::uninstall(Texture texture) {
    gpu_->destroy(get(texture).gpu);
    entries_.erase(texture.id);
    wanted_defs_.erase(texture.id);
    problems_->forget(texture.id);
    ++version_;
}

Texture Textures::create(std::string_view name, const Image& image, const TextureDef& def) {
    const Texture texture = unused_id(name);
    return keep(texture, make(name, image, def));
}

Texture Textures::create_target(std::string_view name, Size size, const TextureDef& def) {
    const Texture texture = unused_id(name);
    if (def.mipmaps) {
        fail(ErrorCode::Unsupported,
             fmt::format("the render target '{}' cannot have mipmaps", name));
    }
    const TextureEntry* known = find(texture);
    if (known != nullptr && known->is_target && known->size == size && known->def == def) {
        return texture;
    }
    return keep(texture, allocate(name, size, def, true));
}

void Textures::update(Texture texture, const Image& image) {
    const TextureEntry& entry = get(texture);
    require_pixels(image, entry.size, entry.name);
    upload(entry, image);
}

void Textures::destroy(Texture texture) {
    if (assets_->find({texture.id}) != nullptr) {
        assets_->release({texture.id});
    } else {
        uninstall(texture);
    }
}

Image Textures::read(gpu::Texture texture, Size size) {
    Image image{size.width, size.height, std::vector<Color>(area(size))};
    gpu_->read_texture(texture, image.pixels);
    unpremultiply(image.pixels);
    return image;
}

void Textures::upload_glyphs(GlyphCache& cache) {
    const std::optional<PixelRect> dirty = cache.take_dirty_region();
    if (!dirty) {
        return;
    }
    const Image& atlas = cache.atlas();
    const Size size{atlas.width, atlas.height};
    if (glyphs_.size != size) {
        gpu_->destroy(std::exchange(glyphs_, allocate("glyphs", size, {}, false)).gpu);
    }
    // Whole rows, which are already packed.
    write(glyphs_.gpu, 0, {0, dirty->y, size.width, dirty->height},
          std::span(atlas.pixels)
              .subspan(area({size.width, dirty->y}), area({size.width, dirty->height})));
}

const TextureEntry* Textures::find(Texture texture) const {
    const auto found = entries_.find(texture.id);
    return found != entries_.end() ? &found->second : nullptr;
}

const TextureEntry& Textures::get(Texture texture) const {
    const TextureEntry* entry = find(texture);
    if (entry == nullptr) {
        throw stale_texture(texture);
    }
    return *entry;
}

const TextureEntry& Textures::for_drawing(Texture texture) {
    if (texture == white || texture == glyphs) {
        return texture == white ? white_ : glyphs_;
    }
    if (const TextureEntry* entry = find(texture)) {
        return *entry;
    }
    problems_->report(texture.id, [&] { return stale_texture(texture); });
    return missing_;
}

std::uint64_t Textures::take_bytes_uploaded() {
    return std::exchange(bytes_uploaded_, 0);
}

Texture Textures::unused_id(std::string_view name) const {
    const Texture texture{hash_text(name)};
    if (name.empty() || (find(texture) != nullptr && !may_redefine)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a texture needs a name of its own, and '{}' is not one", name));
    }
    return texture;
}

TextureEntry Textures::allocate(std::string_view name, Size size, const TextureDef& def,
                                bool is_target) {
    const std::int32_t limit = gpu_->capabilities().max_texture_size;
    if (size.width < 1 || size.height < 1 || size.width > limit || size.height > limit) {
        fail(
            size.width < 1 || size.height < 1 ? ErrorCode::InvalidArgument
                                              : ErrorCode::LimitExceeded,
            fmt::format("the texture '{}' is {} by {}, and a side must be from 1 to {} on this GPU",
                        name, size.width, size.height, limit));
    }
    const gpu::Texture texture =
        gpu_->create_texture({.size = size,
                              .mip_levels = def.mipmaps ? mip_count(size) : 1,
                              .filter = def.filter,
                              .wrap = def.wrap,
                              .render_target = is_target});
    return {std::string(name), def, size, texture, is_target};
}

TextureEntry Textures::make(std::string_view name, const Image& image, const TextureDef& def) {
    const Size size{image.width, image.height};
    require_pixels(image, size, name);
    TextureEntry entry = allocate(name, size, def, false);
    upload(entry, image);
    return entry;
}

Texture Textures::keep(Texture texture, TextureEntry entry) {
    if (const TextureEntry* replaced = find(texture)) {
        gpu_->destroy(replaced->gpu);
    }
    entries_.insert_or_assign(texture.id, std::move(entry));
    ++version_;
    return texture;
}

void Textures::upload(const TextureEntry& entry, Image image) {
    premultiply(image.pixels);
    const std::int32_t levels = entry.def.mipmaps ? mip_count(entry.size) : 1;
    for (std::int32_t level = 0; level < levels; ++level) {
        if (level > 0) {
            image = half_size(image);
        }
        write(entry.gpu, level, {0, 0, image.width, image.height}, image.pixels);
    }
}

void Textures::write(gpu::Texture texture, std::int32_t level, PixelRect region,
                     std::span<const Color> texels) {
    gpu_->write_texture(texture, level, region, texels);
    bytes_uploaded_ += texels.size_bytes();
}

} // namespace karat
