#include "animation/skin.hpp"

#include "core/hash.hpp"

#include <karat/math.hpp>

namespace karat {

namespace {

constexpr std::size_t max_triangles = 131'072;
/// Keeps sums and products of coordinates finite.
constexpr float max_coordinate = 1e6F;

Vec2 checked(Vec2 point, std::string_view what) {
    if (!(std::abs(point.x) <= max_coordinate && std::abs(point.y) <= max_coordinate)) {
        refuse(fmt::format("{} must be within a million pixels", what));
    }
    return point;
}

std::uint32_t bone_index(const Skin& skin, World& world, const std::string& name) {
    const std::uint32_t index = skin.bone_names.index_of(world.values().string(name));
    if (index == skin.bones.size()) {
        fail(ErrorCode::NotFound, fmt::format("no bone before it is named '{}'", name));
    }
    return index;
}

void add_bone(Skin& skin, World& world, const SkinDef& def, const SkinBone& bone) {
    const Vec2 joint = checked(bone.joint, "its joint");
    checked(bone.reach, "its tip");
    checked({bone.rotation, 0}, "its rotation");
    Skin::Bone made{.rest = {joint.x - def.origin.x, joint.y - def.origin.y, bone.rotation},
                    .inverse_bind =
                        inverse(to_affine(Transform2D{joint.x, joint.y, bone.rotation}))};
    if (!bone.parent.empty()) {
        made.parent = bone_index(skin, world, bone.parent);
        const Vec2 place = apply_to_point(skin.bones[*made.parent].inverse_bind, joint);
        made.rest = {place.x, place.y, bone.rotation - def.bones[*made.parent].rotation};
    }
    if (bone.name.empty() ||
        skin.bone_names.add(lasting_string(world, bone.name)) != skin.bones.size()) {
        refuse("it needs a name of its own");
    }
    skin.bones.push_back(made);
    const std::array names{hash_text(bone.name), hash_text(bone.parent)};
    skin.skeleton =
        hash_bytes(detail::bytes_of(made.rest), hash_bytes(detail::bytes_of(names), skin.skeleton));
}

struct Influence {
    std::uint32_t bone = 0;
    double weight = 0;
};

double squared_distance(Vec2 point, const SkinBone& bone) {
    const Vec2 offset = point - bone.joint;
    const float span = math::dot(bone.reach, bone.reach);
    const float along = span > 0 ? std::clamp(math::dot(offset, bone.reach) / span, 0.0F, 1.0F) : 0;
    const Vec2 gap = offset - (bone.reach * along);
    return math::dot(gap, gap);
}

/// The fourth power of distance keeps limbs stiff, and bends them near their joints.
std::vector<Influence> nearest_bones(Vec2 point, std::span<const SkinBone> bones) {
    constexpr double least_share = 0.01;
    std::vector<Influence> influences;
    influences.reserve(bones.size());
    for (std::uint32_t index = 0; index < bones.size(); ++index) {
        const double squared = squared_distance(point, bones[index]) + 1;
        influences.push_back({index, 1 / (squared * squared)});
    }
    const auto kept = static_cast<std::ptrdiff_t>(std::min(bones.size(), Skin::max_weights));
    std::ranges::partial_sort(influences, influences.begin() + kept, {},
                              [](Influence each) { return std::pair(-each.weight, each.bone); });
    influences.erase(influences.begin() + kept, influences.end());
    const double least = influences.front().weight * least_share;
    std::erase_if(influences, [&](Influence each) { return each.weight < least; });
    return influences;
}

std::vector<Influence> stated_bones(const Skin& skin, World& world,
                                    std::span<const BoneWeight> weights) {
    require_at_most(weights.size(), Skin::max_weights, "weights");
    std::vector<Influence> influences;
    for (const auto& [bone, weight] : weights) {
        if (!(weight > 0 && is_finite(weight))) {
            refuse(fmt::format("its weight for '{}' must be above 0", bone));
        }
        influences.push_back({bone_index(skin, world, bone), weight});
    }
    return influences;
}

void add_vertex(Skin& skin, Vec2 position, Vec2 texel, std::span<const Influence> influences) {
    double total = 0;
    for (const Influence& influence : influences) {
        total += influence.weight;
    }
    Skin::Vertex& vertex = skin.vertices.emplace_back(Skin::Vertex{position, texel});
    for (std::size_t slot = 0; slot < influences.size(); ++slot) {
        vertex.bones[slot] = static_cast<std::uint8_t>(influences[slot].bone);
        vertex.weights[slot] = static_cast<float>(influences[slot].weight / total);
        std::optional<Bounds>& bounds = skin.bones[influences[slot].bone].bounds;
        bounds = enclose(bounds.value_or(Bounds{position, position}), {position, position});
    }
}

void add_grid(Skin& skin, const SkinDef& def) {
    const Vec2 corner = checked({def.grid.x, def.grid.y}, "the grid");
    const Vec2 size = checked({def.grid.width, def.grid.height}, "the grid");
    if (!(size.x > 0 && size.y > 0 && def.grid_spacing >= 1 &&
          def.grid_spacing <= max_coordinate)) {
        refuse("a skin needs vertices, or a grid with an area and a spacing of 1 or more");
    }
    const auto lines = [&](float side) {
        return static_cast<std::size_t>(std::max(std::ceil(side / def.grid_spacing), 1.0F)) + 1;
    };
    const std::size_t columns = lines(size.x);
    const std::size_t rows = lines(size.y);
    require_at_most(std::max(columns, rows), Skin::max_vertices / 2, "lines in the grid");
    require_at_most(columns * rows, Skin::max_vertices, "vertices");
    const auto number = [&](std::size_t column, std::size_t row) {
        return static_cast<std::uint16_t>((row * columns) + column);
    };
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const Vec2 point =
                corner + Vec2{size.x * static_cast<float>(column) / static_cast<float>(columns - 1),
                              size.y * static_cast<float>(row) / static_cast<float>(rows - 1)};
            add_vertex(skin, point, point, nearest_bones(point, def.bones));
            if (row > 0 && column > 0) {
                const std::uint16_t above = number(column, row - 1);
                const std::uint16_t left = number(column - 1, row);
                skin.triangles.push_back({number(column - 1, row - 1), above, left});
                skin.triangles.push_back({above, number(column, row), left});
            }
        }
    }
}

