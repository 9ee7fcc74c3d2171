// The frames' side of scenes. It compares what it has shown with the stack, so it follows a restore
// or a saved game just as it follows a change.
#pragma once

#include "scenes/definitions.hpp"
#include "scenes/stack.hpp"

#include <karat/ui.hpp>

namespace karat::scenes {

class Presenter {
public:
    /// The references outlive it.
    Presenter(World& world, const Stack& stack, const Definitions& definitions, UiSystem& ui);

    /// Has the interface follow a script's input before it has any widget. Otherwise a long frame
    /// would run past a click on one that `Show` has yet to add.
    void expect_widgets();
    /// Hides the scenes that are no longer visible, top first, and shows the new ones.
    void follow();
    /// Shows every visible scene with its new code, and without hiding it, so that its music goes
    /// on. It leaves the widgets that a reload has set aside, for their successors to take over
    /// from. `earlier` has the code that showed the scenes.
    void show_again(const Definitions& earlier);
    /// After a load. Scenes that stay visible are hidden and shown again too, since their widgets
    /// describe another world.
    void start_over();
    [[nodiscard]] bool is_shown(const Entry& entry) const;

private:
    struct Shown {
        Entry entry;
        // The world may have forgotten these by the time that the scene is hidden.
        std::string name;
        std::string argument;
        std::vector<Widget> widgets;
        bool is_outdated = false;
    };

    [[nodiscard]] bool is_visible(const Entry& entry) const;
    void show(Entry entry);
    void hide_departed(const Definitions& definitions);
    void remove_widgets(const Shown& shown);

    World* world_;
    const Stack* stack_;
    const Definitions* definitions_;
    UiSystem* ui_;
    std::vector<Shown> shown_;
};

} // namespace karat::scenes
