// Compressed textures, and changing a sampler.
#include "gpu/conformance.hpp"
#include "support/errors.hpp"

namespace karat::test {
namespace {

using gpu::TextureFormat;

/// BC1 blocks, each of one colour of 5, 6 and 5 bits.
std::vector<std::byte> plain_blocks(std::initializer_list<std::uint16_t> colors) {
    std::vector<std::byte> bytes;
    for (const std::uint16_t color : colors) {
        bytes.push_back(static_cast<std::byte>(color));
        bytes.push_back(static_cast<std::byte>(color >> 8U));
        bytes.resize(bytes.size() + 6);
    }
    return bytes;
}

TEST_P(GpuConformance, CompressedLevelsAreWrittenInBlocks) {
    const gpu::TextureDef def{
        .size = {8, 8}, .mip_levels = 4, .filter = Filter::Nearest, .format = TextureFormat::Bc1};
    if (!provider->capabilities().block_compression) {
        EXPECT_TRUE(fails_with([&] { provider->create_texture(def); }, ErrorCode::Unsupported));
        return;
    }
    const gpu::Texture texture = provider->create_texture(def);
    provider->write_blocks(texture, 0, {0, 0, 8, 4}, plain_blocks({0xF800, 0x07E0}));
    provider->write_blocks(texture, 0, {4, 4, 4, 4}, plain_blocks({0x001F}));
    provider->write_blocks(texture, 2, {0, 0, 2, 2}, plain_blocks({0xFFFF}));

    std::vector<Color> quarters(64);
    for (int texel = 0; texel < 64; ++texel) {
        quarters[texel] = std::array{red, green, black, blue}[(texel / 32 * 2) + (texel % 8 / 4)];
    }
    for (const auto& [side, expected] : {std::pair{8, quarters}, {2, std::vector(4, white)}}) {
        const gpu::Texture target = make_target({side, side});
        gpu::Draw draw = quad_draw({side, side});
        draw.textures = {texture};
        begin({{}});
        pass(target, black, {draw});
        end();
        EXPECT_TRUE(shows(target, expected));
    }
}

TEST_P(GpuConformance, RefusesMisuseOfCompressedTextures) {
    if (!provider->capabilities().block_compression) {
        GTEST_SKIP() << "this GPU has no compressed formats";
    }
    const auto refused = [](const auto& action, std::string_view phrase) {
        EXPECT_TRUE(fails_with(action, ErrorCode::InvalidArgument, {phrase}));
    };
    const auto create = [&](Size size, TextureFormat format, bool render_target = false) {
        return provider->create_texture(
            {.size = size, .render_target = render_target, .format = format});
    };
    refused([&] { create({6, 4}, TextureFormat::Bc7); }, "multiple of 4");
    refused([&] { create({4, 4}, TextureFormat::Bc7, true); }, "render target");
    refused([&] { create({4, 4}, TextureFormat{15}); }, "texture format");

    const gpu::Texture texture = create({8, 4}, TextureFormat::Bc1);
    const std::vector<std::byte> block = plain_blocks({0});
    std::vector<Color> texels(32);
    refused([&] { provider->write_blocks(texture, 0, {2, 0, 4, 4}, block); }, "cuts through");
    refused([&] { provider->write_blocks(texture, 0, {0, 0, 2, 4}, block); }, "cuts through");
    refused([&] { provider->write_blocks(texture, 0, {8, 0, 4, 4}, block); }, "not inside");
    refused([&] { provider->write_blocks(texture, 0, {0, 0, 8, 4}, block); }, "8 bytes");
    refused([&] { provider->write_blocks(blank, 0, {0, 0, 1, 1}, block); }, "only a compressed");
    refused([&] { provider->write_texture(texture, 0, {0, 0, 8, 4}, texels); }, "in blocks");
    refused([&] { provider->read_texture(texture, texels); }, "read back");
}

TEST_P(GpuConformance, ASamplerCanChangeAfterItIsUsed) {
    const gpu::Texture texture =
        make_texture({.size = {2, 1}, .filter = Filter::Nearest}, {red, green});
    const gpu::Texture target = make_target({4, 1});
    gpu::Draw draw = quad_draw({4, 1});
    draw.textures = {texture};
    for (const auto& [wrap, third] : {std::pair{Wrap::Clamp, green}, {Wrap::Repeat, red}}) {
        provider->set_sampling(texture, Filter::Nearest, wrap);
        begin({{.source = {0, 0, 2, 1}}});
        pass(target, black, {draw});
        end();
        EXPECT_TRUE(shows(target, {red, green, third, green}));
    }
    EXPECT_TRUE(fails_with([&] { provider->set_sampling(texture, Filter{2}, Wrap::Clamp); },
                           ErrorCode::InvalidArgument, {"filter"}));
}

} // namespace
} // namespace karat::test
