#include "render/textures.hpp"

#include "assets/mount.hpp"
#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "core/hash.hpp"
#include "image/pixels.hpp"
#include "render/texture_loader.hpp"
#include "text/glyph_atlas.hpp"

#include <utility>

namespace karat {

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

void require_def(const TextureDef& def) {
    require_enum(def.filter, Filter::Default, "filter");
    require_enum(def.wrap, Wrap::Mirror, "wrap mode");
}

Error stale_texture(Texture texture, const AssetRegistry& assets) {
    const std::string_view path = assets.path_of({texture.id});
    std::string message = "the texture handle is null";
    if (!path.empty()) {
        message = fmt::format("the texture '{}' was destroyed or released", path);
    } else if (texture.id != 0) {
        message =
            fmt::format("texture {:#x} was destroyed, or was never made in this game", texture.id);
    }
    return Error(
        {.code = ErrorCode::StaleHandle,
         .message = std::move(message),
         .hint = "use a handle from load_texture or create_texture, until it is destroyed"});
}

} // namespace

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

Textures::Textures(GpuProvider& provider, AssetRegistry& assets)
    : gpu(provider), assets_(&assets),
      white_(make("white", Texels::from_image({1, 1, {Color()}}, false), {})),
      missing_(make("missing", Texels::from_image(chequerboard(), false), chequerboard_def)),
      loading_(allocate("loading", {1, 1}, {}, false)),
      glyphs_(allocate("glyphs", {1, 1}, {}, false)) {
    loading_.is_loading = true;
    missing_.copy = {};
    assets.add_loader(texture_loader(*this));
}

Texture Textures::load(std::string_view path, const TextureDef& def) {
    require_def(def);
    const std::string name = normal_path(path);
    const Texture texture{hash_text(name)};
    require_free_for_asset(*this, name);
    const Asset asset = assets_->request(path, texture_kind);
    {
        const std::scoped_lock lock(defs_mutex_);
        wanted_defs_[texture.id] = def;
    }
    try {
        assets_->wait(asset);
        if (find(texture) == nullptr) {
            // A texture of the game's own had its name when it was loaded.
            assets_->reload(asset);
        }
        if (find(texture) == nullptr) {
            // That has failed too, and a failed reload leaves an asset as it was.
            assets_->renew_fallback(asset);
        }
        resample(texture);
    } catch (...) {
        // The caller never gets the handle.
        assets_->release(asset);
        throw;
    }
    return texture;
}

Texture Textures::of_asset(Asset image) const {
    const std::string& path = assets_->entry(image).path;
    if (!is_image_file({image.id})) {
        fail(ErrorCode::InvalidArgument, fmt::format("'{}' is not an image", path),
             "load a PNG, JPEG or DDS file");
    }
    require_free_for_asset(*this, path);
    return {image.id};
}

template <typename Test>
std::vector<Texture> Textures::with_owner(Test test) const {
    std::vector<Texture> found;
    for (const auto& [id, entry] : entries_) {
        if (test(entry.owner)) {
            found.push_back({id});
        }
    }
    return found;
}

void Textures::set_default_def(const TextureDef& def) {
    require_def(def);
    {
        const std::scoped_lock lock(defs_mutex_);
        default_def_ = def;
    }
    for (const Texture texture : with_owner([](Asset owner) { return owner != Asset(); })) {
        resample(texture);
    }
}

TextureDef Textures::wanted_def(Texture texture) const {
    const std::scoped_lock lock(defs_mutex_);
    const auto found = wanted_defs_.find(texture.id);
    return found != wanted_defs_.end() ? with_filter(found->second) : default_def_;
}

TextureDef Textures::with_filter(TextureDef def) const {
    def.filter = def.filter == Filter::Default ? default_def_.filter : def.filter;
    return def;
}

void Textures::resample(Texture texture) {
    TextureEntry& entry = entries_.at(texture.id);
    const TextureDef def = entry.is_fallback ? chequerboard_def : wanted_def(texture);
    if (def.mipmaps != entry.def.mipmaps && !entry.has_fixed_levels) {
        // Quicker than decoding the file, and it keeps what `update` wrote.
        const bool has_copy = !entry.copy.pixels.empty();
        Image image = entry.copy;
        if (!has_copy) {
            image = {entry.size.width, entry.size.height, std::vector<Color>(area(entry.size))};
            gpu.read_texture(entry.gpu, image.pixels);
        }
        TextureEntry& remade =
            remake(texture, Texels::from_premultiplied(std::move(image), def.mipmaps), def);
        if (!has_copy) {
            remade.copy = {};
        }
    } else if (def != entry.def) {
        gpu.set_sampling(entry.gpu, gpu_filter(def), def.wrap);
        entry.def = def;
    }
}

