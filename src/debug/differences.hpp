// Finds the entities and fields in which two states of a game differ. The pieces' hashes say where
// to look, and only those pieces are written out, as text that another process can compare too.
#pragma once

#include "debug/inspector.hpp"
#include "ecs/pieces.hpp"

#include <karat/debugger.hpp>

#include <span>
#include <string>
#include <vector>

namespace karat::debug {

struct StateLine {
    std::string entity;
    std::string name;
    std::string field;
    std::string value;
    /// Whether it counts when the other state lacks it. A field does not, since its owner does.
    bool is_owner = false;
};

std::vector<StateLine> describe_state(const Inspector& inspector, const Pieces& pieces);
std::vector<Difference> compare_states(std::span<const StateLine> first,
                                       std::span<const StateLine> second, const Pieces& pieces);
/// It leaves the world as `second`.
std::vector<Difference> compare_snapshots(const Inspector& inspector, const Snapshot& first,
                                          const Snapshot& second);

} // namespace karat::debug
