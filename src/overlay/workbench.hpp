// What the panels share: the game, the selection, and the changes that wait for the frame's end.
#pragma once

#include "debug/session.hpp"
#include "overlay/gui_canvas.hpp"
#include "overlay/parts.hpp"
#include "render/renderer.hpp"

#include <functional>
#include <string>
#include <vector>

namespace karat::overlay {

/// What came of the latest thing that was asked of a panel.
struct Notice {
    std::string text;
    bool is_error = false;
};

/// An error goes to `notice` and no further. Returns whether there was none.
bool attempt(Notice& notice, const std::function<void()>& action);

class Workbench {
public:
    explicit Workbench(const Parts& game)
        : parts(game), session(game.session), inspector(session.inspector),
          world(session.parts.world) {}

    /// Changes wait until the panels are done, so that none finds the world changed under it.
    void later(Notice& outcome, std::function<void()> action);
    void run_actions();

    /// `path` is such as "Sprite" or "Sprite.layer". A null entity means a resource.
    void edit(Notice& outcome, Entity entity, std::string_view path, std::string_view json);
    void set_parent(Notice& outcome, Entity child, Entity parent);
    /// Selects what it makes.
    void spawn(Notice& outcome, std::string arguments);
    void despawn(Notice& outcome, Entity entity);

    /// Shows it in the inspector, and with `reveal` in the tree too.
    void select(Entity entity, bool reveal = true);
    void select_resource(ComponentId type);
    /// Unlike the inspector's, it does not throw for a Name whose text is gone.
    [[nodiscard]] std::string name_of(Entity entity) const;
    /// Such as "Player  4v1".
    [[nodiscard]] std::string label_of(Entity entity) const;

    const Parts& parts;
    debug::Session& session;
    debug::Inspector& inspector;
    World& world;
    GuiCanvas canvas;

    /// At most one of the two is set. The entity may be gone.
    Entity selected;
    ComponentId selected_resource;
    bool reveals_selected = false;
    /// Whether the next click on the game selects what is under it.
    bool is_picking = false;
    /// Counts the changes made here, after which lists are made again at once.
    std::uint64_t change_count = 0;
    /// For what belongs to no panel.
    Notice notice;

private:
    void use_tool(Notice& outcome, const char* tool, std::string arguments);

    std::vector<std::pair<Notice*, std::function<void()>>> actions_;
};

} // namespace karat::overlay
