// Names for entities.
#pragma once

#include <karat/asset.hpp>
#include <karat/component.hpp>
#include <karat/values.hpp>

namespace karat {

/// What an entity is called. Clips and skins find an entity's descendants by it.
struct Name {
    String text; ///< It need not be unique.
};
KARAT_COMPONENT(Name, text);

/// A search from above looks under this entity only for the Names that it finds nowhere else. The
/// root of a spawned model has it, so that a hat's "Head" does not stand in for its wearer's.
struct NameScope {
    Asset source; ///< The model that the tree was spawned from, or null.
};
KARAT_COMPONENT(NameScope, source);

} // namespace karat
