#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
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

/// Each pair is a text and what takes its place. They apply in turn.
inline std::string
replaced(std::string text,
         std::initializer_list<std::pair<std::string_view, std::string_view>> pairs) {
    for (const auto& [before, after] : pairs) {
        for (std::size_t at = text.find(before); at != std::string::npos;
             at = text.find(before, at + after.size())) {
            text.replace(at, before.size(), after);
        }
    }
    return text;
}

} // namespace karat::cli
