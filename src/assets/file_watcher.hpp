// Notices when files are saved, by looking at them once a frame.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace karat {

class FileWatcher {
public:
    FileWatcher() = default;
    /// `wait` gives an editor time to finish a save.
    explicit FileWatcher(std::function<void()> wait) : wait_(std::move(wait)) {}

    /// Does nothing for a file that is already watched.
    void add(std::string_view path);
    /// Whether any file has been saved since the last call. One that is missing or empty is in the
    /// middle of being saved, and does not count yet. Having seen a save, it waits until the files
    /// stop changing, so that half a script is not run.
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

    static void wait_a_moment();
    bool look();

    std::function<void()> wait_ = wait_a_moment;
    std::vector<File> files_;
};

} // namespace karat
