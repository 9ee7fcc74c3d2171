// A pack is a zip file whose comment is "karat-pack" and a version. A plain zip counts as
// version 1.
#include "assets/loader.hpp"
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

/// Streams keep it open after it is unmounted.
struct OpenPack {
    explicit OpenPack(const std::string& file)
        : archive(open_archive(file, ZIP_RDONLY, ErrorCode::BadFormat)) {}

    Archive archive;
    /// An archive has one file position.
    std::mutex mutex;
};

class PackStream final : public FileStream {
public:
    PackStream(std::shared_ptr<OpenPack> pack, zip_uint64_t index, std::string name)
        : pack_(std::move(pack)), index_(index), name_(std::move(name)) {
        const std::scoped_lock lock(pack_->mutex);
        if (zip_stat_index(pack_->archive.get(), index_, 0, &stat_) != 0) {
            fail_unreadable();
        }
        if (stat_.size > max_file_size || stat_.size / best_compression > stat_.comp_size) {
            fail_pack(ErrorCode::LimitExceeded, name_,
                      fmt::format("the file claims {} bytes, from {} packed ones", stat_.size,
                                  stat_.comp_size),
                      fmt::format("the limits are {} bytes, and {} times the packed size",
                                  max_file_size, best_compression));
        }
        rewind();
    }
    PackStream(const PackStream&) = delete;
    PackStream& operator=(const PackStream&) = delete;
    ~PackStream() override {
        const std::scoped_lock lock(pack_->mutex);
        file_.reset();
    }

    [[nodiscard]] std::uint64_t size() const override { return stat_.size; }

    std::size_t read(std::uint64_t offset, std::span<std::byte> bytes) override {
        if (offset >= size()) {
            return 0;
        }
        seek(offset);
        const auto count =
            static_cast<std::size_t>(std::min<std::uint64_t>(bytes.size(), size() - offset));
        read_on(bytes.first(count));
        return count;
    }

    std::vector<std::byte> read_whole() {
        std::vector<std::byte> bytes(size());
        read(0, bytes);
        // Asking for one more byte reaches the end, where the checksum is tested.
        const std::scoped_lock lock(pack_->mutex);
        if (std::byte extra{}; zip_fread(file_.get(), &extra, 1) != 0) {
            fail_damaged();
        }
        return bytes;
    }

private:
    [[noreturn]] void fail_unreadable() const {
        fail_pack(ErrorCode::BadFormat, name_,
                  fmt::format("cannot read the file: {}", zip_strerror(pack_->archive.get())));
    }
    [[noreturn]] void fail_damaged() const {
        fail_pack(ErrorCode::BadFormat, name_, "the file is damaged in its pack");
    }

    void rewind() {
        zip_file_t* file = zip_fopen_index(pack_->archive.get(), index_, 0);
        if (file == nullptr) {
            fail_unreadable();
        }
        file_.reset(file);
        position_ = 0;
    }

    void seek(std::uint64_t offset) {
        if (offset != position_) {
            const std::scoped_lock lock(pack_->mutex);
            if (stat_.comp_method == ZIP_CM_STORE) {
                if (zip_fseek(file_.get(), static_cast<zip_int64_t>(offset), SEEK_SET) != 0) {
                    fail_damaged();
                }
                position_ = offset;
            } else if (offset < position_) {
                rewind();
            }
        }
        while (position_ < offset) {
            std::array<std::byte, 16'384> skipped{};
            read_on(std::span(skipped).first(
                std::min<std::uint64_t>(skipped.size(), offset - position_)));
        }
    }

    void read_on(std::span<std::byte> bytes) {
        const std::scoped_lock lock(pack_->mutex);
        if (std::cmp_not_equal(zip_fread(file_.get(), bytes.data(), bytes.size()), bytes.size())) {
            fail_damaged();
        }
        position_ += bytes.size();
    }

    std::shared_ptr<OpenPack> pack_;
    zip_uint64_t index_;
    std::string name_;
    zip_stat_t stat_{};
    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file_{nullptr, zip_fclose};
    std::uint64_t position_ = 0;
};

class PackMount final : public Mount {
public:
    PackMount(const std::string& file, std::string folder)
        : file_(file), folder_(std::move(folder)), pack_(std::make_shared<OpenPack>(file)) {
        zip_t* archive = pack_->archive.get();
        check_version(archive, file);
        const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
        for (zip_uint64_t index = 0; index < count; ++index) {
            const char* name = zip_get_name(archive, index, ZIP_FL_ENC_GUESS);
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
        return open_entry(path)->read_whole();
    }
    [[nodiscard]] std::unique_ptr<FileStream> open(const std::string& path) const override {
        return open_entry(path);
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
    [[nodiscard]] std::unique_ptr<PackStream> open_entry(const std::string& path) const {
        const std::string inner = join_path(folder_, path);
        return std::make_unique<PackStream>(pack_, indices_.at(inner), join_path(file_, inner));
    }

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
    std::shared_ptr<OpenPack> pack_;
    std::map<std::string, zip_uint64_t> indices_;
};

/// Those that are compressed already, and sounds, which must be quick to seek in.
bool is_stored_plainly(std::string_view path) {
    constexpr auto suffixes = std::to_array<std::string_view>(
        {".png", ".jpg", ".jpeg", ".ogg", ".oga", ".mp3", ".flac", ".wav"});
    return std::ranges::any_of(suffixes, [&](auto suffix) { return has_suffix(path, suffix); });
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
    zip_set_file_compression(archive, index,
                             is_stored_plainly(path) ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0);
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
