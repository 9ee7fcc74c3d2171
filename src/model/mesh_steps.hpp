// The steps of `build_primitive`. Each keeps a primitive's skin and morphs beside its vertices.
#pragma once

#include "model/mesh_data.hpp"

#include <span>

namespace karat::model {

inline std::size_t morph_count(const Primitive& primitive) {
    return primitive.morphs.size() / primitive.vertices.size();
}

/// Replaces the vertices with copies of those that `origins` names. The indices stay as they are.
void gather_vertices(Primitive& primitive, std::span<const std::uint32_t> origins);
/// Makes one vertex of those that are the same in every way.
void weld_vertices(Primitive& primitive);
/// Puts the vertices in the order that the indices first use them, and drops the others.
void order_vertices(Primitive& primitive);

/// Gives each triangle vertices of its own, which face as it does.
void make_flat_normals(Primitive& primitive);
/// Gives each vertex whose normal is zero that of the triangles around it.
void mend_normals(Primitive& primitive);
/// Splits the vertices at which the image is mirrored.
void make_tangents(Primitive& primitive, std::uint32_t uv_set);

/// Adds coarser levels to triangles that have their bounds and their first level.
void add_detail_levels(Primitive& primitive);
/// For triangles, after their levels.
void add_outline(Primitive& primitive);

} // namespace karat::model
