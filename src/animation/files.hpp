// Reads clips, state machines and skins from JSON or TOML into their definitions.
#pragma once

#include "assets/loader.hpp"

#include <karat/animator.hpp>
#include <karat/clip.hpp>
#include <karat/skin.hpp>

#include <type_traits>
#include <vector>

namespace karat {

ClipDef read_clip(LoadContext& context);
MachineDef read_machine(LoadContext& context);
SkinDef read_skin(LoadContext& context);

/// The document's table. It throws for a file of a newer version.
Node versioned_root(LoadContext& context);
LoopMode read_loop(Node node);
/// The asset whose path a node holds, as a dependency. Null if the node is missing.
Asset read_asset(LoadContext& context, Node node, std::string_view kind);

/// Calls `read` for each value of a list, which may be missing.
template <typename Read>
auto read_list(Node list, Read read) {
    std::vector<std::invoke_result_t<Read, Node>> items;
    if (list) {
        for (const Node item : list.require(ConfigType::List).children()) {
            items.push_back(read(item));
        }
    }
    return items;
}

} // namespace karat
