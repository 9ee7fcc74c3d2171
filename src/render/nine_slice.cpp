#include "render/nine_slice.hpp"

#include "render/draw_queue.hpp"

#include <algorithm>
#include <array>

namespace karat {

namespace {

/// The four edges of three strips along one axis, in the texture and where it is drawn.
struct Strips {
    std::array<float, 4> from;
    std::array<float, 4> to;
};

struct Stretch {
    float start = 0;
    float length = 0;
};

Strips strips_of(Stretch source, Stretch center, Stretch destination, float scale) {
    const float before = std::clamp(center.start, 0.0F, source.length);
    const float after = std::clamp(source.length - before - center.length, 0.0F, source.length);
    if ((before + after) * scale > destination.length) {
        scale = destination.length / (before + after);
    }
    const float source_end = source.start + source.length;
    const float end = destination.start + destination.length;
    return {{source.start, source.start + before, source_end - after, source_end},
            {destination.start, destination.start + (before * scale), end - (after * scale), end}};
}

} // namespace

void push_nine_slice(DrawQueue& queue, const NineSlice& slice, Size texture_size, Rect area) {
    Rect source = slice.source;
    if (source.width <= 0 || source.height <= 0) {
        source = {0, 0, static_cast<float>(texture_size.width),
                  static_cast<float>(texture_size.height)};
    }
    Rect center = slice.center;
    if (center.width <= 0 || center.height <= 0) {
        center = {source.width / 3, source.height / 3, source.width / 3, source.height / 3};
    }
    const Strips across = strips_of({source.x, source.width}, {center.x, center.width},
                                    {area.x, area.width}, slice.scale);
    const Strips down = strips_of({source.y, source.height}, {center.y, center.height},
                                  {area.y, area.height}, slice.scale);
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const Vec2 size{across.to[column + 1] - across.to[column],
                            down.to[row + 1] - down.to[row]};
            if (size.x > 0 && size.y > 0) {
                queue.push({.top_edge = {size.x, 0},
                            .left_edge = {0, size.y},
                            .source = {across.from[column], down.from[row], across.from[column + 1],
                                       down.from[row + 1]},
                            .corner = {across.to[column], down.to[row]},
                            .color = slice.tint},
                           queue.state.layer,
                           {slice.texture, queue.state.blend, queue.state.material});
            }
        }
    }
}

} // namespace karat
