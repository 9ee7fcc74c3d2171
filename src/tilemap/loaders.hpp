#pragma once

namespace karat {
class Renderer;
} // namespace karat

namespace karat::tilemap {

/// For maps, tilesets, templates and images with a transparent colour.
void add_loaders(Renderer& renderer);

} // namespace karat::tilemap