bool Textures::send(TextureUpload& upload, std::int64_t& budget) {
    const std::int64_t sent = upload.send(budget);
    budget -= sent;
    bytes_uploaded_ += sent;
    return upload.is_done();
}

void Textures::install(TextureEntry entry, Asset owner) {
    entry.owner = owner;
    // An asset that is made in code has no load.
    entry.is_irreplaceable = !entry.is_fallback && assets_->entry(owner).load == nullptr;
    drop_needless_copy(entry);
    const Texture texture{hash_text(entry.name)};
    keep(texture, std::move(entry));
    // The game may have changed its mind during the upload.
    resample(texture);
}

void Textures::uninstall(Asset owner) {
    for (const Texture texture : with_owner([&](Asset other) { return other == owner; })) {
        drop(texture);
    }
    const std::scoped_lock lock(defs_mutex_);
    wanted_defs_.erase(owner.id);
}

Texture Textures::create(std::string_view name, const Image& image, const TextureDef& def) {
    const Texture texture = unused_id(name);
    require_pixels(image, {image.width, image.height}, name);
    require_texture_size(gpu, name, {image.width, image.height});
    TextureEntry entry = make(name, Texels::from_image(image, def.mipmaps), with_filter(def));
    entry.is_irreplaceable = true;
    drop_needless_copy(entry);
    return keep(texture, std::move(entry));
}

Texture Textures::create_target(std::string_view name, Size size, const TextureDef& def) {
    const Texture texture = unused_id(name);
    if (def.mipmaps) {
        fail(ErrorCode::Unsupported,
             fmt::format("the render target '{}' cannot have mipmaps", name));
    }
    const TextureEntry* known = find(texture);
    const TextureDef sampling = with_filter(def);
    if (known != nullptr && known->is_target && known->size == size && known->def == sampling) {
        return texture;
    }
    return keep(texture, allocate(name, size, sampling, true));
}

void Textures::update(Texture texture, const Image& image) {
    const TextureEntry& entry = get(texture);
    require_pixels(image, entry.size, entry.name);
    Texels texels = Texels::from_image(image, entry.def.mipmaps);
    if (entry.has_fixed_levels) {
        remake(texture, texels, entry.def);
    } else {
        write_levels(entry.gpu, texels);
    }
    // The chequerboard is not among them.
    if (const auto found = entries_.find(texture.id); found != entries_.end()) {
        found->second.copy = std::move(texels.images.front());
        found->second.is_irreplaceable = true;
        drop_needless_copy(found->second);
    }
}

void Textures::destroy(Texture texture) {
    if (is_created(texture)) {
        drop(texture);
    } else if (is_image_file(texture)) {
        assets_->release({texture.id});
    } else {
        const TextureEntry& entry = get(texture);
        fail(ErrorCode::InvalidArgument,
             fmt::format("the texture '{}' is part of '{}'", entry.name,
                         assets_->entry(entry.owner).path),
             "release that asset instead");
    }
}

Image Textures::read(Texture texture) {
    const TextureEntry& entry = get(texture);
    if (entry.format != gpu::TextureFormat::Rgba8) {
        return decode_image(assets_->files.read(entry.name), entry.name);
    }
    return read(entry.gpu, entry.size);
}

Image Textures::read(gpu::Texture texture, Size size) {
    Image image{size.width, size.height, std::vector<Color>(area(size))};
    gpu.read_texture(texture, image.pixels);
    unpremultiply(image.pixels);
    return image;
}

void Textures::upload_glyphs(GlyphAtlas& atlas) {
    const Size size{atlas.image().width, atlas.image().height};
    if (size.width > 0 && glyphs_.size != size) {
        gpu.destroy(std::exchange(glyphs_, allocate("glyphs", size, {}, false)).gpu);
    }
    while (const std::optional<AtlasPatch> patch = atlas.take_patch()) {
        write(glyphs_.gpu, 0, patch->region, patch->texels);
    }
}

bool Textures::is_created(Texture texture) const {
    const TextureEntry* entry = find(texture);
    return entry != nullptr && !entry->owner;
}

