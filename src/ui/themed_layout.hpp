#pragma once

#include "ui/control.hpp"

namespace karat::ui {

/// A control's own layout in logical units, with what its theme, kind and parent add.
Layout themed_layout(const Control& control, float scale);

/// Whether its layout lets it lie over its siblings.
bool may_overlap_siblings(const Layout& layout);

} // namespace karat::ui
