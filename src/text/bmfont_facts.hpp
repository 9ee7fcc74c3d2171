#pragma once

#include "assets/loader.hpp"
#include "text/bmfont.hpp"

namespace karat {

/// What `karat inspect` prints. It looks for the pages' images, but does not read them.
std::vector<Fact> describe_bmfont(const BmFont& font, const LoadContext& context);

} // namespace karat
