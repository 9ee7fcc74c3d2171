#include "app/game_folder.hpp"

#include "core/path.hpp"

#include <karat/files.hpp>

namespace karat {

std::string find_asset_folder(std::string_view asset_folder) {
#ifdef __linux__
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe");
    return join_path(portable_path(program.parent_path()), asset_folder);
#elif defined(__EMSCRIPTEN__)
    // WebAssembly has no program file, and its host chooses the working directory.
    return absolute_path(asset_folder);
#else
#error "Say here how this system finds the running program's folder."
#endif
}

} // namespace karat
