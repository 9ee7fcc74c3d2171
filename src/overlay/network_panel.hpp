// A match's links and rollbacks, and the simulator of a bad network.
#pragma once

#include "overlay/workbench.hpp"

namespace karat::overlay {

void show_network_panel(Net& net);

} // namespace karat::overlay
