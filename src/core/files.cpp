#include <karat/files.hpp>

#include "core/as_text.hpp"
#include "core/fail.hpp"
#include "core/path.hpp"
#include "core/text_file.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace karat {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void fail_file(std::string_view action, std::string_view path, std::error_code cause) {
    const bool missing = cause == std::errc::no_such_file_or_directory;
    throw Error({.code = missing ? ErrorCode::NotFound : ErrorCode::Io,
                 .message = fmt::format("cannot {} the file: {}", action, cause.message()),
                 .hint = missing ? "check the path, and the case of its letters" : "",
                 .file = std::string(path)});
}

/// The system would stop reading the path at a zero byte, and so use another file.
bool has_zero_byte(std::string_view path) {
    return path.find('\0') != std::string_view::npos;
}

fs::path checked_path(std::string_view path) {
    if (has_zero_byte(path)) {
        throw Error({.code = ErrorCode::InvalidArgument,
                     .message = "the path goes on after a zero byte",
                     .file = std::string(path.substr(0, path.find('\0')))});
    }
    return native_path(path);
}

void copy_permissions(const fs::path& from, const fs::path& to) {
    // A new file has none to copy, and some file systems have none at all.
    std::error_code ignored;
    const fs::file_status status = fs::status(from, ignored);
    if (fs::exists(status)) {
        fs::permissions(to, status.permissions(), ignored);
    }
}

std::error_code last_system_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write_bytes(const fs::path& path, std::span<const std::byte> bytes) {
    errno = 0;
    std::ofstream stream(path, std::ios::binary);
    stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    stream.close();
    return stream ? std::error_code() : last_system_error();
}

/// Without this, a power cut may keep the rename and lose the contents.
std::error_code send_to_disk(const fs::path& path) {
#ifdef _WIN32
    const int file = _wopen(path.c_str(), _O_WRONLY);
    const bool sent = file >= 0 && _commit(file) == 0;
#else
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    const bool sent = file >= 0 && fsync(file) == 0;
#endif
    const std::error_code cause = sent ? std::error_code() : last_system_error();
    if (file >= 0) {
        close(file);
    }
    return cause;
}

std::error_code replace_file(const fs::path& path, std::span<const std::byte> bytes) {
    const fs::path draft =
        path.parent_path() / fmt::format(".karat-{:08x}.tmp", std::random_device()());
    std::error_code cause = write_bytes(draft, bytes);
    if (!cause) {
        cause = send_to_disk(draft);
    }
    if (!cause) {
        copy_permissions(path, draft);
        fs::rename(draft, path, cause);
    }
    if (cause) {
        std::error_code ignored;
        fs::remove(draft, ignored);
    }
    return cause;
}

} // namespace

bool file_exists(std::string_view path) {
    std::error_code ignored;
    return !has_zero_byte(path) && fs::is_regular_file(native_path(path), ignored);
}

std::vector<std::byte> read_file(std::string_view path) {
    const fs::path file = checked_path(path);
    std::error_code cause;
    const std::uintmax_t size = fs::file_size(file, cause);
    if (cause) {
        fail_file("read", path, cause);
    }
    if (size > max_file_size) {
        throw Error({.code = ErrorCode::LimitExceeded,
                     .message = fmt::format("the file has {} bytes, and the limit is {}", size,
                                            max_file_size),
                     .file = std::string(path)});
    }
    std::vector<std::byte> bytes(size);
    errno = 0;
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        fail_file("read", path, last_system_error());
    }
    return bytes;
}

std::string_view text_of_file(std::span<const std::byte> bytes, std::string_view file) {
    std::string_view text = as_text(bytes);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw Error({.code = ErrorCode::BadFormat,
                     .message = "the text is in UTF-16",
                     .hint = "save the file as UTF-8",
                     .file = std::string(file)});
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    return text;
}

std::string read_text_file(std::string_view path) {
    return std::string(text_of_file(read_file(path), path));
}

void write_file(std::string_view path, std::span<const std::byte> bytes) {
    const fs::path file = checked_path(path);
    std::error_code cause;
    // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
    if (fs::is_other(file, cause)) {
        cause = write_bytes(file, bytes);
    } else {
        // Following a link keeps it a link.
        const fs::path target = fs::weakly_canonical(file, cause);
        if (!cause && target.has_parent_path()) {
            fs::create_directories(target.parent_path(), cause);
        }
        if (!cause) {
            cause = replace_file(target, bytes);
        }
    }
    if (cause) {
        fail_file("write", path, cause);
    }
}

void write_text_file(std::string_view path, std::string_view text) {
    write_file(path, std::as_bytes(std::span(text)));
}

std::string join_path(std::string_view folder, std::string_view path) {
    return portable_path((native_path(folder) / native_path(path)).lexically_normal());
}

std::string absolute_path(std::string_view path) {
    // With the working directory deleted, the path stays as it is.
    std::error_code ignored;
    return join_path(portable_path(fs::current_path(ignored)), path);
}

} // namespace karat
