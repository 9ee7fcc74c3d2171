// The fixture of the suite that every GPU provider passes. Add a provider in providers.cpp.
#pragma once

#include "gpu/providers.hpp"

#include <gtest/gtest.h>

#include <memory>

namespace karat::embedded {
std::span<const std::byte> quad_vert();
std::span<const std::byte> one_texture_frag();
std::span<const std::byte> two_textures_frag();
std::span<const std::byte> mesh_vert();
std::span<const std::byte> packed_vert();
std::span<const std::byte> fetched_vert();
std::span<const std::byte> color_frag();
std::span<const std::byte> facing_frag();
std::span<const std::byte> palette_frag();
std::span<const std::byte> cutout_frag();
std::span<const std::byte> shadow_frag();
std::span<const std::byte> many_textures_frag();
} // namespace karat::embedded

namespace karat::test {

constexpr Color clear{0, 0, 0, 0};
constexpr Color black = rgb(0x000000);
constexpr Color white = rgb(0xFFFFFF);
constexpr Color red = rgb(0xFF0000);
constexpr Color green = rgb(0x00FF00);
constexpr Color blue = rgb(0x0000FF);

/// An instance for quad.vert.
struct Quad {
    Rect place{0, 0, 1, 1};
    Rect source{0, 0, 1, 1};
    Color color;
    float depth = 0;
};

class GpuConformance : public testing::TestWithParam<ProviderCase> {
protected:
    static constexpr std::size_t max_quads = 16;

    void SetUp() override { start({}); }
    /// Makes the provider, in place of any before it, and the resources below.
    void start(const ProviderSetup& setup);

    static gpu::PipelineDef quad_pipeline(BlendMode blend = BlendMode::Alpha,
                                          gpu::Depth depth = gpu::Depth::None);
    gpu::Texture make_target(Size size);
    gpu::Texture make_texture(const gpu::TextureDef& def, const std::vector<Color>& texels);
    template <typename Item>
    gpu::Buffer make_buffer(gpu::BufferUsage usage, const std::vector<Item>& items) {
        const std::span<const std::byte> bytes = std::as_bytes(std::span(items));
        const gpu::Buffer buffer = provider->create_buffer({usage, bytes.size()});
        provider->write_buffer({buffer}, bytes);
        return buffer;
    }

    /// Begins a frame that fills the buffers. Uniform block 0 is white, and block 1 is green.
    void begin(std::initializer_list<Quad> quads);
    /// Draws the first quad, untextured and untinted, over a target of this size.
    [[nodiscard]] gpu::Draw quad_draw(Size size) const;
    void pass(gpu::Texture target, std::optional<Color> clear_color,
              std::initializer_list<gpu::Draw> draws);
    void end() { provider->end_frame(std::nullopt); }

    /// A provider that does not render has to give transparent black instead.
    testing::AssertionResult shows(gpu::Texture texture, const std::vector<Color>& expected);

    StrictLog log;
    std::unique_ptr<GpuProvider> provider;
    gpu::Buffer vertices;
    gpu::Buffer uniforms;
    gpu::Texture blank;
    gpu::Pipeline pipeline;
};

} // namespace karat::test
