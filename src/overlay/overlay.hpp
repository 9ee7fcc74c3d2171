// The debugger's panels, over the game. Until they are first opened, this only watches for a key.
#pragma once

#include "overlay/parts.hpp"

#include <memory>

namespace karat {

namespace overlay {
class Gui;
}

class Overlay {
public:
    explicit Overlay(overlay::Parts parts);
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    ~Overlay();

    /// In every frame, after input has been polled and before any tick.
    void update();
    /// After the game has drawn, and before its debug shapes are.
    void mark_world(float alpha);
    /// As the game ends.
    void finish();

private:
    bool take(const InputEvent& event);

    overlay::Parts parts_;
    std::unique_ptr<overlay::Gui> gui_;
    /// A script presses the key inside a tick, where the history cannot start.
    bool wants_toggle_ = false;
};

} // namespace karat
