#pragma once

#include "assets/loader.hpp"

namespace karat {

/// Reads any JSON or TOML file that is not of another kind.
Loader config_loader();

/// Appends a value and all that it holds, as `Config::items` gives them.
void flatten(Node node, std::vector<ConfigItem>& items);

} // namespace karat
