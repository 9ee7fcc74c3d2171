// Where a game keeps its saved games and settings. Nothing is made there until something is
// written.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace karat::storage {

class UserFolder {
public:
    /// `name` is an absolute path, or a folder's name among the platform's data for the user. With
    /// none, the folder is a temporary one, which is deleted with this.
    explicit UserFolder(std::optional<std::string_view> name);
    UserFolder(const UserFolder&) = delete;
    UserFolder& operator=(const UserFolder&) = delete;
    ~UserFolder();

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
    bool is_temporary_;
};

/// A game's title, with what no folder can be called replaced.
std::string folder_name_for(std::string_view title);

} // namespace karat::storage
