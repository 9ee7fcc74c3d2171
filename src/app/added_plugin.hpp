#pragma once

#include <karat/game.hpp>

#include <string>

namespace karat {

struct AddedPlugin {
    std::string name;
    PluginFunction shutdown;
};

} // namespace karat
