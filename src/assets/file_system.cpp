#include <karat/file_system.hpp>

#include "assets/mount.hpp"
#include "core/fail.hpp"
#include "core/path.hpp"
#include "core/text_file.hpp"

#include <karat/files.hpp>

#include <algorithm>
#include <fstream>
#include <map>
#include <mutex>
#include <ranges>
#include <set>
#include <shared_mutex>

namespace karat {

namespace fs = std::filesystem;

namespace {

/// Empty, or ending with a slash.
std::string as_prefix(std::string_view folder) {
    const std::string path = normal_path(folder);
    return path.empty() || path.ends_with('/') ? path : path + '/';
}

using MemoryFile = std::shared_ptr<const std::vector<std::byte>>;

class MemoryStream final : public FileStream {
public:
    explicit MemoryStream(MemoryFile file) : file_(std::move(file)) {}

    [[nodiscard]] std::uint64_t size() const override { return file_->size(); }
    std::size_t read(std::uint64_t offset, std::span<std::byte> bytes) override {
        const auto rest =
            std::span(*file_).subspan(static_cast<std::size_t>(std::min(offset, size())));
        const std::size_t count = std::min(bytes.size(), rest.size());
        std::ranges::copy(rest.first(count), bytes.begin());
        return count;
    }

private:
    MemoryFile file_;
};

class FolderStream final : public FileStream {
public:
    explicit FolderStream(std::string name)
        : name_(std::move(name)), file_(native_path(name_), std::ios::binary | std::ios::ate) {
        if (!file_) {
            throw Error({.code = ErrorCode::Io, .message = "cannot open the file", .file = name_});
        }
        size_ = position_ = static_cast<std::uint64_t>(file_.tellg());
    }

    [[nodiscard]] std::uint64_t size() const override { return size_; }
    std::size_t read(std::uint64_t offset, std::span<std::byte> bytes) override {
        if (offset >= size_) {
            return 0;
        }
        file_.clear();
        // Seeking empties the buffer, even where it goes nowhere.
        if (offset != position_) {
            file_.seekg(static_cast<std::streamoff>(offset));
        }
        file_.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
        if (file_.bad()) {
            throw Error({.code = ErrorCode::Io, .message = "cannot read the file", .file = name_});
        }
        const auto count = static_cast<std::size_t>(file_.gcount());
        position_ = offset + count;
        return count;
    }

private:
    std::string name_;
    std::ifstream file_;
    std::uint64_t size_ = 0;
    std::uint64_t position_ = 0;
};

class FolderMount final : public Mount {
public:
    explicit FolderMount(std::string root) : root_(std::move(root)) {}

    [[nodiscard]] FileSource source() const override { return FileSource::Folder; }
    [[nodiscard]] bool has(const std::string& path) const override {
        return file_exists(join_path(root_, path));
    }
    [[nodiscard]] std::vector<std::byte> read(const std::string& path) const override {
        return read_file(join_path(root_, path));
    }
    [[nodiscard]] std::unique_ptr<FileStream> open(const std::string& path) const override {
        return std::make_unique<FolderStream>(join_path(root_, path));
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        const fs::path start = native_path(join_path(root_, folder));
        std::vector<std::string> paths;
        std::error_code cause;
        if (!fs::is_directory(start, cause)) {
            return paths;
        }
        fs::recursive_directory_iterator entry(
            start, fs::directory_options::follow_directory_symlink, cause);
        for (; !cause && entry != end(entry); entry.increment(cause)) {
            std::error_code broken_link;
            if (portable_path(entry->path().filename()).starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file(broken_link)) {
                paths.push_back(folder + portable_path(entry->path().lexically_relative(start)));
            }
        }
        if (cause) {
            throw Error({.code = ErrorCode::Io,
                         .message = "cannot list the folder: " + cause.message(),
                         .file = portable_path(start)});
        }
        return paths;
    }

private:
    std::string root_;
};

std::unique_ptr<Mount> open_mount(const std::string& source) {
    std::error_code ignored;
    const fs::path path = native_path(source);
    if (fs::is_directory(path, ignored)) {
        return std::make_unique<FolderMount>(source);
    }
    for (fs::path pack = path; pack.has_relative_path(); pack = pack.parent_path()) {
        if (file_exists(portable_path(pack))) {
            return open_pack(portable_path(pack),
                             as_prefix(portable_path(path.lexically_relative(pack))));
        }
    }
    throw Error({.code = ErrorCode::NotFound,
                 .message = "there is no such folder or pack",
                 .file = source});
}

bool is_hidden(std::string_view path) {
    return path.starts_with('.') || path.find("/.") != std::string_view::npos;
}

} // namespace

std::string normal_path(std::string_view path) {
    std::string normal = join_path("", path);
    if (normal.size() > 1 && normal.ends_with('/')) {
        normal.pop_back();
    }
    return normal == "." ? "" : normal;
}

bool leaves_root(std::string_view path) {
    return path == ".." || path.starts_with("../") || native_path(path).has_root_path();
}

struct FileSystem::Impl {
    struct Mounted {
        std::string source;
        std::string at;
        std::unique_ptr<Mount> files;

        [[nodiscard]] std::string inner(const std::string& path) const {
            return path.substr(at.size());
        }
    };

    [[nodiscard]] std::string full_source(std::string_view source) const {
        if (mounts.empty()) {
            return normal_path(absolute_path(source));
        }
        return normal_path(join_path(mounts.front().source, source));
    }

