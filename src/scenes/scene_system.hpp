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
        SceneFiles& files;
        /// Whether the game's set-up is running, which a replay runs too.
        std::function<bool()> in_set_up;
    };

    explicit SceneSystem(Parts parts);
    ~SceneSystem() override;

    /// Checks a request, and passes it to the next tick in the way that suits the caller.
    void ask(const scenes::Request& request);
    /// After the interface has been drawn.
    void draw(float alpha);
    void end_frame() { files_.unload_unused(); }

    [[nodiscard]] String scene_to_run(const SystemDef& system) const override;
    [[nodiscard]] SceneStatus status(String scene) const override { return stack.status(scene); }
    ColumnView with_waiting_events(String scene, const ComponentType& type, std::uint64_t reader,
                                   ColumnView fresh) override {
        return events_.read(scene, type, reader, fresh);
    }
    void end_tick() override { events_.end_tick(); }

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
    scenes::FileKeeper files_{world, stack, definitions, parts_.files};
    scenes::EventKeeper events_{world, stack};
    scenes::Director director_{world, stack, definitions, files_, events_};
};

} // namespace karat
