// A game's scenes, as the loop sees them. Scenes is their public face.
#pragma once

#include "scenes/director.hpp"
#include "scenes/presenter.hpp"

namespace karat {

class Input;
class Renderer;

class SceneSystem final : public SceneRules {
public:
    struct Parts {
        Renderer& renderer;
        Schedule& schedule;
        Input& input;
        UiSystem& ui;
        scenes::FileSpawner spawn_file;
        /// Whether the game's set-up is running, which a replay runs too.
        std::function<bool()> in_set_up;
    };

    explicit SceneSystem(Parts parts);
    ~SceneSystem() override;

    /// Checks a request, and passes it to the next tick in the way that suits the caller.
    void ask(const scenes::Request& request);
    /// After the interface has been drawn.
    void draw(float alpha);

    [[nodiscard]] String scene_to_run(const SystemDef& system) const override;
    [[nodiscard]] SceneStatus status(String scene) const override { return stack.status(scene); }

    /// The loaded scene of this name, or null.
    [[nodiscard]] const scenes::Entry* find(std::string_view name) const;

    World& world;
    scenes::Definitions definitions;
    scenes::Stack stack{world};
    scenes::Presenter presenter;
    Scenes api{*this};

private:
    void check(const scenes::Request& request) const;
    void tick();

    Parts parts_;
    scenes::Director director_;
};

} // namespace karat
