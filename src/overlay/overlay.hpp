// The debugger's panels, over the game.
#pragma once

namespace karat {

class Overlay {
public:
    /// In every frame, after input has been polled and before any tick.
    void update();
    /// As the game ends.
    void finish();
};

} // namespace karat
