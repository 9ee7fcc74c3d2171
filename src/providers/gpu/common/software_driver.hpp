#pragma once

namespace karat::gpu {

/// Shows the toolchain's software driver to Vulkan instances that are made from now on. Call it
/// only after finding no other driver. False if this build has none.
bool offer_software_vulkan();

} // namespace karat::gpu
