#include "png_writer.hpp"

#include <karat/files.hpp>

#include <array>
#include <new>

namespace karat::cli {

namespace {

constexpr std::size_t chunk_size = std::size_t{1} << 16U;

void append(std::vector<std::byte>& bytes, std::span<const std::byte> more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

void append(std::vector<std::byte>& bytes, std::string_view text) {
    append(bytes, std::as_bytes(std::span(text)));
}

void append_big_endian(std::vector<std::byte>& bytes, std::size_t number) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
        bytes.push_back(static_cast<std::byte>(number >> shift));
    }
}

} // namespace

PngWriter::PngWriter(Size size) : compressed_(chunk_size) {
    using namespace std::string_view_literals;
    append(file_, "\x89PNG\r\n\x1A\n");
    std::vector<std::byte> header;
    append_big_endian(header, static_cast<std::size_t>(size.width));
    append_big_endian(header, static_cast<std::size_t>(size.height));
    // Eight bits each of red, green, blue and alpha, not interlaced.
    append(header, "\x08\x06\0\0\0"sv);
    add_chunk("IHDR", header);
    if (deflateInit(&stream_, Z_DEFAULT_COMPRESSION) != Z_OK) {
        throw std::bad_alloc();
    }
}

void PngWriter::add_row(std::span<const Color> row) {
    constexpr std::array<std::byte, 1> no_filter{};
    compress(no_filter, Z_NO_FLUSH);
    compress(std::as_bytes(row), Z_NO_FLUSH);
}

void PngWriter::save(std::string_view path) {
    compress({}, Z_FINISH);
    add_chunk("IEND", {});
    write_file(path, file_);
}

void PngWriter::compress(std::span<const std::byte> bytes, int flush) {
    stream_.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream_.avail_in = static_cast<uInt>(bytes.size());
    for (bool is_full = true; is_full; is_full = stream_.avail_out == 0) {
        stream_.next_out = reinterpret_cast<Bytef*>(compressed_.data());
        stream_.avail_out = chunk_size;
        deflate(&stream_, flush);
        if (stream_.avail_out < chunk_size) {
            add_chunk("IDAT", std::span(compressed_).first(chunk_size - stream_.avail_out));
        }
    }
}

void PngWriter::add_chunk(std::string_view type, std::span<const std::byte> data) {
    append_big_endian(file_, data.size());
    const std::size_t start = file_.size();
    append(file_, type);
    append(file_, data);
    append_big_endian(
        file_, crc32_z(0, reinterpret_cast<const Bytef*>(&file_[start]), file_.size() - start));
}

} // namespace karat::cli
