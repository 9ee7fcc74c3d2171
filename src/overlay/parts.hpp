// What the overlay needs of a game.
#pragma once

#include <karat/input.hpp>

#include <functional>
#include <string>

namespace karat {

class DebugDraw;
class Graphics3D;
class InputProvider;
class Models;
class Net;
class PhysicsSystem;
class Renderer;

namespace debug {
class Session;
}

} // namespace karat

namespace karat::overlay {

struct Parts {
    debug::Session& session;
    DebugDraw& debug_draw;
    Renderer& renderer;
    InputProvider& devices;
    PhysicsSystem& physics;
    /// Both are null in a program that leaves 3D out.
    Models* models = nullptr;
    Graphics3D* graphics_3d = nullptr;
    /// Gives null until the game has used the network.
    std::function<Net*()> net = [] { return nullptr; };
    Key key = Key::Unknown;
    std::string layout_path;
    bool is_headless = false;
};

} // namespace karat::overlay
