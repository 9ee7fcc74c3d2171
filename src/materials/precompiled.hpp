// Shaders that were compiled beforehand, for builds that have no compiler, such as the web's.
#pragma once

#include "materials/shader.hpp"

#include <optional>

namespace karat {

/// Where they are among the assets.
constexpr std::string_view precompiled_folder = "compiled-shaders";

/// Nothing in a build that can compile it afresh. `key` is the one that Shader will have.
std::optional<Shader> find_precompiled(LoadContext& context, std::uint64_t key,
                                       const std::string& file);

/// Writes it to a folder that is to become `precompiled_folder`.
void save_precompiled(const Shader& shader, const std::string& folder);

} // namespace karat
