// Takes a camera's picture through its effects, and lays it over its surface.
#pragma once

#include "render/render_graph.hpp"
#include "render/shading.hpp"

#include <karat/post_process.hpp>

#include <array>
#include <vector>

namespace karat {

class Renderer;

struct PostInput {
    GraphTarget picture{};
    /// Whether it holds linear light, as a 3D camera's does, or colours ready to show.
    bool is_light = false;
    /// What shows where that has nothing. It is premultiplied.
    Color background = transparent;
    float pixels_per_unit = 1;
};

struct PostOutput {
    GraphTarget target{};
    std::optional<Color> clear;
    PixelRect area;
};

/// The format for light that may be brighter than white.
gpu::TextureFormat light_format(const GpuProvider& gpu);

/// What a picture of light starts from. An opaque background is in it, as light that covers
/// nothing, so that edges and glass blend with it.
Color start_of_light(Color background);

class PostChain {
public:
    explicit PostChain(Renderer& renderer) : renderer_(&renderer) {}

    /// Makes the pipelines of every effect, unless they are made.
    void prepare();
    void add_passes(const PostProcess& effects, const PostInput& input, const PostOutput& output);

private:
    enum Effect : std::uint8_t { Shrink, Spread, Blur, Grade, Fxaa, EffectCount };
    struct Uniforms;
    struct UserPass {
        const Shading* shading;
        DrawTextures textures;
    };

    GraphTarget blur(GraphTarget picture, float pixels);
    /// Returns the glow, and scales `strength` to suit it.
    GraphTarget bloom(GraphTarget picture, const Uniforms& first, float& strength);
    void gather_user_passes(ListOf<Asset> materials);
    gpu::Texture lut_of(Texture lut, Uniforms& uniforms);
    /// Reads `source` into a new target.
    GraphTarget filter(std::string_view label, Effect effect, GraphTarget source, Size size,
                       const Uniforms& uniforms);
    [[nodiscard]] gpu::Draw draw_of(Effect effect, PixelRect area, const Uniforms& uniforms);
    void draw_user_pass(const UserPass& pass, GraphTarget source, const PostOutput& output);

    Renderer* renderer_;
    std::array<gpu::Pipeline, EffectCount> pipelines_{};
    std::vector<UserPass> user_passes_;
};

} // namespace karat
