// An overlay that has been opened: ImGui with its input, its panels and its drawing.
#pragma once

#include "overlay/gui_context.hpp"
#include "overlay/gui_drawer.hpp"
#include "overlay/gui_input.hpp"
#include "overlay/panels.hpp"

#include <karat/time.hpp>

namespace karat::overlay {

class Gui {
public:
    explicit Gui(const Parts& parts);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Returns whether the event is the overlay's alone.
    bool take(const InputEvent& event);
    void update(bool is_shown);
    void mark_world(float alpha);
    void save_layout();
    /// Gives back what it has borrowed, after `update` has thrown.
    void abandon();

private:
    void open();
    void close();
    void run_frame();

    const Parts* parts_;
    OwnedContext context_ = make_context();
    Workbench bench_{*parts_};
    GuiInput input_{bench_};
    GuiDrawer drawer_{parts_->renderer};
    Panels panels_{bench_};
    Stopwatch since_last_frame_;
    /// That of the present font and style.
    float scale_ = 0;
    bool is_open_ = false;
    bool started_profiler_ = false;
};

} // namespace karat::overlay
