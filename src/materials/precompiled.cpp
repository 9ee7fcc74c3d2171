#include "materials/precompiled.hpp"

#include "glsl/translation.hpp"
#include "materials/toolchain.hpp"

#include <karat/files.hpp>

#include <fmt/format.h>

namespace karat {

namespace {

std::string precompiled_path(std::string_view folder, std::uint64_t key) {
    return fmt::format("{}/{:016x}.spv", folder, key);
}

} // namespace

std::optional<Shader> find_precompiled(LoadContext& context, std::uint64_t key,
                                       const std::string& file) {
    const std::string path = precompiled_path(precompiled_folder, key);
    if (toolchain::can_compile() || !context.files.exists(path)) {
        return std::nullopt;
    }
    return shader_from_spirv(glsl::words_of(context.read_part(path)), file);
}

void save_precompiled(const Shader& shader, const std::string& folder) {
    const glsl::Words words = glsl::with_translation(shader.spirv);
    write_file(precompiled_path(folder, shader.key), std::as_bytes(std::span(words)));
}

} // namespace karat
