#include "glsl/carrier.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace karat::glsl {

namespace {

using WordSpan = std::span<const std::uint32_t>;

constexpr std::uint32_t magic = 0x07230203;
constexpr std::size_t header_size = 5;
constexpr std::size_t id_bound_index = 3;
constexpr std::uint32_t op_string = 7;
constexpr std::uint32_t op_function_end = 56;
/// OpExtension, OpExtInstImport, OpMemoryModel, OpEntryPoint, OpExecutionMode, OpCapability and
/// OpExecutionModeId, which come before every OpString.
constexpr std::array<std::uint32_t, 7> preamble_ops{10, 11, 14, 15, 16, 17, 331};

/// Starts each string. The number changes when the provider expects something else of the text.
constexpr std::string_view marker = "karat-glsl-1\n";
/// SPIR-V's strings have at most 65535 characters.
constexpr std::size_t piece_size = 60000;

std::uint32_t op_of(WordSpan instruction) {
    return instruction[0] & 0xFFFFU;
}

std::size_t length_of(WordSpan instruction) {
    return instruction[0] >> 16U;
}

void append_string(Words& spirv, const std::string& text) {
    const std::size_t text_words = (text.size() / sizeof(std::uint32_t)) + 1;
    const std::uint32_t id = spirv[id_bound_index]++;
    spirv.push_back((static_cast<std::uint32_t>(text_words + 2) << 16U) | op_string);
    spirv.push_back(id);
    spirv.resize(spirv.size() + text_words);
    std::memcpy(&spirv[spirv.size() - text_words], text.data(), text.size());
}

} // namespace

Words words_of(std::span<const std::byte> bytes) {
    Words words(bytes.size() / sizeof(std::uint32_t));
    const std::span<std::byte> destination = std::as_writable_bytes(std::span(words));
    std::ranges::copy(bytes.first(destination.size()), destination.begin());
    return words;
}

bool is_whole(WordSpan spirv) {
    if (spirv.size() < header_size || spirv[0] != magic) {
        return false;
    }
    std::uint32_t last_op = 0;
    for (WordSpan rest = spirv.subspan(header_size); !rest.empty();) {
        if (length_of(rest) == 0 || length_of(rest) > rest.size()) {
            return false;
        }
        last_op = op_of(rest);
        rest = rest.subspan(length_of(rest));
    }
    return last_op == op_function_end;
}

std::string carried_text(WordSpan spirv) {
    std::string text;
    for (WordSpan rest = spirv.subspan(header_size); !rest.empty();
         rest = rest.subspan(length_of(rest))) {
        if (op_of(rest) != op_string || length_of(rest) < 3) {
            continue;
        }
        const WordSpan literal = rest.subspan(2, length_of(rest) - 2);
        std::string_view piece(reinterpret_cast<const char*>(literal.data()), literal.size_bytes());
        if (piece.starts_with(marker)) {
            piece.remove_prefix(marker.size());
            text += piece.substr(0, piece.find('\0'));
        }
    }
    return text;
}

Words with_carried_text(WordSpan spirv, std::string_view text) {
    WordSpan rest = spirv.subspan(header_size);
    while (std::ranges::count(preamble_ops, op_of(rest)) > 0) {
        rest = rest.subspan(length_of(rest));
    }
    Words result(spirv.data(), rest.data());
    for (std::size_t start = 0; start < text.size(); start += piece_size) {
        append_string(result, std::string(marker).append(text.substr(start, piece_size)));
    }
    result.insert(result.end(), rest.begin(), rest.end());
    return result;
}

} // namespace karat::glsl
