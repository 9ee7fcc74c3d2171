// A SPIR-V module can carry its own translation in OpString instructions, which every other reader
// ignores. So one module serves all renderers, even in a build that has no translator.
//
// A build tool compiles this too, so it uses only the standard library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat::glsl {

using Words = std::vector<std::uint32_t>;

/// `bytes` need not be aligned.
Words words_of(std::span<const std::byte> bytes);

/// Whether it has SPIR-V's header, and its instructions end with a function's end.
bool is_whole(std::span<const std::uint32_t> spirv);

/// Empty if it carries none. The module is whole.
std::string carried_text(std::span<const std::uint32_t> spirv);

/// The module is whole, and carries no text yet.
Words with_carried_text(std::span<const std::uint32_t> spirv, std::string_view text);

} // namespace karat::glsl
