// Textures: carrying their texels over to another GPU provider.
//
// Texels come from the first of these that there is: what the old provider gave back, a copy that
// was kept, and the asset's files. Only the top level is kept, since the others follow from it.
#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "core/memory_size.hpp"
#include "render/textures.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

namespace karat {

namespace {

/// A target that is drawn to more often than this is never read back, since that stalls the GPU.
constexpr std::int32_t frames_until_target_rests = 30;

} // namespace

std::optional<Image> Textures::read_back(gpu::Texture texture, Size size) {
    if (is_blind_ || gpu.lost()) {
        return std::nullopt;
    }
    Image image{size.width, size.height, {}};
    image.pixels.resize(static_cast<std::size_t>(size.width) * size.height);
    gpu.read_texture(texture, image.pixels);
    return gpu.lost() ? std::nullopt : std::optional(std::move(image));
}

void Textures::write_levels(gpu::Texture texture, const Texels& texels) {
    for (std::int32_t level = 0; level < texels.level_count(); ++level) {
        const Image& image = texels.images[level];
        write(texture, level, {0, 0, image.width, image.height}, image.pixels);
    }
}

void Textures::drop_needless_copy(TextureEntry& entry) const {
    if (!entry.is_irreplaceable || !(keeps_copies || is_blind_)) {
        entry.copy = {};
    }
}

gpu::Texture Textures::for_drawing_to(Texture target) {
    const gpu::Texture texture = get(target).gpu;
    if (keeps_copies) {
        entries_.at(target.id).frames_until_copy = frames_until_target_rests;
        if (std::ranges::count(changed_targets_, target) == 0) {
            changed_targets_.push_back(target);
        }
    }
    return texture;
}

void Textures::copy_resting_targets() {
    std::erase_if(changed_targets_, [&](Texture target) {
        const auto found = entries_.find(target.id);
        if (found == entries_.end() || !found->second.is_target) {
            return true;
        }
        TextureEntry& entry = found->second;
        if (--entry.frames_until_copy > 0) {
            return false;
        }
        if (std::optional<Image> image = read_back(entry.gpu, entry.size)) {
            entry.copy = std::move(*image);
            entry.is_irreplaceable = true;
        }
        return true;
    });
}

void Textures::save_texels() {
    for (auto& [id, entry] : entries_) {
        if (entry.has_fixed_levels) {
            continue;
        }
        if (std::optional<Image> image = read_back(entry.gpu, entry.size)) {
            entry.copy = std::move(*image);
        }
    }
    is_blind_ = true;
}

void Textures::read_files_again(Asset owner) {
    // An atlas replaces all of its pages, even one that has a copy.
    std::vector<std::pair<Texture, TextureEntry>> earlier;
    for (const auto& [id, entry] : entries_) {
        if (entry.owner == owner) {
            earlier.emplace_back(Texture{id}, entry);
        }
    }
    // Not a reload, which would reach the maps and scenes that use the asset, and so the world.
    const AssetEntry& asset = assets_->entry(owner);
    const Loader* loader = asset.recipe ? asset.recipe.get() : assets_->find_loader(asset.kind);
    LoadContext context(assets_->files, asset.path, false);
    std::int64_t unlimited = INT64_MAX;
    Activation activation{*assets_, owner, unlimited};
    loader->parse(context)->activate(activation);

    for (auto& [texture, before] : earlier) {
        if (const auto found = entries_.find(texture.id); found != entries_.end()) {
            TextureEntry& entry = found->second;
            const bool fits = entry.size == before.size && !entry.has_fixed_levels;
            entry.copy = fits ? std::move(before.copy) : Image();
            entry.is_irreplaceable = before.is_irreplaceable && !entry.copy.pixels.empty();
        }
    }
}

std::vector<std::string> Textures::restore_texels(const Image& glyph_atlas) {
    std::set<std::uint64_t> owners_to_read;
    std::set<std::string> emptied;
    for (auto& [id, entry] : entries_) {
        if (!entry.copy.pixels.empty() || entry.is_target || find({id}) == nullptr) {
            continue;
        }
        if (entry.is_fallback) {
            entry.copy = chequerboard();
        } else if (entry.owner && !assets_->entry(entry.owner).made_in_code) {
            owners_to_read.insert(entry.owner.id);
        } else {
            emptied.insert(entry.name);
        }
    }

    std::vector<std::string> losses;
    if (!emptied.empty()) {
        losses.push_back(fmt::format("these textures were made in code, and are now empty: {} (set "
                                     "keep_texture_copies in the config to keep such textures)",
                                     fmt::join(emptied, ", ")));
    }
    for (const std::uint64_t owner : owners_to_read) {
        try {
            read_files_again({owner});
        } catch (const Error& error) {
            losses.push_back(fmt::format("'{}' could not be read again, so it is now empty: {}",
                                         assets_->path_of({owner}), error.info().message));
        }
    }

    write_levels(white_.gpu, Texels::from_image({1, 1, {Color()}}, false));
    write_levels(missing_.gpu, Texels::from_image(chequerboard(), false));
    if (glyphs_.size == Size{glyph_atlas.width, glyph_atlas.height}) {
        write(glyphs_.gpu, 0, {0, 0, glyph_atlas.width, glyph_atlas.height}, glyph_atlas.pixels);
    }
    for (const auto& [id, entry] : entries_) {
        if (!entry.copy.pixels.empty()) {
            write_levels(entry.gpu, Texels::from_premultiplied(entry.copy, entry.def.mipmaps));
        }
    }

    // Only now, since the next provider needs the copies if this one fails.
    is_blind_ = false;
    for (auto& [id, entry] : entries_) {
        entry.is_irreplaceable |= entry.is_target;
        drop_needless_copy(entry);
    }
    return losses;
}

std::size_t Textures::size_of_copies() const {
    std::size_t size = 0;
    for (const auto& [id, entry] : entries_) {
        size += capacity_bytes(entry.copy.pixels);
    }
    return size;
}

} // namespace karat
