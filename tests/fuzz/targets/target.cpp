#include "fuzz/targets/target.hpp"

namespace karat::fuzz {

std::span<const TargetDef> targets() {
    static const std::vector<TargetDef> all{
        {"maps", make_maps, {"src/tilemap/"}},
        {"animation", make_animation, {"src/sheets/", "src/animation/"}},
        {"text", make_text, {"src/text/"}},
        {"media", make_media, {"src/image/", "src/audio/"}},
        {"models", make_models, {"src/model/", "src/render3d/material_file"}},
        {"effects", make_effects, {"src/particles/", "src/materials/"}},
        {"configs", make_configs, {"src/ui/theme", "src/flex/lengths", "src/storage/settings"}},
        {"scenes", make_scenes, {"src/storage/"}},
        {"saves", make_saves, {}},
        {"recordings", make_recordings, {"src/input/", "src/scenes/", "src/debug/edits"}},
        {"debugger", make_debugger, {"src/debug/", "src/input/script"}},
        {"match", make_match, {}},
        {"lobby", make_lobby, {"src/providers/network/webrtc/peers/"}},
        {"transports", make_transports, {"src/providers/network/webrtc/peers/"}},
        {"mcp", make_mcp, {"tools/karat/mcp/"}},
        {"programs", make_programs, {"src/app/run_controls", "src/remote/protocol"}},
        {"calls", make_calls, {}},
    };
    return all;
}

} // namespace karat::fuzz
