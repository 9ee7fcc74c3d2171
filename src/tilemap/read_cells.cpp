// A tile layer's data, in each of its encodings.
#include "tilemap/limits.hpp"
#include "tilemap/reading.hpp"

#include <fmt/format.h>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

#include <bit>
#include <charconv>
#include <cstring>
#include <utility>

namespace karat::tilemap {

namespace {

static_assert(std::endian::native == std::endian::little, "tiles are copied as they are stored");

enum class Compression : std::uint8_t { Zlib, Gzip, Zstd };

using Tiles = std::span<std::uint32_t>;
using Bytes = std::vector<std::uint8_t>;

/// Stands for any count above the one that was expected.
constexpr std::size_t too_many = SIZE_MAX;

Bytes decode_base64(std::string_view text, const Element& block) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static constexpr std::array<std::int8_t, 256> values = [&] {
        std::array<std::int8_t, 256> table{};
        table.fill(-1);
        for (std::size_t value = 0; value < digits.size(); ++value) {
            table[static_cast<unsigned char>(digits[value])] = static_cast<std::int8_t>(value);
        }
        return table;
    }();
    Bytes bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    std::uint32_t bit_count = 0;
    for (const unsigned char letter : text) {
        if (values[letter] >= 0) {
            bits = (bits << 6U) | static_cast<std::uint32_t>(values[letter]);
            bit_count += 6;
        } else if (letter > ' ' && letter != '=') {
            block.fail("has tile data that is not base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> bit_count));
        }
    }
    return bytes;
}

// Neither library writes past the room that it is given, so a small file cannot fill memory.

std::size_t inflate_into(const Bytes& packed, Tiles tiles, const Element& block) {
    constexpr int either_header = 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(tiles.data()),
                    .avail_out = static_cast<uInt>(tiles.size_bytes())};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) {
        throw std::bad_alloc();
    }
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) {
        return too_many;
    }
    if (status != Z_STREAM_END) {
        block.fail(fmt::format("has compressed tile data that is damaged: {}",
                               stream.msg != nullptr ? stream.msg : "it is cut short"));
    }
    return stream.total_out;
}

