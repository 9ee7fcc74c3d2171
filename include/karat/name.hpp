// Names for entities.
#pragma once

#include <karat/component.hpp>
#include <karat/values.hpp>

namespace karat {

/// What an entity is called. Clips and skins find an entity's descendants by it.
struct Name {
    String text; ///< It need not be unique.
};
KARAT_COMPONENT(Name, text);

} // namespace karat
