// A model's triangles, as the arrays that a game can use.
#pragma once

#include "model/model_data.hpp"

#include <karat/models.hpp>

namespace karat::render3d {

MeshDef triangles_of(const model::Mesh& mesh);
MeshDef triangles_of(const model::Model& model, const model::Scene& scene);

} // namespace karat::render3d
