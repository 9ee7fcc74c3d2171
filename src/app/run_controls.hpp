// The KARAT_ environment variables, with which a test or a tool drives any game.
#pragma once

#include <karat/game.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace karat {

struct RunControls {
    std::optional<bool> headless;
    std::optional<bool> diagnostics;
    std::optional<bool> hot_reload;
    std::optional<bool> attach;
    std::optional<bool> overlay;
    std::optional<bool> hashes;
    std::optional<bool> tracy;
    std::optional<WindowKind> window;
    std::optional<RendererKind> renderer;
    std::optional<AudioKind> audio;
    std::optional<std::uint64_t> frames;
    std::optional<std::uint64_t> seed;
    std::optional<std::int32_t> workers;
    /// The most ticks that a checked rewind goes back.
    std::optional<std::int32_t> check_rewind;
    /// Megabytes.
    std::optional<std::int32_t> history;
    /// How many ticks each frame holds, in a cycle. Empty if not set.
    std::vector<std::int32_t> frame_ticks;
    // Paths. Empty if not set.
    std::string assets;
    std::string input;
    std::string record;
    std::string screenshot;
    std::string report;
    std::string sound;
    std::string user_folder;
    std::string save_shaders;
    std::string trace;

    /// Throws for a value that makes no sense. An empty variable counts as not set.
    static RunControls from_environment();

    [[nodiscard]] GameConfig apply(GameConfig config) const;
};

} // namespace karat
