#pragma once

#include "assets/loader.hpp"

namespace karat {

/// Reads any JSON or TOML file that is not of another kind.
Loader config_loader();

} // namespace karat
