#pragma once

#include "model/model_data.hpp"

namespace karat::model {

/// The facts that a model of any format has.
std::vector<Fact> facts_of(const Model& model);

} // namespace karat::model
