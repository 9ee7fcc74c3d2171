// The code of a game's scenes and transitions. A copy is a point for a failed reload to go back to.
#pragma once

#include <karat/scenes.hpp>

#include <array>
#include <map>
#include <string>
#include <string_view>

namespace karat::scenes {

struct Definition {
    SceneDef def;
    std::array<SceneCallback, static_cast<std::size_t>(SceneMoment::Hide) + 1> callbacks;
};

struct Definitions {
    /// These throw for a name that is not defined.
    [[nodiscard]] Definition& scene(std::string_view name);
    void require_scene(std::string_view name) const;
    void require_transition(std::string_view name) const;

    /// A copy, since it may replace itself. Empty if there is none, or if the scene is not defined,
    /// as one from an old saved game may not be.
    [[nodiscard]] SceneCallback callback(std::string_view scene, SceneMoment moment) const;

    std::map<std::string, Definition, std::less<>> scenes;
    std::map<std::string, TransitionFunction, std::less<>> transitions;
};

} // namespace karat::scenes
