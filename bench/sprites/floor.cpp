// The least that any engine could do: move the sprites, build their instances, copy those once.
#include "render/instance.hpp"
#include "sprites/frames.hpp"

#include <cstring>

namespace karat::bench {

Result sprites_on_the_floor() {
    constexpr float side = sprite_side;
    std::vector<Bouncer> bouncers = make_bouncers(sprite_count);
    std::vector<Instance> instances(sprite_count);
    std::vector<Instance> uploaded(sprite_count);
    Result result;
    result.ms = median_frame_ms([&] {
        Instance* out = instances.data();
        for (Bouncer& bouncer : bouncers) {
            bounce(bouncer.x, bouncer.velocity_x, screen_width);
            bounce(bouncer.y, bouncer.velocity_y, screen_height);
            *out++ = {.top_edge = {side, 0},
                      .left_edge = {0, side},
                      .source = {0, 0, side, side},
                      .corner = {bouncer.x - (side / 2), bouncer.y - (side / 2)}};
        }
        std::memcpy(uploaded.data(), instances.data(), instances.size() * sizeof(Instance));
    });
    for (const Instance& instance : uploaded) {
        result.position_sum += instance.corner.x + instance.corner.y + side;
    }
    return result;
}

} // namespace karat::bench
