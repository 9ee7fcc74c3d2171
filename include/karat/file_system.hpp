// One tree of files, made of folders, packs and memory. A game's assets are read through one.
//
//     karat::FileSystem& files = game.assets().files();
//     files.mount("mods/winter.pack");  // Its files now cover those of the same path.
//     std::string story = files.read_text("text/story.txt");
#pragma once

#include <karat/api.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

/// The version of the packs that this build writes. It reads this and every earlier one.
constexpr std::uint32_t pack_version = 1;

/// Where a file's bytes are.
enum class FileSource : std::uint8_t {
    Missing, ///< There is no such file.
    Folder,  ///< In a mounted folder.
    Pack,    ///< In a mounted pack.
    Memory,  ///< Given to `add_file`.
};

/// Where a path leads.
struct KARAT_EXTENSIBLE FileLocation {
    FileSource source = FileSource::Missing; ///< What holds the file.
    /// Its full name, such as "/games/dig/art/hero.png" or "/games/dig.pack/art/hero.png". For a
    /// missing file, the name that it would have in the first mount.
    std::string name;
};

/// An open file, read a piece at a time. It may outlive its FileSystem. One thread at a time may
/// use it.
class KARAT_CPP_ONLY FileStream {
public:
    virtual ~FileStream() = default;

    /// The file's length in bytes.
    [[nodiscard]] virtual std::uint64_t size() const = 0;
    /// Fills `bytes` from `offset` on, and returns how many there were: fewer only at the end. In a
    /// file that its pack has compressed, going back means reading again from the start.
    virtual std::size_t read(std::uint64_t offset, std::span<std::byte> bytes) = 0;
};

/// Files by path. Paths are UTF-8, take either kind of slash, and are case-sensitive. Any thread
/// may use it.
class FileSystem {
public:
    /// One with no files.
    FileSystem();
    FileSystem(const FileSystem&) = delete;
    FileSystem& operator=(const FileSystem&) = delete;
    ~FileSystem();

    /// Shows a folder, a pack, or a folder in a pack ("game.pack/art") under the folder `at`. A
    /// later mount covers earlier ones. A relative `source` starts at the first mount.
    void mount(std::string_view source, std::string_view at = "");
    /// Undoes the latest `mount` of `source`. Assets that were loaded from it stay loaded.
    void unmount(std::string_view source);
    /// Keeps a file in memory, where it covers every mount.
    void add_file(std::string_view path, std::span<const std::byte> bytes);
    /// As `add_file`, for text.
    void add_text_file(std::string_view path, std::string_view text);
    /// Undoes `add_file`.
    void remove_file(std::string_view path);

    /// Whether there is a file at `path`.
    [[nodiscard]] bool exists(std::string_view path) const;
    /// What holds the file at `path`.
    [[nodiscard]] FileLocation locate(std::string_view path) const;
    /// A file's bytes.
    [[nodiscard]] std::vector<std::byte> read(std::string_view path) const;
    /// Opens a file that is too long to read whole.
    [[nodiscard]] KARAT_CPP_ONLY std::unique_ptr<FileStream> open(std::string_view path) const;
    /// A UTF-8 file's text, without its byte-order mark.
    [[nodiscard]] std::string read_text(std::string_view path) const;
    /// The sorted paths of the files in a folder and below it. Names that start with a dot are left
    /// out.
    [[nodiscard]] std::vector<std::string> list(std::string_view folder = "") const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// Writes what `FileSystem::list` finds in `folder` to a pack, and returns those paths. The same
/// files always give the same bytes. A failure leaves the earlier pack whole.
std::vector<std::string> write_pack(std::string_view folder, std::string_view pack);

} // namespace karat
