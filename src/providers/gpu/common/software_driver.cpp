#include "providers/gpu/common/software_driver.hpp"

#include <cstdlib>

namespace karat::gpu {

bool offer_software_vulkan() {
#ifdef KARAT_SOFTWARE_VULKAN
    // The loader ignores this where the user has chosen drivers with VK_DRIVER_FILES.
    return setenv("VK_ADD_DRIVER_FILES", KARAT_SOFTWARE_VULKAN, 0) == 0;
#else
    return false;
#endif
}

} // namespace karat::gpu
