// Whole-file reading and writing. Paths are UTF-8, and take slashes or backslashes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

/// The largest file that is read whole, in bytes.
constexpr std::uint64_t max_file_size = std::uint64_t{1} << 30U;

/// Whether `path` names a file.
bool file_exists(std::string_view path);

/// A file's bytes.
std::vector<std::byte> read_file(std::string_view path);

/// A UTF-8 file's text, without its byte-order mark.
std::string read_text_file(std::string_view path);

/// Writes a file, making its folders. A failure or a crash leaves the earlier file whole.
void write_file(std::string_view path, std::span<const std::byte> bytes);

/// Writes text as `write_file` does.
void write_text_file(std::string_view path, std::string_view text);

/// `path` as seen from `folder`, with forward slashes and with "." and ".." resolved. An absolute
/// path ignores the folder.
std::string join_path(std::string_view folder, std::string_view path);

/// `path` as seen from the working directory, in the form that `join_path` gives.
std::string absolute_path(std::string_view path);

} // namespace karat
