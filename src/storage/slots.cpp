#include "storage/slots.hpp"

#include "core/fail.hpp"
#include "core/path.hpp"
#include "storage/saved_world.hpp"
#include "unicode/utf8.hpp"

#include <karat/files.hpp>

#include <algorithm>
#include <chrono>
#include <tuple>

namespace karat::storage {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_slot_name_size = 64;
constexpr std::string_view slot_suffix = ".save";

/// Windows keeps these for devices, whatever follows the dot.
bool is_device_name(std::string_view slot) {
    std::string name(slot.substr(0, slot.find_last_not_of(' ') + 1));
    for (char& letter : name) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    const bool is_port = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) &&
                         name.back() >= '0' && name.back() <= '9';
    return is_port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

bool is_slot_name(std::string_view slot) {
    const auto is_allowed = [](unsigned char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || letter == ' ' || letter == '-' ||
               letter == '_' || letter >= 0x80;
    };
    return !slot.empty() && slot.size() <= max_slot_name_size &&
           std::ranges::all_of(slot, is_allowed) && is_utf8(slot) && !is_device_name(slot);
}

/// None if the folder is missing.
std::vector<fs::path> files_in(const std::string& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (fs::directory_iterator entry(native_path(folder), ignored);
         entry != fs::directory_iterator(); entry.increment(ignored)) {
        if (entry->is_regular_file(ignored)) {
            files.push_back(entry->path());
        }
    }
    return files;
}

/// A game that was killed while saving has left one. A recent one may be another process's.
void remove_old_drafts(const std::string& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    for (const fs::path& file : files_in(folder)) {
        std::error_code ignored;
        const std::string name = portable_path(file.filename());
        if (name.starts_with(".karat-") && name.ends_with(".tmp") &&
            fs::last_write_time(file, ignored) < long_ago) {
            fs::remove(file, ignored);
        }
    }
}

} // namespace

void require_slot_name(std::string_view slot) {
    if (!is_slot_name(slot)) {
        fail(ErrorCode::InvalidArgument, fmt::format("'{}' cannot be the name of a slot", slot),
             fmt::format("use from 1 to {} bytes of letters, digits, spaces, - and _, but "
                         "no name of a Windows device such as aux",
                         max_slot_name_size));
    }
}

std::string Slots::file_of(std::string_view slot) const {
    require_slot_name(slot);
    return fmt::format("{}/{}{}", folder_, slot, slot_suffix);
}

void Slots::write(std::string_view slot, std::span<const std::byte> bytes) const {
    remove_old_drafts(folder_);
    write_file(file_of(slot), bytes);
}

void Slots::remove(std::string_view slot) const {
    std::error_code cause;
    fs::remove(native_path(file_of(slot)), cause);
    if (cause) {
        throw Error({.code = ErrorCode::Io,
                     .message = fmt::format("cannot delete the file: {}", cause.message()),
                     .file = file_of(slot)});
    }
}

SaveInfo Slots::info(std::string_view slot) const {
    const std::string file = file_of(slot);
    SaveInfo info;
    try {
        info = read_save_info(read_file(file));
    } catch (const Error& error) {
        if (error.code() == ErrorCode::NotFound) {
            throw;
        }
        info.problem = error.info().message;
    }
    info.slot = slot;
    return info;
}

std::vector<SaveInfo> Slots::list() const {
    std::vector<SaveInfo> slots;
    for (const fs::path& file : files_in(folder_)) {
        const std::string slot = portable_path(file.stem());
        if (file.extension() == slot_suffix && is_slot_name(slot)) {
            slots.push_back(info(slot));
        }
    }
    std::ranges::sort(slots, [](const SaveInfo& a, const SaveInfo& b) {
        return std::tie(b.saved_at, b.tick, a.slot) < std::tie(a.saved_at, a.tick, b.slot);
    });
    return slots;
}

} // namespace karat::storage