std::size_t unzstd_into(const Bytes& packed, Tiles tiles, const Element& block) {
    const std::size_t size =
        ZSTD_decompress(tiles.data(), tiles.size_bytes(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return too_many;
    }
    if (ZSTD_isError(size) != 0) {
        block.fail(
            fmt::format("has compressed tile data that is damaged: {}", ZSTD_getErrorName(size)));
    }
    return size;
}

// Each of these fills `tiles` as far as it can, and returns how many tiles there were.

std::size_t read_base64(std::string_view text, const Element& format, const Element& block,
                        Tiles tiles) {
    constexpr std::array<std::string_view, 3> names{"zlib", "gzip", "zstd"};
    const std::optional<std::size_t> compression = format.choice("compression", names);
    const Bytes bytes = decode_base64(text, block);
    std::size_t size = bytes.size();
    if (compression) {
        size = static_cast<Compression>(*compression) == Compression::Zstd
                   ? unzstd_into(bytes, tiles, block)
                   : inflate_into(bytes, tiles, block);
    } else if (size == tiles.size_bytes()) {
        std::memcpy(tiles.data(), bytes.data(), size);
    }
    return size > tiles.size_bytes() ? too_many : size / sizeof(std::uint32_t);
}

std::size_t read_csv(std::string_view text, const Element& block, Tiles tiles) {
    const auto is_separator = [](char letter) {
        return letter == ',' || static_cast<unsigned char>(letter) <= ' ';
    };
    const char* last = std::to_address(text.end());
    const char* next = std::to_address(text.begin());
    for (std::size_t count = 0;; ++count) {
        next = std::find_if_not(next, last, is_separator);
        if (next == last || count == tiles.size()) {
            return next == last ? count : too_many;
        }
        std::int64_t tile = 0;
        const auto [end, error] = std::from_chars(next, last, tile);
        if (error != std::errc() || tile < INT32_MIN || std::cmp_greater(tile, UINT32_MAX)) {
            block.fail(fmt::format(R"(has "{}" where a tile's number should be)",
                                   excerpt({next, std::find_if(next, last, is_separator)})));
        }
        tiles[count] = static_cast<std::uint32_t>(tile);
        next = end;
    }
}

std::size_t read_elements(const Element& block, Tiles tiles) {
    std::size_t count = 0;
    for (const pugi::xml_node node : block.xml().children("tile")) {
        if (count == tiles.size()) {
            return too_many;
        }
        tiles[count++] = Element(block.context(), node).tile("gid").value_or(0);
    }
    return count;
}

std::size_t read_array(Node array, Tiles tiles) {
    if (array.size() == tiles.size()) {
        std::ranges::transform(array.children(), tiles.begin(), [](Node tile) {
            return static_cast<std::uint32_t>(tile.integer(INT32_MIN, UINT32_MAX));
        });
    }
    return array.size();
}

/// `format` names the encoding, and `block` holds the tiles.
std::size_t read_tiles(const Element& format, const Element& block, Tiles tiles) {
    constexpr std::array<std::string_view, 2> encodings{"csv", "base64"};
    const std::optional<std::size_t> encoding = format.choice("encoding", encodings);
    if (!block.is_xml()) {
        const Node data = block.json()["data"];
        return data.type() == ConfigType::Text ? read_base64(data.text(), format, block, tiles)
                                               : read_array(data, tiles);
    }
    if (!encoding) {
        return read_elements(block, tiles);
    }
    const std::string_view text = block.xml().text().get();
    return encodings.at(*encoding) == "csv" ? read_csv(text, block, tiles)
                                            : read_base64(text, format, block, tiles);
}

/// A whole layer of a finite map, or one chunk of an infinite one.
struct Block {
    Element element;
    CellRect cells;
};

CellRect read_area(const Element& element, Cell origin, Size fallback) {
    const auto coordinate = [&](const char* name, std::int32_t start) {
        return start +
               element.integer(name, -max_coordinate - start, max_coordinate - start).value_or(0);
    };
    const Cell first{coordinate("x", origin.x), coordinate("y", origin.y)};
    return {first.x, first.y, element.integer("width", 0, max_coordinate).value_or(fallback.width),
            element.integer("height", 0, max_coordinate).value_or(fallback.height)};
}

bool has_tiles(const Element& data) {
    if (!data.is_xml()) {
        return !!data.child("data");
    }
    const std::string_view text = data.xml().text().get();
    return data.child("tile") || text.find_first_not_of(" \t\r\n") != std::string_view::npos;
}

std::vector<Block> find_blocks(const Element& layer, const Element& data, const MapGrid& grid) {
    const CellRect whole = read_area(layer, {}, {grid.width, grid.height});
    std::vector<Block> blocks;
    for (const Element& chunk : data.list("chunk", "chunks")) {
        blocks.push_back({chunk, read_area(chunk, {whole.x, whole.y}, {})});
    }
    // An empty layer of an infinite map has no chunks.
    if (blocks.empty() && (has_tiles(data) || (!grid.infinite && data.text("encoding")))) {
        blocks.push_back({data, whole});
    }
    // The grid is quickest to fill from the top.
    std::ranges::stable_sort(blocks, {}, [](const Block& block) {
        const Cell corner = TileGrid::corner_of({block.cells.x, block.cells.y});
        return std::pair(corner.y, corner.x);
    });
    return blocks;
}

void check_size(const Block& block, CellTotals& totals) {
    const auto [x, y, width, height] = block.cells;
    const std::int64_t count = std::int64_t{width} * height;
    totals.cells += count;
    if (count > max_block_cells || totals.cells > max_map_cells) {
        block.element.fail(fmt::format("is {} by {} cells, and the limit is {} for a layer and {} "
                                       "for a map",
                                       width, height, max_block_cells, max_map_cells),
                           ErrorCode::LimitExceeded);
    }
    if (x + width > max_coordinate || y + height > max_coordinate) {
        block.element.fail(fmt::format("reaches more than {} cells from (0, 0)", max_coordinate),
                           ErrorCode::LimitExceeded);
    }
}

void read_block(const Element& format, const Block& block, TileGrid& grid) {
    const auto [left, top, width, height] = block.cells;
    const std::size_t count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    // Not cleared, so that a size that the data does not bear out touches no memory.
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    const auto tiles = std::make_unique_for_overwrite<std::uint32_t[]>(count);
    const std::size_t found = read_tiles(format, block.element, {tiles.get(), count});
    if (found != count) {
        block.element.fail(fmt::format("has {} tiles, but it is {} by {} cells",
                                       found > count ? "too many" : fmt::to_string(found), width,
                                       height));
    }
    std::size_t index = 0;
    for (std::int32_t y = top; y < top + height; ++y) {
        for (std::int32_t x = left; x < left + width; ++x) {
            if (const std::uint32_t tile = tiles[index++]; (tile & tile_number_mask) != 0) {
                grid.set({x, y}, tile);
            }
        }
    }
}

} // namespace

TileGrid read_cells(const Element& layer, const MapGrid& grid, CellTotals& totals) {
    const Element data = layer.is_xml() ? layer.child("data") : layer;
    TileGrid tiles;
    for (const Block& block : find_blocks(layer, data, grid)) {
        check_size(block, totals);
        if (!is_empty(block.cells)) {
            read_block(data, block, tiles);
        }
        constexpr std::size_t max_chunks = max_map_cells / TileGrid::Chunk().size();
        if (totals.chunks + tiles.chunk_count() > max_chunks) {
            layer.fail(fmt::format("takes the map past {} chunks of tiles", max_chunks),
                       ErrorCode::LimitExceeded);
        }
    }
    totals.chunks += tiles.chunk_count();
    return tiles;
}

} // namespace karat::tilemap
