// The named pieces of a world's hash.
#pragma once

#include <karat/snapshot.hpp>

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <utility>

namespace karat {

/// Names from `World::state_hashes`.
using Pieces = std::set<std::string, std::less<>>;

/// Those that only one list has, or that have another hash in each.
inline Pieces differing_pieces(std::span<const StateHash> first,
                               std::span<const StateHash> second) {
    Pieces names;
    for (const auto& [one, other] : {std::pair(first, second), std::pair(second, first)}) {
        for (const StateHash& piece : one) {
            if (std::ranges::find(other, piece) == other.end()) {
                names.insert(piece.name);
            }
        }
    }
    return names;
}

} // namespace karat
