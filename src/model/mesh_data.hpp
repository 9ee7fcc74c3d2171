// Geometry as the GPU takes it, and how loose arrays become that.
#pragma once

#include <karat/geometry.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace karat::model {

constexpr std::size_t max_morph_targets = 64;
constexpr std::size_t max_vertices = std::size_t{1} << 25U; ///< In the arrays of one primitive.
constexpr std::size_t max_indices = 3 * max_vertices;

struct Box {
    Vec3 low;
    Vec3 high;
};

struct Vertex {
    Vec3 position;
    /// Of length 32767, with a w of 0. All zero on a line or point that has none.
    std::array<std::int16_t, 4> normal{};
    /// As the normal. Its w is 32767 or -32767: the bitangent is cross(normal, tangent) * w, and
    /// points up the image, as in glTF.
    std::array<std::int16_t, 4> tangent{};
    std::array<Vec2, 2> uv{};
    /// Linear, with straight alpha.
    std::array<std::uint16_t, 4> color{65535, 65535, 65535, 65535};
};

struct SkinVertex {
    std::array<std::uint16_t, 4> joints{};
    /// They add up to 65535.
    std::array<std::uint16_t, 4> weights{};
};

/// What a morph target of weight 1 adds to a vertex. Each w is unused.
struct MorphDelta {
    Vec4 position;
    Vec4 normal;
    Vec4 tangent;
};

/// A run of a primitive's indices that draws all of it.
struct DetailLevel {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// How far it may lie from the full shape, in the mesh's units.
    float error = 0;
};

enum class Elements : std::uint8_t { Triangles, Lines, Points };

struct Primitive {
    Elements elements = Elements::Triangles;
    /// At least one.
    std::vector<Vertex> vertices;
    /// Empty, or one for each vertex.
    std::vector<SkinVertex> skin;
    /// Every vertex of the first target, then of the second, and so on.
    std::vector<MorphDelta> morphs;
    std::vector<std::uint32_t> indices;
    /// The full shape, which is not empty, and then ever coarser ones with ever greater errors.
    std::vector<DetailLevel> levels;
    /// As `indices`, with one vertex for all that share a position. Empty if none do.
    std::vector<std::uint32_t> outline_indices;
    /// Whether its triangles leave no opening, so that half of them give its whole outline.
    bool is_closed = false;
    /// Around the vertices that the indices use, before skinning and morphing.
    Box bounds;
    /// An index of its model's materials, or -1.
    std::int32_t material = -1;
};

struct MorphArrays {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<Vec3> tangents;
};

/// Each array but the first two is empty, or has one item for each position.
struct MeshArrays {
    std::vector<Vec3> positions;
    /// With none, the vertices are taken in order.
    std::vector<std::uint32_t> indices;
    Elements elements = Elements::Triangles;
    /// With none, triangles are flat.
    std::vector<Vec3> normals;
    /// With none, they follow `uvs[tangent_uv_set]`.
    std::vector<Vec4> tangents;
    std::uint32_t tangent_uv_set = 0;
    std::array<std::vector<Vec2>, 2> uvs;
    std::vector<Vec4> colors;
    std::vector<std::array<std::uint16_t, 4>> joints;
    std::vector<Vec4> weights;
    std::vector<MorphArrays> morphs;
    bool makes_levels = true;
};

/// Throws InvalidArgument, with no file, for arrays that are empty, disagree or are not finite,
/// and LimitExceeded for those that pass a limit above.
Primitive build_primitive(MeshArrays arrays);

// Shapes around the origin, with y up, normals and texture coordinates. Sizes are positive, and
// there are at least 3 segments around.
MeshArrays cube_arrays(Vec3 size);
MeshArrays sphere_arrays(float radius, std::int32_t segments);
/// It faces up, and has `cells` squares along each side.
MeshArrays plane_arrays(Vec2 size, std::int32_t cells);
MeshArrays cylinder_arrays(float radius, float height, std::int32_t segments);
/// `height` includes both caps, and is at least twice the radius.
MeshArrays capsule_arrays(float radius, float height, std::int32_t segments);

} // namespace karat::model
