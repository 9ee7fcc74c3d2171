// Image files as assets. A texture and its asset have the same id.
#pragma once

#include "assets/loader.hpp"

#include <karat/sprite.hpp>

namespace karat {

class Textures;

constexpr std::string_view texture_kind = "texture";

Loader texture_loader(Textures& textures);

/// Makes the image that a file names one of its dependencies.
inline Texture depend_on_texture(LoadContext& context, std::string_view reference) {
    return {context.depend(reference, texture_kind).id};
}

} // namespace karat
