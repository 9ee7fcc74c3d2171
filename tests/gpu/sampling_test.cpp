#include "gpu/conformance.hpp"

namespace karat::test {
namespace {

using gpu::TextureFormat;

TEST_P(GpuConformance, AnSrgbTextureIsReadAsLinearButForItsAlpha) {
    const gpu::Texture target = make_target({1, 1});
    gpu::Draw draw = quad_draw({1, 1});
    draw.textures = {
        make_texture({.size = {1, 1}, .format = TextureFormat::Rgba8Srgb}, {{188, 128, 255, 128}})};
    begin({{}});
    pass(target, clear, {draw});
    end();
    EXPECT_TRUE(shows(target, {{128, 55, 255, 128}}));
}

TEST_P(GpuConformance, ALargeWriteAndThenASmallOneBothArrive) {
    constexpr Size size{1024, 512};
    std::vector<Color> texels(std::size_t{size.width} * size.height);
    for (std::uint32_t index = 0; index < texels.size(); ++index) {
        texels[index] = rgb(index * 31);
    }
    const gpu::Texture texture = make_texture({.size = size}, texels);
    texels[0] = red;
    provider->write_texture(texture, 0, {0, 0, 1, 1}, std::span(texels).first(1));
    std::vector<Color> found(texels.size());
    provider->read_texture(texture, found);
    EXPECT_TRUE(found == texels || !provider->capabilities().renders);
}

TEST_P(GpuConformance, HalfFloatsAreFilteredHaveMipLevelsAndStartAsZero) {
    constexpr std::uint16_t one = 0x3C00;
    constexpr std::uint16_t two = 0x4000;
    constexpr std::uint16_t four = 0x4400;
    const gpu::Texture texture = provider->create_texture(
        {.size = {2, 2}, .mip_levels = 2, .format = TextureFormat::Rgba16Float});
    const std::array<std::uint16_t, 4> corner{four, 0, 0, four};
    const std::array<std::uint16_t, 4> smallest{0, two, 0, one};
    provider->write_blocks(texture, 0, {1, 1, 1, 1}, std::as_bytes(std::span(corner)));
    provider->write_blocks(texture, 1, {0, 0, 1, 1}, std::as_bytes(std::span(smallest)));
    const gpu::Texture target = make_target({2, 1});
    gpu::Draw draw = quad_draw({2, 1});
    draw.textures = {texture};
    draw.instance_count = 2;
    constexpr Color dim{100, 100, 100, 255};
    begin({{.place = {0, 0, 0.5F, 1}, .source = {0.5F, 0.5F, 0, 0}, .color = dim},
           {.place = {0.5F, 0, 0.5F, 1}, .source = {0, 0, 4, 4}, .color = dim}});
    pass(target, clear, {draw});
    end();
    EXPECT_TRUE(shows(target, {{100, 0, 0, 255}, {0, 200, 0, 255}}));
}

TEST_P(GpuConformance, EachAxisHasItsOwnWrapUntilTheSamplerIsChanged) {
    const gpu::Texture texture = make_texture(
        {.size = {2, 2}, .filter = Filter::Nearest, .wrap = Wrap::Repeat, .wrap_v = Wrap::Clamp},
        {red, green, blue, white});
    const gpu::Texture target = make_target({1, 1});
    gpu::Draw draw = quad_draw({1, 1});
    draw.textures = {texture};
    for (const Color expected : {blue, red}) {
        begin({{.source = {1.25F, 1.25F, 0, 0}}});
        pass(target, black, {draw});
        end();
        EXPECT_TRUE(shows(target, {expected}));
        provider->set_sampling(texture, Filter::Nearest, Wrap::Repeat);
    }
}

TEST_P(GpuConformance, AnAnisotropicTextureKeepsItsDetailAtASlant) {
    const gpu::Texture target = make_target({2, 2});
    for (const bool anisotropic : {false, true}) {
        const gpu::Texture texture = provider->create_texture(
            {.size = {16, 16}, .mip_levels = 4, .anisotropic = anisotropic});
        for (std::int32_t level = 0; level < 4; ++level) {
            const std::int32_t side = 16 >> level;
            const std::vector<Color> texels(static_cast<std::size_t>(side) * side,
                                            level < 2 ? red : blue);
            provider->write_texture(texture, level, {0, 0, side, side}, texels);
        }
        gpu::Draw draw = quad_draw({2, 2});
        draw.textures = {texture};
        begin({{.source = {0, 0, 1, 0.125F}}}); // A pixel covers 8 texels by 1.
        pass(target, black, {draw});
        end();
        const bool is_sharp = anisotropic && !GetParam().name.ends_with("without_extensions");
        EXPECT_TRUE(shows(target, std::vector(4, is_sharp ? red : blue))) << anisotropic;

        // Nearest filtering cannot be anisotropic, and no driver may be asked for both.
        provider->set_sampling(texture, Filter::Nearest, Wrap::Clamp);
        begin({{.source = {0, 0, 1, 0.125F}}});
        pass(target, black, {draw});
        end();
        EXPECT_TRUE(shows(target, std::vector(4, blue))) << anisotropic;
    }
}

TEST_P(GpuConformance, ADrawReadsSixteenTextures) {
    gpu::PipelineDef def = quad_pipeline();
    def.fragment = {embedded::many_textures_frag()};
    def.texture_count = gpu::max_textures;
    const gpu::Texture target = make_target({16, 1});
    gpu::Draw draw = quad_draw({16, 1});
    draw.pipeline = provider->create_pipeline(def);
    std::vector<Color> colors;
    for (gpu::Texture& texture : draw.textures) {
        colors.push_back({static_cast<std::uint8_t>(colors.size() * 16), 7, 0, 255});
        texture = make_texture({.size = {1, 1}}, {colors.back()});
    }
    begin({{}});
    pass(target, black, {draw});
    end();
    EXPECT_TRUE(shows(target, colors));
}

} // namespace
} // namespace karat::test
