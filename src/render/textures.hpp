// A game's textures, by the hash of their path or name.
#pragma once

#include "core/problems.hpp"

#include <karat/graphics.hpp>

#include <string>
#include <unordered_map>

namespace karat {

class AssetRegistry;
class GlyphCache;

/// What stands in for a texture that is missing.
Image chequerboard();

struct TextureEntry {
    std::string name;
    TextureDef def;
    Size size;
    gpu::Texture gpu;
    bool is_target = false;
};

class Textures {
public:
    /// The engine's own textures have ids that no hash will hit.
    static constexpr Texture white{0};
    static constexpr Texture glyphs{1};

    Textures(GpuProvider& gpu, AssetRegistry& assets);

    Texture load(std::string_view path, const TextureDef& def);
    [[nodiscard]] Texture of_asset(Asset image) const;
    void set_default_def(const TextureDef& def);
    Texture create(std::string_view name, const Image& image, const TextureDef& def);
    Texture create_target(std::string_view name, Size size, const TextureDef& def);
    void update(Texture texture, const Image& image);
    void destroy(Texture texture);
    /// Puts a loaded file's pixels under its path, in place of any that were there.
    void install(const std::string& path, const Image& image);
    void uninstall(Texture texture);
    [[nodiscard]] Image read(gpu::Texture texture, Size size);
    /// Sends the glyphs that are new to the GPU.
    void upload_glyphs(GlyphCache& cache);

    /// Null unless the game made it.
    [[nodiscard]] const TextureEntry* find(Texture texture) const;
    /// Throws unless the game made it.
    [[nodiscard]] const TextureEntry& get(Texture texture) const;
    /// Any texture that can be drawn. A stale one is reported, and gives the chequerboard.
    [[nodiscard]] const TextureEntry& for_drawing(Texture texture);

    [[nodiscard]] std::size_t count() const { return entries_.size(); }
    /// Counts changes to which textures exist.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    /// Bytes sent to the GPU since the last call.
    std::uint64_t take_bytes_uploaded();

    /// Lets a name that is in use be made again, as a reloaded script does.
    bool may_redefine = false;

private:
    [[nodiscard]] Texture unused_id(std::string_view name) const;
    TextureEntry allocate(std::string_view name, Size size, const TextureDef& def, bool is_target);
    TextureEntry make(std::string_view name, const Image& image, const TextureDef& def);
    Texture keep(Texture texture, TextureEntry entry);
    void upload(const TextureEntry& entry, Image image);
    void write(gpu::Texture texture, std::int32_t level, PixelRect region,
               std::span<const Color> texels);

    GpuProvider* gpu_;
    Problems* problems_;
    AssetRegistry* assets_;
    std::uint64_t version_ = 0;
    std::uint64_t bytes_uploaded_ = 0;
    std::unordered_map<std::uint64_t, TextureEntry> entries_;
    /// How `load` asked for a file to be sampled.
    std::unordered_map<std::uint64_t, TextureDef> wanted_defs_;
    TextureDef default_def_;
    TextureEntry white_;
    TextureEntry missing_;
    TextureEntry glyphs_;
};

} // namespace karat
