// Draws occluders into a small depth buffer on the CPU, and tells what they hide. Unlike the GPU's
// queries, it answers in the same frame, so nothing appears late.
#pragma once

#include "render3d/lens.hpp"

#include <span>
#include <vector>

namespace karat::render3d {

class Occlusion {
public:
    void begin(const Lens& lens);
    /// The triangle is in the world. It hides only from its front, unless it is two-sided.
    void add_triangle(const std::array<Vec3, 3>& corners, bool two_sided);
    /// Comes between the last triangle and the first question.
    void finish();
    /// Any thread may ask.
    [[nodiscard]] bool hides(const Sphere& sphere) const;

private:
    static constexpr std::int32_t width = 256;
    static constexpr std::int32_t height = 128;
    static constexpr std::int32_t level_count = 7;

    /// It is linear across the picture, which depth is not.
    [[nodiscard]] float nearness(float depth) const {
        return lens_.orthographic ? -depth : 1 / depth;
    }
    /// To pixels with y up, and the nearness as z.
    [[nodiscard]] Vec3 project(Vec3 point) const;
    void fill(Vec3 a, Vec3 b, Vec3 c, bool two_sided);

    Lens lens_;
    /// Each halves the one before, and keeps the least nearness of what it covers.
    std::array<std::vector<float>, level_count> levels_;
};

} // namespace karat::render3d
