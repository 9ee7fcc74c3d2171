#pragma once

#include <cstdint>
#include <optional>

namespace karat {

/// What a recording's first line says about its run. A typed script may leave out any of it.
struct ScriptHeader {
    std::optional<std::uint64_t> seed;
    std::optional<double> tick_rate;         ///< Ticks per second.
    std::optional<std::uint32_t> simulation; ///< Hashes compare only within one such version.
};

} // namespace karat
