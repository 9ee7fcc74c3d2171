// Linking this leaves 3D out of a program. See make_system.hpp.
#include "render3d/make_system.hpp"

namespace karat {

std::shared_ptr<System3D> make_system_3d(const Parts3D& /*parts*/) {
    return nullptr;
}

} // namespace karat
