// Textures, render targets, and what the renderer does with a frame.
#pragma once

#include <karat/api.hpp>
#include <karat/entity.hpp>
#include <karat/geometry.hpp>
#include <karat/image.hpp>
#include <karat/providers/gpu.hpp>
#include <karat/sprite.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

class Renderer;

/// How a texture is sampled.
struct KARAT_EXTENSIBLE TextureDef {
    Filter filter = Filter::Default; ///< Linear, unless the game has set another default.
    Wrap wrap = Wrap::Clamp;         ///< What a source rectangle finds past the edges.
    bool mipmaps = false; ///< Keeps it from shimmering when drawn small, for a third more memory.

    friend constexpr bool operator==(TextureDef, TextureDef) = default;
};

/// What the renderer did in the latest frame.
struct KARAT_EXTENSIBLE RenderStats {
    std::int32_t passes = 0;          ///< Times that it started on a target.
    std::int32_t draw_calls = 0;      ///< Instanced draws.
    std::int32_t sprites = 0;         ///< Entities with a Sprite and a Transform2D.
    std::int32_t instances = 0;       ///< Sprites, shapes and glyphs in or near the views.
    std::int32_t chunks_rebuilt = 0;  ///< Chunks of 256 sprites whose looks had to be worked out.
    std::uint64_t bytes_uploaded = 0; ///< Instances, uniforms and texels sent to the GPU.
    std::int32_t textures = 0;        ///< Textures and render targets that the game has made.
    double cpu_ms = 0;                ///< Time to cull, sort, build and submit, in milliseconds.
    std::uint64_t triangles = 0;      ///< In all draws, those of shadows and effects too.
    /// Times that a draw needed another pipeline, or other textures, than the one before it.
    std::int32_t state_changes = 0;
};

/// How long the GPU took over one of a frame's passes.
struct GpuPassTime {
    std::string name;        ///< Such as "shadows", "scene" or "bloom".
    double milliseconds = 0; ///< By the GPU's own clock.
};

/// What the GPU's own clock says of a recent frame.
struct KARAT_EXTENSIBLE GpuTimes {
    double milliseconds = 0;         ///< From its start to the end of its last pass.
    std::vector<GpuPassTime> passes; ///< In order. Neighbours of one name are added up.
};

/// A game's textures and render settings. Use it on the thread that runs the game.
class Graphics {
public:
    KARAT_CPP_ONLY explicit Graphics(Renderer& renderer) : renderer_(&renderer) {}

    /// What the GPU provider is and can do.
    [[nodiscard]] const GpuCapabilities& capabilities() const;
    /// What the latest frame took.
    [[nodiscard]] const RenderStats& stats() const;
    /// Starts or stops timing frames on the GPU, if its capabilities have `timestamps`.
    void set_gpu_timing(bool enabled);
    /// The latest timed frame that the GPU has finished. It has no passes before there is one.
    [[nodiscard]] GpuTimes gpu_times();

    /// Loads a PNG, JPEG or DDS file, waits for it, and adds a reference to it. Loading a path
    /// again gives the same texture, with the new sampling. If it fails, the error is logged and
    /// the texture is a magenta chequerboard, unless the game is strict.
    Texture load_texture(std::string_view path, const TextureDef& def = {});
    /// The texture of an image from `Assets::load`. It does not wait: what shows the texture
    /// appears when it has loaded.
    [[nodiscard]] Texture texture_of(Asset image) const;
    /// Sets the sampling of every image that Assets loads or has loaded, such as those of sheets
    /// and maps. Other textures take its filter, unless they name one. Pixel art wants `Nearest`.
    void set_default_texture_def(const TextureDef& def);
    /// Makes a texture from pixels. `name` stands in for a path, and must not be in use.
    Texture create_texture(std::string_view name, const Image& image, const TextureDef& def = {});
    /// Makes a transparent texture for a camera or `Draw::set_target` to draw to. It cannot have
    /// mipmaps.
    Texture create_render_target(std::string_view name, Size size, const TextureDef& def = {});
    /// Replaces all of a texture's pixels with those of an image of the same size.
    void update_texture(Texture texture, const Image& image);
    /// Frees a texture, or drops a reference to one that was loaded. Once it is freed, its handle
    /// is stale until its path or name is used again.
    void destroy_texture(Texture texture);
    /// Whether the handle names a texture of this game.
    [[nodiscard]] bool has_texture(Texture texture) const;
    /// A texture's size in texels. It waits for one that is loading.
    [[nodiscard]] Size texture_size(Texture texture) const;
    /// Copies a texture back from the GPU, which it waits for.
    [[nodiscard]] Image read_texture(Texture texture);
    /// Copies the latest frame back from the GPU, without the bars around it.
    [[nodiscard]] Image screenshot();

    /// Sets the colour that each frame starts from. It starts as a dark grey.
    void set_clear_color(Color color);
    /// Draws a layer's sprite entities from the top of the world down, by their positions, so that
    /// nearer ones cover farther ones. Each change of texture in that order costs a draw call.
    void set_y_sort(std::int32_t layer, bool enabled);

    /// The point of the world that a camera shows at a logical position of the screen, or at a
    /// texel of its target.
    [[nodiscard]] Vec2 screen_to_world(Entity camera, Vec2 position) const;
    /// The reverse of `screen_to_world`.
    [[nodiscard]] Vec2 world_to_screen(Entity camera, Vec2 position) const;

private:
    Renderer* renderer_;
};

} // namespace karat
