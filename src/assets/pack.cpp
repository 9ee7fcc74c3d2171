// A pack is a zip file whose comment is "karat-pack" and a version. A plain zip counts as
// version 1.
#include "assets/mount.hpp"
#include "core/fail.hpp"
#include "core/path.hpp"

#include <karat/files.hpp>

#ifdef KARAT_WITH_PACKS
#include <zip.h>
#endif

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <mutex>
#include <tuple>
#include <utility>

namespace karat {

#ifndef KARAT_WITH_PACKS

std::unique_ptr<Mount> open_pack(const std::string& file, const std::string& /*folder*/) {
    fail(ErrorCode::Unsupported, fmt::format("this build cannot read packs, such as {}", file));
}

std::vector<std::string> write_pack(std::string_view /*folder*/, std::string_view pack) {
    fail(ErrorCode::Unsupported, fmt::format("this build cannot write packs, such as {}", pack));
}

#else

namespace {

constexpr std::string_view comment_start = "karat-pack ";
/// Deflate cannot do better than this, so a larger stated size is false.
constexpr std::uint64_t best_compression = 1032;

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

[[noreturn]] void fail_pack(ErrorCode code, std::string file, std::string message,
                            std::string hint = {}) {
    throw Error({.code = code,
                 .message = std::move(message),
                 .hint = std::move(hint),
                 .file = std::move(file)});
}

Archive open_archive(const std::string& file, int flags, ErrorCode code) {
    int cause = 0;
    Archive archive(zip_open(file.c_str(), flags, &cause), zip_discard);
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, cause);
        const std::string message = zip_error_strerror(&error);
        zip_error_fini(&error);
        fail_pack(code, file, "cannot open the pack: " + message);
    }
    return archive;
}

void check_version(zip_t* archive, const std::string& file) {
    const std::string_view comment = zip_get_archive_comment(archive, nullptr, ZIP_FL_ENC_RAW);
    if (!comment.starts_with(comment_start)) {
        return;
    }
    const std::string_view digits = comment.substr(comment_start.size());
    std::uint32_t version = 0;
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), version);
    if (version < 1 || version > pack_version) {
        fail_pack(ErrorCode::Unsupported, file,
                  fmt::format("the pack is of version {}, and this build reads up to version {}",
                              digits, pack_version),
                  "use a newer Karat");
    }
}

class PackMount final : public Mount {
public:
    PackMount(const std::string& file, std::string folder)
        : file_(file), folder_(std::move(folder)),
          archive_(open_archive(file, ZIP_RDONLY, ErrorCode::BadFormat)) {
        check_version(archive_.get(), file);
        const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
        for (zip_uint64_t index = 0; index < count; ++index) {
            const char* name = zip_get_name(archive_.get(), index, ZIP_FL_ENC_GUESS);
            const std::string path = join_path("", name != nullptr ? name : "");
            if (leaves_root(path)) {
                fail_pack(ErrorCode::BadFormat, file,
                          fmt::format("the pack names '{}', which is outside it", path));
            }
            if (!path.ends_with('/')) {
                indices_[path] = index;
            }
        }
        if (!folder_.empty() && paths_under(folder_).empty()) {
            fail_pack(ErrorCode::NotFound, file,
                      fmt::format("the pack has no folder '{}'", folder_));
        }
    }

    [[nodiscard]] FileSource source() const override { return FileSource::Pack; }
    [[nodiscard]] bool has(const std::string& path) const override {
        return indices_.contains(join_path(folder_, path));
    }

    [[nodiscard]] std::vector<std::byte> read(const std::string& path) const override {
        const std::string inner = join_path(folder_, path);
        const std::string name = join_path(file_, inner);
        const std::scoped_lock lock(mutex_);
        zip_stat_t stat{};
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive_.get(), indices_.at(inner), 0), zip_fclose);
        if (!file || zip_stat_index(archive_.get(), indices_.at(inner), 0, &stat) != 0) {
            fail_pack(ErrorCode::BadFormat, name,
                      fmt::format("cannot read the file: {}", zip_strerror(archive_.get())));
        }
        if (stat.size > max_file_size || stat.size / best_compression > stat.comp_size) {
            fail_pack(ErrorCode::LimitExceeded, name,
                      fmt::format("the file claims {} bytes, from {} packed ones", stat.size,
                                  stat.comp_size),
                      fmt::format("the limits are {} bytes, and {} times the packed size",
                                  max_file_size, best_compression));
        }
        // Asking for one more byte reaches the end, where the checksum is tested.
        std::vector<std::byte> bytes(stat.size + 1);
        const zip_int64_t count = zip_fread(file.get(), bytes.data(), bytes.size());
        if (std::cmp_not_equal(count, stat.size) || zip_fread(file.get(), &bytes.back(), 1) != 0) {
            fail_pack(ErrorCode::BadFormat, name, "the file is damaged in its pack");
        }
        bytes.pop_back();
        return bytes;
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        const std::string inner = normal_path(join_path(folder_, folder));
        std::vector<std::string> paths = paths_under(inner.empty() ? "" : inner + '/');
        for (std::string& path : paths) {
            path.insert(0, folder);
        }
        return paths;
    }

