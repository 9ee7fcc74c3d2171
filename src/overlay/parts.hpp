// What the overlay needs of a game.
#pragma once

#include <karat/input.hpp>

#include <string>

namespace karat {

class DebugDraw;
class Graphics3D;
class InputProvider;
class Models;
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
    Key key = Key::Unknown;
    std::string layout_path;
    bool is_headless = false;
};

} // namespace karat::overlay
