#include "render3d/model_textures.hpp"

#include "render/textures.hpp"
#include "render3d/colors.hpp"

#include <algorithm>

namespace karat::render3d {

ModelTextures::Key ModelTextures::key_of(const model::Material& material, std::size_t slot) {
    const model::Map& map = material.maps[slot];
    const bool is_color = slot == model::ColorMap || slot == model::EmissiveMap;
    return {map.image, map.filter, map.mipmaps, map.wrap_u, map.wrap_v, is_color};
}

ModelTextures::ModelTextures(GpuProvider& gpu, model::Model& model) : gpu_(&gpu) {
    const std::int32_t longest = gpu.capabilities().max_texture_size;
    for (const model::Material& material : model.materials) {
        for (std::size_t slot = 0; slot < model::map_count; ++slot) {
            const Key key = key_of(material, slot);
            if (key.image == model::none || std::ranges::count(entries_, key, &Entry::key) > 0) {
                continue;
            }
            const Image& image = model.images[key.image];
            if (image.pixels.empty() && slot != model::ColorMap) {
                continue;
            }
            std::vector<Image> levels =
                mip_levels(image.pixels.empty() ? chequerboard() : image, key.is_color);
            std::erase_if(levels, [&](const Image& level) {
                return std::max(level.width, level.height) > longest;
            });
            levels.resize(key.mipmaps ? levels.size() : 1);
            const Size size{levels.front().width, levels.front().height};
            entries_.push_back({key, size, std::move(levels)});
        }
    }
    model.images.clear();
}

std::int64_t ModelTextures::send_strip(Entry& entry, std::int64_t budget) {
    if (!entry.texture) {
        using enum gpu::TextureFormat;
        entry.texture = {*gpu_, gpu_->create_texture(
                                    {.size = entry.size,
                                     .mip_levels = static_cast<std::int32_t>(entry.levels.size()),
                                     .filter = entry.key.filter,
                                     .wrap = entry.key.wrap_u,
                                     .format = entry.key.is_color ? Rgba8Srgb : Rgba8,
                                     .wrap_v = entry.key.wrap_v,
                                     .anisotropic = true})};
    }
    const Image& image = entry.levels[level_];
    const std::int64_t row_size = std::int64_t{sizeof(Color)} * image.width;
    const auto rows = static_cast<std::int32_t>(
        std::clamp<std::int64_t>(budget / row_size, 1, image.height - top_));
    const auto width = static_cast<std::size_t>(image.width);
    gpu_->write_texture(*entry.texture, static_cast<std::int32_t>(level_),
                        {0, top_, image.width, rows},
                        std::span(image.pixels).subspan(top_ * width, rows * width));
    top_ += rows;
    if (top_ == image.height) {
        top_ = 0;
        ++level_;
    }
    if (level_ == entry.levels.size()) {
        level_ = 0;
        entry.levels.clear();
    }
    return rows * row_size;
}

bool ModelTextures::upload(std::int64_t& budget) {
    for (Entry& entry : entries_) {
        while (!entry.levels.empty()) {
            if (budget <= 0) {
                return false;
            }
            budget -= send_strip(entry, budget);
        }
    }
    return true;
}

void ModelTextures::take_pixels(ModelTextures& fresh) {
    for (Entry& entry : entries_) {
        const auto same = std::ranges::find(fresh.entries_, entry.key, &Entry::key);
        if (same != fresh.entries_.end() && same->size == entry.size) {
            entry.levels = std::move(same->levels);
        }
    }
}

std::array<gpu::Texture, model::map_count>
ModelTextures::maps_of(const model::Material& material) const {
    std::array<gpu::Texture, model::map_count> maps{};
    for (std::size_t slot = 0; slot < maps.size(); ++slot) {
        const auto found = std::ranges::find(entries_, key_of(material, slot), &Entry::key);
        maps[slot] = found != entries_.end() ? *found->texture : gpu::Texture();
    }
    return maps;
}

} // namespace karat::render3d
