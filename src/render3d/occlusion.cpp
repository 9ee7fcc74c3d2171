#include "render3d/occlusion.hpp"

#include "render/pose_3d.hpp"

#include <bit>

namespace karat::render3d {

namespace {

/// The whole number at or below `value`, kept from 0 to `size` - 1. NaN gives 0.
std::int32_t pixel_at(float value, std::int32_t size) {
    return value > 0 ? static_cast<std::int32_t>(std::min(value, static_cast<float>(size - 1))) : 0;
}

} // namespace

void Occlusion::begin(const Lens& lens) {
    lens_ = lens;
    levels_[0].assign(std::size_t{width} * height, -endless);
}

Vec3 Occlusion::project(Vec3 point) const {
    const Vec2 picture = lens_.to_picture(point);
    return {(picture.x + 1) * width / 2, (picture.y + 1) * height / 2, nearness(point.z)};
}

void Occlusion::add_triangle(const std::array<Vec3, 3>& corners, bool two_sided) {
    // Cutting off what lies before the near plane leaves up to four corners.
    std::array<Vec3, 4> kept;
    std::size_t count = 0;
    Vec3 from = lens_.to_view(corners.back());
    for (const Vec3 corner : corners) {
        const Vec3 to = lens_.to_view(corner);
        if ((from.z >= lens_.z_near) != (to.z >= lens_.z_near)) {
            Vec3 crossing = mix(from, to, (lens_.z_near - from.z) / (to.z - from.z));
            crossing.z = lens_.z_near;
            kept[count++] = project(crossing);
        }
        if (to.z >= lens_.z_near) {
            kept[count++] = project(to);
        }
        from = to;
    }
    for (std::size_t last = 2; last < count; ++last) {
        fill(kept[0], kept[last - 1], kept[last], two_sided);
    }
}

void Occlusion::fill(Vec3 a, Vec3 b, Vec3 c, bool two_sided) {
    Vec3 normal = cross(b - a, c - a);
    if (two_sided && normal.z < 0) {
        std::swap(b, c);
        normal = -normal;
    }
    if (!(normal.z > 1e-3F) || !is_finite(normal)) {
        return;
    }
    const Vec2 slope{-normal.x / normal.z, -normal.y / normal.z};
    // The farthest that its plane gets inside one pixel, but no farther than the triangle does.
    const float margin = (std::abs(slope.x) + std::abs(slope.y)) / 2;
    const float farthest = std::min({a.z, b.z, c.z});
    const std::int32_t last_row = pixel_at(std::max({a.y, b.y, c.y}), height);
    for (std::int32_t row = pixel_at(std::min({a.y, b.y, c.y}), height); row <= last_row; ++row) {
        const float y = static_cast<float>(row) + 0.5F;
        float left = endless;
        float right = -endless;
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
            if ((from.y <= y) != (to.y <= y)) {
                const float x = mix(from.x, to.x, (y - from.y) / (to.y - from.y));
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        // A little over, so that rounding opens no crack between two triangles.
        constexpr float overlap = 0.01F;
        const std::int32_t end = pixel_at(right + 0.5F + overlap, width + 1);
        const float start = a.z + (slope.y * (y - a.y)) + (slope.x * (0.5F - a.x)) - margin;
        float* pixels = &levels_[0][static_cast<std::size_t>(row) * width];
        for (std::int32_t x = pixel_at(left + 0.5F - overlap, width + 1); x < end; ++x) {
            const float here = std::max(start + (slope.x * static_cast<float>(x)), farthest);
            pixels[x] = std::max(pixels[x], here);
        }
    }
}

void Occlusion::finish() {
    for (std::size_t level = 1; level < level_count; ++level) {
        const std::vector<float>& finer = levels_[level - 1];
        const std::size_t columns = width >> level;
        levels_[level].resize(finer.size() / 4);
        for (std::size_t row = 0; row < std::size_t{height} >> level; ++row) {
            const float* below = &finer[4 * row * columns];
            const float* above = below + (2 * columns);
            for (std::size_t x = 0; x < columns; ++x) {
                levels_[level][(row * columns) + x] =
                    std::min({below[2 * x], below[(2 * x) + 1], above[2 * x], above[(2 * x) + 1]});
            }
        }
    }
}

bool Occlusion::hides(const Sphere& sphere) const {
    const Vec3 centre = lens_.to_view(sphere.centre);
    if (!(centre.z - sphere.radius > lens_.z_near)) {
        return false;
    }
    // A pixel wider, since an occluder counts as covering every pixel whose centre it covers.
    const auto [low, high] = lens_.cover({centre, sphere.radius});
    const std::int32_t left = pixel_at(((low.x + 1) * width / 2) - 1, width);
    const std::int32_t right = pixel_at(((high.x + 1) * width / 2) + 1, width);
    const std::int32_t bottom = pixel_at(((low.y + 1) * height / 2) - 1, height);
    const std::int32_t top = pixel_at(((high.y + 1) * height / 2) + 1, height);
    const auto span = static_cast<std::uint32_t>(std::max(right - left, top - bottom));
    const auto level = std::min<std::int32_t>(std::bit_width(span / 4), level_count - 1);
    const float nearest = nearness(centre.z - sphere.radius);
    for (std::int32_t y = bottom >> level; y <= top >> level; ++y) {
        for (std::int32_t x = left >> level; x <= right >> level; ++x) {
            if (levels_[level][(y * (width >> level)) + x] <= nearest) {
                return false;
            }
        }
    }
    return true;
}

} // namespace karat::render3d
