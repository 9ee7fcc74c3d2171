#include <karat/files.hpp>
#include <karat/image.hpp>

#include "image/container.hpp"
#include "image/dds.hpp"
#include "image/pixels.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <memory>

namespace {

// stb grows its buffer for as long as a PNG's data inflates, whatever size the header stated, and
// its allocation hooks take no context.
thread_local std::uint64_t growth_limit = 0;

void* grow_within_limit(void* memory, std::size_t size) {
    return size <= growth_limit ? std::realloc(memory, size) : nullptr;
}

} // namespace

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MALLOC(size) std::calloc(size, 1) // A damaged JPEG leaves blocks unwritten.
#define STBI_REALLOC grow_within_limit
#define STBI_FREE std::free
#include <stb_image.h>

namespace karat {

Image decode_image(std::span<const std::byte> bytes, std::string_view name) {
    if (bytes.size() > max_file_size) {
        fail_image(ErrorCode::LimitExceeded, name,
                   fmt::format("the image has {} bytes, and the limit is {}", bytes.size(),
                               max_file_size));
    }
    if (is_dds(bytes)) {
        const Dds dds = parse_dds(bytes, name);
        Image image = dds.decode(0);
        if (dds.alpha == DdsAlpha::Premultiplied) {
            unpremultiply(image.pixels);
        }
        return image;
    }
    const Size size = inspect_image(bytes, name).size;

    // Buffers double as they grow, and a pixel takes up to 8 bytes. The margins cover the filter
    // bytes of interlaced rows.
    const std::uint64_t inflated_size = std::uint64_t{8} * (size.width + 32) * (size.height + 32);
    growth_limit = 2 * (bytes.size() + inflated_size);

    Image image;
    stbi__g_failure_reason = nullptr;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &image.width, &image.height, nullptr,
                              STBI_rgb_alpha),
        stbi_image_free);
    if (!decoded) {
        const char* reason = stbi_failure_reason();
        fail_image(ErrorCode::BadFormat, name,
                   fmt::format("the image is damaged (the decoder says \"{}\")",
                               reason != nullptr ? reason : "bad data"),
                   "export the file again");
    }
    const auto* pixels = reinterpret_cast<const Color*>(decoded.get());
    image.pixels.assign(pixels, pixels + (static_cast<std::size_t>(image.width) * image.height));
    return image;
}

Image load_image(std::string_view path) {
    return decode_image(read_file(path), path);
}

} // namespace karat
