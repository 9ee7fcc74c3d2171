// The ways in which a sheet comes to be.
#pragma once

#include "sheets/sheet.hpp"

namespace karat {

class Textures;

/// Whether a JSON file is one that Aseprite or TexturePacker exported.
bool is_exported_sheet(Node root);
std::unique_ptr<SheetData> read_exported_sheet(LoadContext& context, const Textures& textures);

std::unique_ptr<SheetData> make_grid(Texture texture, const GridDef& def, const Textures& textures);

/// Reads NAME.atlas.toml or NAME.atlas.json, and packs the images that it lists.
std::unique_ptr<SheetData> read_atlas(LoadContext& context, Textures& textures);
std::unique_ptr<SheetData> make_atlas(std::span<const NamedImage> images, const AtlasDef& def,
                                      Textures& textures);
std::unique_ptr<SheetData> make_atlas(const FileSystem& files, std::span<const std::string> paths,
                                      const AtlasDef& def, Textures& textures);

} // namespace karat
