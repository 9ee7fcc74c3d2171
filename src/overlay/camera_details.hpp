#pragma once

#include "overlay/workbench.hpp"

namespace karat::overlay {

/// Each camera, what it sees, and the window that it is shown in.
void show_camera_details(Workbench& bench);

} // namespace karat::overlay