private:
    [[nodiscard]] std::vector<std::string> paths_under(const std::string& prefix) const {
        std::vector<std::string> paths;
        for (auto entry = indices_.lower_bound(prefix);
             entry != indices_.end() && entry->first.starts_with(prefix); ++entry) {
            paths.push_back(entry->first.substr(prefix.size()));
        }
        return paths;
    }

    std::string file_;
    std::string folder_;
    Archive archive_;
    std::map<std::string, zip_uint64_t> indices_;
    /// An archive has one file position.
    mutable std::mutex mutex_;
};

bool is_compressed(std::string_view path) {
    constexpr auto suffixes =
        std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".ogg", ".mp3", ".flac"});
    return std::ranges::any_of(suffixes, [&](auto suffix) { return path.ends_with(suffix); });
}

void add_entry(zip_t* archive, const std::string& path, const std::string& file) {
    // The time and the permissions are fixed, so that they do not change the pack's bytes.
    constexpr zip_uint16_t first_of_january_1980 = 0x21;
    constexpr zip_uint32_t readable_file = 0100644U << 16U;
    std::error_code ignored;
    if (std::filesystem::file_size(native_path(file), ignored) > max_file_size) {
        fail_pack(ErrorCode::LimitExceeded, file,
                  fmt::format("a game cannot read a file of more than {} bytes", max_file_size));
    }
    zip_source_t* source = zip_source_file(archive, file.c_str(), 0, ZIP_LENGTH_TO_END);
    const zip_int64_t added =
        source != nullptr ? zip_file_add(archive, path.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        fail_pack(ErrorCode::Io, file,
                  fmt::format("cannot pack the file: {}", zip_strerror(archive)));
    }
    const auto index = static_cast<zip_uint64_t>(added);
    zip_set_file_compression(archive, index, is_compressed(path) ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                             0);
    zip_file_set_dostime(archive, index, 0, first_of_january_1980, 0);
    zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, readable_file);
}

} // namespace

std::unique_ptr<Mount> open_pack(const std::string& file, const std::string& folder) {
    return std::make_unique<PackMount>(file, folder);
}

std::vector<std::string> write_pack(std::string_view folder, std::string_view pack) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const std::string target = absolute_path(pack);
    if (!fs::is_directory(native_path(folder), ignored)) {
        fail_pack(ErrorCode::NotFound, std::string(folder), "there is no such folder");
    }
    FileSystem files;
    files.mount(folder);
    std::vector<std::string> paths = files.list();
    std::erase_if(paths, [&](const std::string& path) {
        return fs::equivalent(native_path(files.locate(path).name), native_path(target), ignored);
    });
    if (paths.empty()) {
        fail_pack(ErrorCode::NotFound, std::string(folder), "the folder has no files to pack");
    }

    fs::create_directories(native_path(target).parent_path(), ignored);
    Archive archive = open_archive(target, ZIP_CREATE | ZIP_TRUNCATE, ErrorCode::Io);
    const std::string comment = fmt::format("{}{}", comment_start, pack_version);
    zip_set_archive_comment(archive.get(), comment.c_str(),
                            static_cast<zip_uint16_t>(comment.size()));
    for (const std::string& path : paths) {
        add_entry(archive.get(), path, files.locate(path).name);
    }
    // This writes a temporary file and renames it. Having succeeded, it has freed the archive.
    if (zip_close(archive.get()) != 0) {
        fail_pack(ErrorCode::Io, target,
                  fmt::format("cannot write the pack: {}", zip_strerror(archive.get())));
    }
    std::ignore = archive.release();
    return paths;
}

#endif

} // namespace karat
