// Kinds of asset that a game adds, in any language.
#pragma once

#include <karat/assets.hpp>

namespace karat {

void add_script_loader(AssetRegistry& registry, const LoaderDef& def, LoaderFunction load,
                       LoaderFunction unload);

} // namespace karat
