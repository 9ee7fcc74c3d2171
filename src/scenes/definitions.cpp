#include "scenes/definitions.hpp"

#include "core/fail.hpp"

#include <utility>

namespace karat::scenes {

namespace {

template <typename Known>
void require_defined(const Known& known, std::string_view name, std::string_view what) {
    if (known.contains(name)) {
        return;
    }
    std::string hint = "define it first";
    for (std::string_view separator = ", or use one of: "; const auto& entry : known) {
        hint.append(std::exchange(separator, ", ")).append(entry.first);
    }
    fail(ErrorCode::NotFound, fmt::format("there is no {} named '{}'", what, name), hint);
}

} // namespace

Definition& Definitions::scene(std::string_view name) {
    require_scene(name);
    return scenes.find(name)->second;
}

void Definitions::require_scene(std::string_view name) const {
    require_defined(scenes, name, "scene");
}

void Definitions::require_transition(std::string_view name) const {
    require_defined(transitions, name, "transition");
}

SceneCallback Definitions::callback(std::string_view scene, SceneMoment moment) const {
    const auto found = scenes.find(scene);
    return found != scenes.end() ? found->second.callbacks[static_cast<std::size_t>(moment)]
                                 : SceneCallback();
}

} // namespace karat::scenes
