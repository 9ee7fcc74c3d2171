// A texture's way to the GPU: prepared on any thread, then sent a strip at a time.
#pragma once

#include <karat/graphics.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace karat {

struct Dds;

/// What a shader must do to a texel to get a premultiplied colour. Only compressed textures need
/// anything, since they cannot be changed before they are uploaded. See shaders/paint.glsl.
enum class TexelForm : std::uint8_t {
    Premultiplied,
    Straight, ///< It may also lie outside 0 to 1.
    Grey,     ///< Only red is there.
    Signed,
    SignedGrey,
};
constexpr std::size_t texel_form_count = 5;

/// A texture's mip levels, as the GPU takes them.
struct Texels {
    /// `image` has straight alpha.
    static Texels from_image(Image image, bool mipmaps);
    static Texels from_premultiplied(Image image, bool mipmaps);
    /// It stays compressed if the GPU can take it so.
    static Texels from_dds(const Dds& dds, const GpuCapabilities& gpu);

    [[nodiscard]] std::int32_t level_count() const;
    /// Makes the mip levels or drops them, unless they are fixed.
    void set_mipmaps(bool mipmaps);

    Size size;
    gpu::TextureFormat format = gpu::TextureFormat::Rgba8;
    TexelForm form = TexelForm::Premultiplied;
    /// Whether a file chose the mip levels.
    bool has_fixed_levels = false;
    /// Only one of these has levels.
    std::vector<Image> images;
    std::vector<std::vector<std::byte>> blocks;
};

/// The engine's own textures do not follow the game's default.
constexpr Filter gpu_filter(const TextureDef& def) {
    return def.filter == Filter::Default ? Filter::Linear : def.filter;
}

/// A texture on the GPU.
struct TextureEntry {
    std::string name;
    TextureDef def;
    Size size;
    gpu::Texture gpu;
    bool is_target = false;
    /// Whether it is a transparent stand-in for one that is still loading.
    bool is_loading = false;
    /// Whether it is a chequerboard for a file that failed.
    bool is_fallback = false;
    bool has_fixed_levels = false;
    gpu::TextureFormat format = gpu::TextureFormat::Rgba8;
    TexelForm form = TexelForm::Premultiplied;
    /// The asset that it lasts as long as. Null if the game made it.
    Asset owner;

    /// Whether no file has its texels.
    bool is_irreplaceable = false;
    /// The top level, premultiplied, for another provider. It usually has no pixels.
    Image copy;
    /// For a render target: frames without drawing that must still pass before it is copied.
    std::int32_t frames_until_copy = 0;
};

/// Throws unless the GPU can hold a texture of this size.
void require_texture_size(const GpuProvider& gpu, std::string_view name, Size size);

/// Owns a GPU texture until all of it has been written and it is taken.
class TextureUpload {
public:
    TextureUpload(GpuProvider& gpu, std::string name, Texels texels, const TextureDef& def);
    TextureUpload(const TextureUpload&) = delete;
    TextureUpload& operator=(const TextureUpload&) = delete;
    ~TextureUpload();

    /// Sends the rows that fit in `budget` bytes, and at least one. Returns the bytes sent.
    std::int64_t send(std::int64_t budget);
    [[nodiscard]] bool is_done() const { return level_ == texels_.level_count(); }
    /// Its `copy` is there unless a file chose the levels.
    TextureEntry take();

private:
    std::int64_t send_strip(std::int64_t budget);

    GpuProvider* gpu_;
    Texels texels_;
    TextureEntry entry_;
    std::int32_t level_ = 0;
    /// The first texel row of `level_` that has not been sent.
    std::int32_t top_ = 0;
};

} // namespace karat
