#include "render3d/light_list.hpp"

#include "render3d/colors.hpp"
#include "render3d/resources.hpp"

namespace karat::render3d {

namespace {

constexpr float max_intensity = 1e6F;
/// Lux at which a light with no range of its own ends.
constexpr float faintest_light = 0.01F;
constexpr float quarter_turn = 1.5707964F;
/// A shadow map cannot see a whole half of the world.
constexpr float widest_shadow = 1.4F;

Vec3 light_of(Color color, float intensity) {
    return xyz(to_linear(color)) * bounded(intensity, 0, max_intensity);
}

float range_of(float range, float intensity) {
    return range > 0 ? std::min(range, 1e6F)
                     : std::sqrt(bounded(intensity, 0, max_intensity) / faintest_light);
}

/// Sets a lamp's bit in the cells from one coordinate to another.
void mark(std::array<SceneUniforms::LampMask, light_cells>& masks, float from, float to,
          std::size_t lamp) {
    const auto cell = [](float at) {
        return static_cast<std::size_t>(bounded(at, 0, light_cells - 1));
    };
    for (std::size_t index = cell(from); index <= cell(to); ++index) {
        masks[index][lamp / 32] |= 1U << (lamp % 32);
    }
}

} // namespace

void LightList::add_spot(const SpotLight& spot, const WorldTransform3D& pose) {
    std::optional<Lens> lens = Lens::at(pose);
    const float range = range_of(spot.range, spot.intensity);
    if (!lens || !(spot.intensity > 0)) {
        return;
    }
    const float outer = bounded(spot.outer_angle, 1e-3F, quarter_turn);
    const float edge = std::cos(outer);
    const float scale = 1 / std::max(std::cos(bounded(spot.inner_angle, 0, outer)) - edge, 1e-4F);
    // The smallest sphere around the cone: through its tip if it is narrow.
    const bool is_narrow = outer < quarter_turn / 2;
    const float ahead = is_narrow ? range / (2 * edge) : range * edge;
    Lamp& lamp = lamps_.emplace_back(Lamp{
        {.position = pose.position,
         .inverse_range_squared = 1 / (range * range),
         .color = light_of(spot.color, spot.intensity),
         .toward = with_w(-lens->forward, 0),
         .cone = {scale, -edge * scale}},
        {pose.position + (lens->forward * ahead), is_narrow ? ahead : range * std::sin(outer)}});
    if (flag_at(spot.casts_shadow)) {
        const float reach = std::tan(std::min(outer, widest_shadow)) * 1.02F;
        lens->reach = {reach, reach};
        // Any nearer, and 16 bits would be too few for the far end.
        lens->z_near = range / 64;
        lens->z_far = range;
        lamp.shadow = lens;
    }
}

void LightList::gather(float alpha) {
    suns_.clear();
    lamps_.clear();
    directional_.each(
        alpha, [&](Entity, const DirectionalLight& sun, const WorldTransform3D& pose) {
            const Vec3 toward = pose.z_axis / length(pose.z_axis);
            if (!is_finite(toward) || !(sun.intensity > 0)) {
                return;
            }
            Sun made{{.color = light_of(sun.color, sun.intensity), .toward = with_w(toward, 0)}};
            if (flag_at(sun.casts_shadow) && sun.shadow_distance > 0) {
                made.shadow = {toward, sun.shadow_distance,
                               std::clamp<std::int32_t>(sun.cascades, 1, max_cascades)};
            }
            const auto strength = [](const Sun& each) { return dot(each.light.color, {1, 1, 1}); };
            suns_.insert(std::ranges::upper_bound(suns_, strength(made), std::greater(), strength),
                         made);
        });
    points_.each(alpha, [&](Entity, const PointLight& point, const WorldTransform3D& pose) {
        const float range = range_of(point.range, point.intensity);
        if (is_finite(pose.position) && point.intensity > 0) {
            lamps_.push_back({{.position = pose.position,
                               .inverse_range_squared = 1 / (range * range),
                               .color = light_of(point.color, point.intensity)},
                              {pose.position, range}});
        }
    });
    spots_.each(alpha, [&](Entity, const SpotLight& spot, const WorldTransform3D& pose) {
        add_spot(spot, pose);
    });
    const std::size_t casting =
        std::ranges::count_if(lamps_, [](const Lamp& lamp) { return lamp.shadow.has_value(); });
    requests_.spot_room = std::min(casting, max_spot_shadows);
    requests_.spots.reserve(requests_.spot_room);
    candidates_.reserve(lamps_.size());
}

const ShadowRequests& LightList::choose(const Lens& lens, SceneUniforms& uniforms) {
    requests_.sun.reset();
    requests_.spots.clear();
    for (const Sun& sun : std::span(suns_).first(std::min(suns_.size(), max_suns))) {
        LightUniforms& light = uniforms.suns[uniforms.sun_count++] = sun.light;
        if (sun.shadow && !requests_.sun) {
            requests_.sun = sun.shadow;
            uniforms.brightest_sun = uniforms.sun_count - 1;
            std::swap(light, uniforms.suns[0]);
        }
    }

    const Frustum frustum = lens.frustum();
    candidates_.clear();
    for (const Lamp& lamp : lamps_) {
        if (frustum.touches(lamp.bounds)) {
            candidates_.push_back(
                {length(lamp.bounds.centre - lens.eye) - lamp.bounds.radius, &lamp});
        }
    }
    std::ranges::sort(candidates_, {},
                      [](Candidate each) { return std::pair(each.distance, each.lamp); });
    candidates_.resize(std::min(candidates_.size(), max_lamps));

    // Slices grow with their depth, from half a metre on.
    constexpr float cells = light_cells;
    const float nearest = std::max(lens.z_near, 0.5F);
    const float scale = cells / std::log2(std::max(lens.z_far / nearest, 2.0F));
    uniforms.slicing = {scale, -std::log2(nearest) * scale};
    const auto slice = [&](float depth) {
        return (std::log2(std::max(depth, 1e-6F)) * uniforms.slicing.x) + uniforms.slicing.y;
    };
    for (const auto [distance, lamp] : candidates_) {
        const std::size_t index = uniforms.lamp_count++;
        uniforms.lamps[index] = lamp->light;
        if (lamp->shadow && requests_.spots.size() < max_spot_shadows) {
            uniforms.lamps[index].shadow = static_cast<float>(requests_.spots.size());
            requests_.spots.push_back(*lamp->shadow);
        }
        const Sphere seen{lens.to_view(lamp->bounds.centre), lamp->bounds.radius};
        const auto [low, high] = lens.cover(seen);
        auto& [columns, rows, slices] = uniforms.light_masks;
        mark(columns, (low.x + 1) * cells / 2, (high.x + 1) * cells / 2, index);
        mark(rows, (low.y + 1) * cells / 2, (high.y + 1) * cells / 2, index);
        mark(slices, slice(seen.centre.z - seen.radius), slice(seen.centre.z + seen.radius), index);
    }
    return requests_;
}

} // namespace karat::render3d
