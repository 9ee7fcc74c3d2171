#include "overlay/overlay.hpp"

namespace karat {

void Overlay::update() {}

void Overlay::finish() {}

} // namespace karat
