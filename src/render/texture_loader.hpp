// Image files as assets. A texture and its asset have the same id.
#pragma once

#include "assets/loader.hpp"
#include "render/textures.hpp"

namespace karat {

Loader texture_loader(Textures& textures);

/// Whether the path ends as a PNG, JPEG or DDS file's does.
bool has_image_suffix(std::string_view path);

/// Throws if the game has made a texture of this name.
void require_free_for_asset(const Textures& textures, std::string_view name);

/// Makes the image that a file names one of its dependencies.
inline Texture depend_on_texture(LoadContext& context, std::string_view reference) {
    return {context.depend(reference, texture_kind).id};
}

} // namespace karat
