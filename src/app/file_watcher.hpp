// Notices when files are saved, by looking at them once a frame.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace karat {

class FileWatcher {
public:
    /// Does nothing for a file that is already watched.
    void add(std::string_view path);
    /// Whether any file has been saved since the last call. One that is missing or empty is in the
    /// middle of being saved, and does not count yet.
    bool poll();

private:
    struct File {
        std::filesystem::path path;
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;
        std::uint64_t hash = 0;
        /// Whether it was read so long after `time` that another save must have another time.
        bool settled = false;

        bool poll();
    };

    std::vector<File> files_;
};

} // namespace karat
