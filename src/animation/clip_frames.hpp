// Lays a sheet's frames out in time.
#pragma once

#include "animation/clip.hpp"

namespace karat {

struct FrameSequence {
    std::vector<ClipFrame> frames;
    /// What the tag asks for.
    LoopMode loop = LoopMode::Once;
};

/// No frames if the clip has no sheet.
FrameSequence frame_sequence(AssetRegistry& assets, const ClipDef& def);

} // namespace karat