void add_mesh(Skin& skin, World& world, const SkinDef& def) {
    require_at_most(def.vertices.size(), Skin::max_vertices, "vertices");
    require_at_most(def.triangles.size() / 3, max_triangles, "triangles");
    if (def.grid != Rect() || def.triangles.empty() || def.triangles.size() % 3 != 0) {
        refuse("a skin with vertices has three of them for each of its triangles, and no grid");
    }
    for (const SkinVertex& vertex : def.vertices) {
        within(fmt::format("vertex {}", skin.vertices.size()), [&] {
            const Vec2 position = checked(vertex.position, "its position");
            add_vertex(skin, position, checked(position + vertex.texel_offset, "its texel"),
                       vertex.weights.empty() ? nearest_bones(position, def.bones)
                                              : stated_bones(skin, world, vertex.weights));
        });
    }
    skin.triangles.resize(def.triangles.size() / 3);
    for (std::size_t index = 0; index < def.triangles.size(); ++index) {
        const std::int32_t vertex = def.triangles[index];
        if (vertex < 0 || vertex >= std::ssize(def.vertices)) {
            refuse(fmt::format("triangle {} has vertex {}, and there are {}", index / 3, vertex,
                               def.vertices.size()));
        }
        skin.triangles[index / 3][index % 3] = static_cast<std::uint16_t>(vertex);
    }
}

} // namespace

Skin::Skin(AnimationContext& context, const SkinDef& def, const std::string& /*name*/)
    : texture(def.texture), origin(checked(def.origin, "the origin")) {
    require_at_most(def.bones.size(), max_bones, "bones");
    if (def.bones.empty()) {
        refuse("a skin needs at least one bone");
    }
    for (const SkinBone& bone : def.bones) {
        within(fmt::format("the bone '{}'", bone.name),
               [&] { add_bone(*this, context.world, def, bone); });
    }
    skeleton |= 1U;
    if (def.vertices.empty() && def.triangles.empty()) {
        add_grid(*this, def);
    } else {
        add_mesh(*this, context.world, def);
    }
}

std::vector<Fact> Skin::describe() const {
    return {{"bones", std::ssize(bones)},
            {"vertices", std::ssize(vertices)},
            {"triangles", std::ssize(triangles)}};
}

} // namespace karat
