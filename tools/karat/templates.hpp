#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace karat::cli {

/// One file of a starter game.
struct TemplateFile {
    std::string_view language;
    std::string_view path; ///< Within the game's folder.
    std::span<const std::byte> bytes;
};

/// The files under templates/, in order of language and path.
std::vector<TemplateFile> template_files();

} // namespace karat::cli
