#include "render3d/shadows.hpp"

namespace karat::render3d {

namespace {

/// A cascade starts at this share of where the one before it ends, so that they can fade.
constexpr float cascade_overlap = 0.9F;
/// Texels at a tile's edge that the filter's outer taps need.
constexpr float tile_margin = 2.5F;
/// How far toward the sun a cascade keeps true depths, in its radii.
constexpr float cascade_depth = 8;

/// Mostly even in ratio, which suits perspective, and partly even in length.
float cascade_end(const Lens& camera, float farthest, float share) {
    const float nearest = std::max(camera.z_near, 0.0F);
    const float even = mix(nearest, farthest, share);
    const float start = std::max(nearest, farthest / 200);
    return camera.orthographic ? even : mix(even, start * std::pow(farthest / start, share), 0.75F);
}

/// A sphere keeps its size as the camera turns, and it moves by whole texels, so that the edges of
/// shadows do not crawl.
Lens fit_cascade(const Lens& camera, Vec3 toward, std::int32_t tile_size) {
    const float from = camera.z_near;
    const float to = camera.z_far;
    const float near_reach = math::length(camera.reach_at(from));
    const float far_reach = math::length(camera.reach_at(to));
    const float balanced =
        ((from + to) / 2) +
        (((far_reach * far_reach) - (near_reach * near_reach)) / (2 * (to - from)));
    const float depth = std::min(balanced, to);
    const auto texels = static_cast<float>(tile_size);
    const float radius =
        math::length({far_reach, to - depth}) * texels / (texels - (6 * tile_margin));

    Lens lens{.forward = -toward, .orthographic = true, .reach = {radius, radius}};
    lens.right = math::normalize3(
        cross(lens.forward, std::abs(toward.y) < 0.99F ? Vec3{0, 1, 0} : Vec3{0, 0, 1}));
    lens.up = cross(lens.right, lens.forward);
    const Vec3 centre = lens.to_view(camera.eye + (camera.forward * depth));
    const float texel = 2 * radius / texels;
    lens.eye = (lens.right * (std::round(centre.x / texel) * texel)) +
               (lens.up * (std::round(centre.y / texel) * texel)) + (lens.forward * centre.z);
    lens.z_near = -radius * cascade_depth;
    lens.z_far = radius;
    return lens;
}

/// A slice of the camera's view, swept toward the sun without end, and grown by `margin` metres.
Frustum casters_for(const Lens& slice, Vec3 toward, float margin) {
    const std::array<Vec4, 6> faces = slice.planes();
    const auto grown = [&](Vec4 plane) { return with_w(xyz(plane), plane.w + margin); };
    Frustum swept;
    for (std::size_t kept = 0; kept < faces.size(); ++kept) {
        const float lean = dot(xyz(faces[kept]), toward);
        if (lean < 0) {
            continue;
        }
        swept.add(grown(faces[kept]));
        // Each edge that it shares with a face toward the sun gives a plane along the light.
        for (std::size_t lit = 0; lit < faces.size(); ++lit) {
            const float other_lean = dot(xyz(faces[lit]), toward);
            const Vec3 normal = (xyz(faces[lit]) * lean) - (xyz(faces[kept]) * other_lean);
            const float size = length(normal);
            if (other_lean < 0 && lit / 2 != kept / 2 && size > 1e-4F) {
                const float offset = (faces[lit].w * lean) - (faces[kept].w * other_lean);
                swept.add(grown(with_w(normal / size, offset / size)));
            }
        }
    }
    return swept;
}

CascadeUniforms cascade_uniforms(const Lens& lens, PixelRect tile, float end) {
    const float half = static_cast<float>(tile.width) / 2;
    const float density = half / lens.reach.x;
    const Vec3 scale{density, -density, 1 / (lens.z_far - lens.z_near)};
    const Vec3 origin = lens.to_view({});
    return {scale,
            1 / density,
            {static_cast<float>(tile.x) + half + (origin.x * scale.x),
             static_cast<float>(tile.y) + half + (origin.y * scale.y),
             (origin.z - lens.z_near) * scale.z},
            1 / end};
}

} // namespace

void ShadowPlan::add_spot(const ShadowMap& map, ShadowUniforms& uniforms) {
    maps.push_back(map);
    const Lens& lens = map.lens;
    const PixelRect tile = map.tile;
    const auto in_atlas = [&](std::int32_t x, std::int32_t y) {
        return Vec2{static_cast<float>(x) / static_cast<float>(atlas.width),
                    static_cast<float>(y) / static_cast<float>(atlas.height)};
    };
    const Vec2 half = in_atlas(tile.width, tile.height) / 2;
    const Vec2 middle = in_atlas(tile.x, tile.y) + half;
    const Mat4 to_tile{
        {half.x, 0, 0, 0}, {0, -half.y, 0, 0}, {0, 0, 1, 0}, {middle.x, middle.y, 0, 1}};
    const Vec2 inner = half - (in_atlas(1, 1) * tile_margin);
    const float texel = 2 * lens.reach.x / static_cast<float>(tile.width);
    uniforms = {math::mat4_multiply(to_tile, lens.clip_from_world()),
                {middle.x - inner.x, middle.y - inner.y, middle.x + inner.x, middle.y + inner.y},
                {texel, 0}};
}

void ShadowPlan::make(const Lens& camera, const ShadowRequests& requests, std::int32_t tile_size,
                      std::int32_t longest_side, SceneUniforms& uniforms) {
    maps.clear();
    maps.reserve(max_cascades + max_spot_shadows);
    const float farthest = requests.sun ? std::min(requests.sun->distance, camera.z_far) : 0;
    const std::int32_t cascades =
        requests.sun && farthest > std::max(camera.z_near, 0.0F) ? requests.sun->cascades : 0;
    // A cell holds a cascade or four spots. The atlas has no empty one, since clearing costs time.
    const std::int32_t cells = cascades + static_cast<std::int32_t>((requests.spot_room + 3) / 4);
    const std::int32_t rows = cells % 2 == 0 && cells > 2 ? 2 : 1;
    const Size grid{cells / rows, rows};
    const std::int32_t side =
        std::min(tile_size, longest_side / std::max({grid.width, grid.height, 1}));
    atlas = {grid.width * side, grid.height * side};
    const auto cell = [&](std::int32_t index) {
        return PixelRect{index % grid.width * side, index / grid.width * side, side, side};
    };

    uniforms.cascade_ends.fill(std::numeric_limits<float>::max());
    uniforms.cascade_count = cascades;
    float from = camera.z_near;
    for (std::int32_t index = 0; requests.sun && index < cascades; ++index) {
        const float to = cascade_end(camera, farthest,
                                     static_cast<float>(index + 1) / static_cast<float>(cascades));
        Lens slice = camera;
        slice.z_near = from;
        slice.z_far = to;
        const Lens lens = fit_cascade(slice, requests.sun->toward, side);
        const float reach_of_filter = 4 * tile_margin * lens.reach.x / static_cast<float>(side);
        maps.push_back(
            {lens, casters_for(slice, requests.sun->toward, reach_of_filter), cell(index)});
        uniforms.sun_axes = {with_w(lens.right, 0), with_w(lens.up, 0), with_w(lens.forward, 0)};
        uniforms.cascades[index] = cascade_uniforms(lens, cell(index), to);
        uniforms.cascade_ends[index] = to;
        from = to * cascade_overlap;
    }
    for (std::int32_t index = 0; index < std::ssize(requests.spots); ++index) {
        const PixelRect whole = cell(cascades + (index / 4));
        const std::int32_t half = side / 2;
        const PixelRect tile{whole.x + (index % 2 * half), whole.y + (index / 2 % 2 * half), half,
                             half};
        const Lens& lens = requests.spots[index];
        add_spot({lens, lens.frustum(), tile}, uniforms.shadows[index]);
    }
    if (!maps.empty()) {
        uniforms.atlas_texel = {1 / static_cast<float>(atlas.width),
                                1 / static_cast<float>(atlas.height)};
    }
}

} // namespace karat::render3d
