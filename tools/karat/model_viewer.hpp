#pragma once

#include <karat/game.hpp>

#include <optional>
#include <string>

namespace karat::cli {

struct ModelViewOptions {
    /// Degrees.
    float yaw = 20;
    float pitch = 15;
    /// Empty is the first.
    std::string clip;
    /// Seconds into the clip at which it stands still.
    std::optional<double> time;
};

/// Shows the model at `path` until the player quits, or writes one picture of it. Returns the
/// exit status.
int view_model(Game& game, const std::string& path, const ModelViewOptions& options,
               const std::string& screenshot);

} // namespace karat::cli
