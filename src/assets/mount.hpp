// The places that a FileSystem reads from.
#pragma once

#include <karat/file_system.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

/// Its paths are normal ones, from its own root. Any thread may call it.
class Mount {
public:
    virtual ~Mount() = default;

    [[nodiscard]] virtual FileSource source() const = 0;
    [[nodiscard]] virtual bool has(const std::string& path) const = 0;
    [[nodiscard]] virtual std::vector<std::byte> read(const std::string& path) const = 0;
    [[nodiscard]] virtual std::unique_ptr<FileStream> open(const std::string& path) const = 0;
    /// The files in and below a folder, which is empty or ends with a slash.
    [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder) const = 0;
};

/// `folder` is the part of the pack to show: empty, or ending with a slash.
std::unique_ptr<Mount> open_pack(const std::string& file, const std::string& folder);

/// With forward slashes, without "." or a last slash, and with ".." only at its start.
std::string normal_path(std::string_view path);

/// Whether a normal path is absolute or starts with "..".
bool leaves_root(std::string_view path);

} // namespace karat