    [[nodiscard]] const Mounted* holder(const std::string& path) const {
        for (const Mounted& mount : std::views::reverse(mounts)) {
            // Only the game's own folder may be left, as by "../shared/tiles.tsx".
            const bool may_leave = &mount == &mounts.front();
            if (path.starts_with(mount.at) && (may_leave || !leaves_root(path)) &&
                mount.files->has(mount.inner(path))) {
                return &mount;
            }
        }
        return nullptr;
    }

    [[nodiscard]] const Mounted& require_holder(const std::string& path) const {
        if (const Mounted* mount = holder(path)) {
            return *mount;
        }
        throw Error({.code = ErrorCode::NotFound,
                     .message = "there is no such file",
                     .hint = "check the path, and the case of its letters",
                     .file = missing_name(path)});
    }

    [[nodiscard]] std::string missing_name(const std::string& path) const {
        const bool fits = !mounts.empty() && path.starts_with(mounts.front().at);
        return fits ? join_path(mounts.front().source, mounts.front().inner(path)) : path;
    }

    mutable std::shared_mutex mutex;
    std::vector<Mounted> mounts;
    std::map<std::string, MemoryFile> memory;
};

FileSystem::FileSystem() : impl_(std::make_unique<Impl>()) {}

FileSystem::~FileSystem() = default;

void FileSystem::mount(std::string_view source, std::string_view at) {
    if (leaves_root(normal_path(at))) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("nothing can be mounted at '{}', which is outside the root", at));
    }
    const std::scoped_lock lock(impl_->mutex);
    const std::string full = impl_->full_source(source);
    impl_->mounts.push_back({full, as_prefix(at), open_mount(full)});
}

void FileSystem::unmount(std::string_view source) {
    const std::scoped_lock lock(impl_->mutex);
    auto latest_first = std::views::reverse(impl_->mounts);
    const auto found =
        std::ranges::find(latest_first, impl_->full_source(source), &Impl::Mounted::source);
    if (found == latest_first.end()) {
        fail(ErrorCode::NotFound, fmt::format("'{}' is not mounted", source));
    }
    impl_->mounts.erase(std::next(found).base());
}

void FileSystem::add_file(std::string_view path, std::span<const std::byte> bytes) {
    const std::string name = normal_path(path);
    if (name.empty() || leaves_root(name)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a file in memory needs a path inside the root, and '{}' is not one",
                         path));
    }
    const std::scoped_lock lock(impl_->mutex);
    impl_->memory[name] = std::make_shared<std::vector<std::byte>>(bytes.begin(), bytes.end());
}

void FileSystem::add_text_file(std::string_view path, std::string_view text) {
    add_file(path, std::as_bytes(std::span(text)));
}

void FileSystem::remove_file(std::string_view path) {
    const std::scoped_lock lock(impl_->mutex);
    if (impl_->memory.erase(normal_path(path)) == 0) {
        fail(ErrorCode::NotFound, fmt::format("there is no file '{}' in memory", path));
    }
}

bool FileSystem::exists(std::string_view path) const {
    return locate(path).source != FileSource::Missing;
}

FileLocation FileSystem::locate(std::string_view path) const {
    const std::string name = normal_path(path);
    const std::shared_lock lock(impl_->mutex);
    if (impl_->memory.contains(name)) {
        return {FileSource::Memory, name};
    }
    if (const Impl::Mounted* mount = impl_->holder(name)) {
        return {mount->files->source(), join_path(mount->source, mount->inner(name))};
    }
    return {FileSource::Missing, impl_->missing_name(name)};
}

std::vector<std::byte> FileSystem::read(std::string_view path) const {
    const std::string name = normal_path(path);
    const std::shared_lock lock(impl_->mutex);
    if (const auto found = impl_->memory.find(name); found != impl_->memory.end()) {
        return *found->second;
    }
    const Impl::Mounted& mount = impl_->require_holder(name);
    return mount.files->read(mount.inner(name));
}

std::unique_ptr<FileStream> FileSystem::open(std::string_view path) const {
    const std::string name = normal_path(path);
    const std::shared_lock lock(impl_->mutex);
    if (const auto found = impl_->memory.find(name); found != impl_->memory.end()) {
        return std::make_unique<MemoryStream>(found->second);
    }
    const Impl::Mounted& mount = impl_->require_holder(name);
    return mount.files->open(mount.inner(name));
}

std::string FileSystem::read_text(std::string_view path) const {
    return std::string(text_of_file(read(path), locate(path).name));
}

std::vector<std::string> FileSystem::list(std::string_view folder) const {
    const std::string prefix = as_prefix(folder);
    std::set<std::string> paths;
    const auto add = [&](const std::string& path) {
        if (path.starts_with(prefix) && !is_hidden(std::string_view(path).substr(prefix.size()))) {
            paths.insert(path);
        }
    };
    const std::shared_lock lock(impl_->mutex);
    std::ranges::for_each(std::views::keys(impl_->memory), add);
    for (const Impl::Mounted& mount : impl_->mounts) {
        const bool inside = prefix.starts_with(mount.at);
        const bool may_leave = &mount == &impl_->mounts.front();
        if ((inside || mount.at.starts_with(prefix)) && (may_leave || !leaves_root(prefix))) {
            for (const std::string& path : mount.files->list(inside ? mount.inner(prefix) : "")) {
                add(mount.at + path);
            }
        }
    }
    return {paths.begin(), paths.end()};
}

} // namespace karat
