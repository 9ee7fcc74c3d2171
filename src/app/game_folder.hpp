#pragma once

#include <string>
#include <string_view>

namespace karat {

/// Where a game's assets are: `asset_folder`, as seen from the folder that holds the program.
std::string find_asset_folder(std::string_view asset_folder);

} // namespace karat
