#include "image/container.hpp"

#include "core/as_text.hpp"

#include <karat/image.hpp>

#include <fmt/format.h>

#include <array>
#include <optional>
#include <utility>

namespace karat {

namespace {

using namespace std::string_view_literals;

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view jpeg_signature = "\xFF\xD8";

struct ForeignFormat {
    std::string_view name;
    std::string_view signature;
    std::size_t offset = 0;
};

constexpr auto foreign_formats = std::to_array<ForeignFormat>({
    {"GIF", "GIF8"},
    {"WebP", "WEBP", 8},
    {"BMP", "BM"},
    {"TIFF", "II*\0"sv},
    {"TIFF", "MM\0*"sv},
    {"KTX", "\xABKTX"},
    {"QOI", "qoif"},
    {"Photoshop", "8BPS"},
    {"AVIF", "ftypavif", 4},
    {"HEIC", "ftypheic", 4},
    {"SVG", "<svg"},
});

/// Reads big-endian numbers. Reading past the end means that the file is truncated.
struct Reader {
    std::string_view bytes;
    std::string_view name;

    std::string_view take(std::size_t count) {
        if (count > bytes.size()) {
            fail_truncated_image(name);
        }
        const std::string_view taken = bytes.substr(0, count);
        bytes.remove_prefix(count);
        return taken;
    }

    std::uint32_t number(std::size_t byte_count) {
        std::uint32_t value = 0;
        for (const char byte : take(byte_count)) {
            value = (value << 8U) | static_cast<unsigned char>(byte);
        }
        return value;
    }

    std::int32_t byte() { return static_cast<std::int32_t>(number(1)); }

    void skip_past(std::string_view mark) {
        const std::size_t position = bytes.find(mark);
        if (position == std::string_view::npos) {
            fail_truncated_image(name);
        }
        bytes.remove_prefix(position + mark.size());
    }
};

std::optional<ImageHeader> inspect_png(Reader file) {
    constexpr std::size_t checksum_size = 4;
    file.take(png_signature.size());
    std::optional<ImageHeader> header;
    while (true) {
        const std::uint32_t length = file.number(4);
        const std::string_view type = file.take(4);
        Reader chunk{file.take(length), file.name};
        file.take(checksum_size);
        if (type == "IHDR" && !header) {
            const std::uint32_t width = chunk.number(4);
            header = {.is_png = true,
                      .size = checked_image_size(width, chunk.number(4), file.name),
                      .bit_depth = chunk.byte(),
                      .png_colour_type = chunk.byte()};
            chunk.take(2); // The methods of compression and filtering.
            header->is_progressive = chunk.byte() != 0;
        } else if (type == "IEND") {
            return header;
        }
    }
}

std::optional<ImageHeader> inspect_jpeg(Reader file) {
    constexpr std::uint32_t baseline_frame = 0xC0;
    constexpr std::uint32_t progressive_frame = 0xC2;
    constexpr std::uint32_t huffman_tables = 0xC4;
    constexpr std::uint32_t last_frame_kind = 0xCF;
    constexpr std::uint32_t start_of_scan = 0xDA;
    constexpr std::uint32_t fill = 0xFF;

    file.take(jpeg_signature.size());
    std::optional<ImageHeader> header;
    std::uint32_t marker = 0;
    while (marker != start_of_scan) {
        file.skip_past("\xFF");
        do {
            marker = file.number(1);
        } while (marker == fill);
        Reader segment{file.take(file.number(2) - 2), file.name};
        if (marker < baseline_frame || marker > last_frame_kind || marker == huffman_tables ||
            header) {
            continue;
        }
        if (marker > progressive_frame || segment.number(1) != 8) {
            fail_image(ErrorCode::Unsupported, file.name,
                       "arithmetic-coded, lossless and 12-bit JPEG images are not supported",
                       "save it as PNG, or as a baseline or progressive JPEG");
        }
        const std::uint32_t height = segment.number(2);
        header = {.size = checked_image_size(segment.number(2), height, file.name),
                  .is_progressive = marker == progressive_frame,
                  .jpeg_channels = segment.byte()};
    }
    file.skip_past("\xFF\xD9"); // The end-of-image marker cannot occur inside a scan.
    return header;
}

[[noreturn]] void fail_sizeless(std::string_view name) {
    fail_image(ErrorCode::BadFormat, name, "the image is damaged: it states no size");
}

[[noreturn]] void fail_unknown_format(std::string_view bytes, std::string_view name) {
    if (bytes.empty()) {
        fail_image(ErrorCode::BadFormat, name, "the image file is empty");
    }
    if (bytes.starts_with("version https://git-lfs")) {
        fail_image(ErrorCode::BadFormat, name, "the file is a Git LFS pointer, not an image",
                   "run `git lfs pull`");
    }
    for (const ForeignFormat& format : foreign_formats) {
        if (format.offset < bytes.size() &&
            bytes.substr(format.offset).starts_with(format.signature)) {
            fail_image(ErrorCode::Unsupported, name,
                       fmt::format("{} images are not supported", format.name),
                       "save it as PNG or JPEG");
        }
    }
    fail_image(ErrorCode::BadFormat, name, "the file is not a PNG, JPEG or DDS image");
}

} // namespace

void fail_image(ErrorCode code, std::string_view name, std::string message, std::string hint) {
    throw Error({.code = code,
                 .message = std::move(message),
                 .hint = std::move(hint),
                 .file = std::string(name)});
}

void fail_truncated_image(std::string_view name) {
    fail_image(ErrorCode::BadFormat, name, "the image is truncated",
               "copy, download or export the file again");
}

Size checked_image_size(std::uint32_t width, std::uint32_t height, std::string_view name) {
    if (width == 0 || height == 0) {
        fail_sizeless(name);
    }
    if (width > max_image_size || height > max_image_size) {
        fail_image(ErrorCode::LimitExceeded, name,
                   fmt::format("the image is {} by {} pixels, and the limit is {} a side", width,
                               height, max_image_size),
                   "scale it down, or split it");
    }
    return {static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
}

ImageHeader inspect_image(std::span<const std::byte> bytes, std::string_view name) {
    const Reader file{as_text(bytes), name};
    const bool is_png = file.bytes.starts_with(png_signature);
    if (!is_png && !file.bytes.starts_with(jpeg_signature)) {
        fail_unknown_format(file.bytes, name);
    }
    const std::optional<ImageHeader> header = is_png ? inspect_png(file) : inspect_jpeg(file);
    if (!header) {
        fail_sizeless(name);
    }
    return *header;
}

} // namespace karat
