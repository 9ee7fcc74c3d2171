#include "image/dds.hpp"
#include "render/texture_upload.hpp"

#include <gtest/gtest.h>

namespace karat {
namespace {

TEST(Texels, AreDecodedForAGpuThatLacksTheirFormat) {
    // BC3: white at an alpha of 100.
    const std::array<std::uint8_t, 16> block{100, 0, 0, 0, 0, 0, 0, 0, 255, 255};
    const std::span<const std::byte> bytes = std::as_bytes(std::span(block));
    const Dds dds{
        .size = {4, 4}, .layout = {.format = gpu::TextureFormat::Bc3}, .levels = {bytes, bytes}};

    EXPECT_EQ(Texels::from_dds(dds, {.block_compression = true}).format, gpu::TextureFormat::Bc3);

    const Texels decoded = Texels::from_dds(dds, {.block_compression = false});
    EXPECT_EQ(decoded.format, gpu::TextureFormat::Rgba8);
    ASSERT_EQ(decoded.images.size(), 2);
    EXPECT_EQ(decoded.images[1].pixels, std::vector(4, Color{100, 100, 100, 100}));
}

} // namespace
} // namespace karat
