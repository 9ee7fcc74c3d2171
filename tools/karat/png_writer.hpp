// Writes a PNG file a row at a time, so that it may be larger than an Image can be.
#pragma once

#include <karat/geometry.hpp>

#define ZLIB_CONST
#include <zlib.h>

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace karat::cli {

class PngWriter {
public:
    explicit PngWriter(Size size);
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() { deflateEnd(&stream_); }

    void add_row(std::span<const Color> row);
    /// For when every row has been added.
    void save(std::string_view path);

private:
    void compress(std::span<const std::byte> bytes, int flush);
    void add_chunk(std::string_view type, std::span<const std::byte> data);

    z_stream stream_{};
    std::vector<std::byte> compressed_;
    std::vector<std::byte> file_;
};

} // namespace karat::cli