bool Textures::is_image_file(Texture texture) const {
    const AssetEntry* asset = assets_->find({texture.id});
    if (asset == nullptr || !asset->kind.empty()) {
        return asset != nullptr && asset->kind == texture_kind;
    }
    return has_image_suffix(asset->path);
}

const TextureEntry* Textures::find(Texture texture) const {
    const auto found = entries_.find(texture.id);
    if (found == entries_.end()) {
        return nullptr;
    }
    // A released asset is freed only by the next frame.
    const TextureEntry& entry = found->second;
    return !entry.owner || assets_->find(entry.owner) != nullptr ? &entry : nullptr;
}

bool Textures::has(Texture texture) const {
    return find(texture) != nullptr || is_image_file(texture);
}

const TextureEntry& Textures::get(Texture texture) const {
    if (texture == missing) {
        return missing_;
    }
    if (find(texture) == nullptr && is_image_file(texture)) {
        assets_->wait({texture.id});
    }
    const TextureEntry* entry = find(texture);
    if (entry == nullptr) {
        throw stale_texture(texture, *assets_);
    }
    return *entry;
}

const TextureEntry* Textures::find_drawable(Texture texture) const {
    if (texture.id <= missing.id) {
        return std::array{&white_, &glyphs_, &missing_}[texture.id];
    }
    const TextureEntry* entry = find(texture);
    return entry == nullptr && is_image_file(texture) ? &loading_ : entry;
}

const TextureEntry& Textures::drawable(Texture texture) const {
    const TextureEntry* entry = find_drawable(texture);
    if (entry == nullptr) {
        throw stale_texture(texture, *assets_);
    }
    return *entry;
}

const TextureEntry& Textures::for_drawing(Texture texture) {
    if (const TextureEntry* entry = find_drawable(texture)) {
        return *entry;
    }
    assets_->problems.report(texture.id, [&] { return stale_texture(texture, *assets_); });
    return missing_;
}

std::uint64_t Textures::take_bytes_uploaded() {
    return std::exchange(bytes_uploaded_, 0);
}

Texture Textures::unused_id(std::string_view name) const {
    const Texture texture{hash_text(name)};
    if (!is_created(texture) && has(texture)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("'{}' is a loaded image, so it cannot name a new texture", name));
    }
    if (name.empty() || (is_created(texture) && !may_redefine)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a texture needs a name of its own, and '{}' is not one", name));
    }
    return texture;
}

TextureEntry Textures::allocate(std::string_view name, Size size, const TextureDef& def,
                                bool is_target) {
    require_texture_size(gpu, name, size);
    const gpu::Texture texture = gpu.create_texture(
        {.size = size, .filter = gpu_filter(def), .wrap = def.wrap, .render_target = is_target});
    return {std::string(name), def, size, texture, is_target};
}

TextureEntry Textures::make(std::string_view name, Texels texels, const TextureDef& def) {
    TextureUpload upload(gpu, std::string(name), std::move(texels), def);
    bytes_uploaded_ += upload.send(INT64_MAX);
    return upload.take();
}

TextureEntry& Textures::remake(Texture texture, Texels texels, const TextureDef& def) {
    const TextureEntry& earlier = entries_.at(texture.id);
    TextureEntry entry = make(earlier.name, std::move(texels), def);
    entry.owner = earlier.owner;
    entry.is_irreplaceable = earlier.is_irreplaceable;
    return entries_.at(keep(texture, std::move(entry)).id);
}

Texture Textures::keep(Texture texture, TextureEntry entry) {
    if (entries_.contains(texture.id)) {
        drop(texture);
    }
    with_forms_ += entry.form != TexelForm::Premultiplied ? 1 : 0;
    entries_.emplace(texture.id, std::move(entry));
    assets_->problems.forget(texture.id);
    ++version_;
    return texture;
}

void Textures::drop(Texture texture) {
    const TextureEntry entry = std::move(entries_.extract(texture.id).mapped());
    with_forms_ -= entry.form != TexelForm::Premultiplied ? 1 : 0;
    ++version_;
    gpu.destroy(entry.gpu);
}

void Textures::write(gpu::Texture texture, std::int32_t level, PixelRect region,
                     std::span<const Color> texels) {
    gpu.write_texture(texture, level, region, texels);
    bytes_uploaded_ += texels.size_bytes();
}

} // namespace karat
