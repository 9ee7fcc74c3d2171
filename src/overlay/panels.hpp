// All the panels, and the bar above them.
#pragma once

#include "overlay/entities_panel.hpp"
#include "overlay/inspector_panel.hpp"
#include "overlay/layout.hpp"
#include "overlay/log_panel.hpp"
#include "overlay/performance_panel.hpp"
#include "overlay/time_panel.hpp"
#include "overlay/world_marks.hpp"

namespace karat::overlay {

class Panels {
public:
    explicit Panels(Workbench& bench)
        : layout(bench), marks(bench), bench_(&bench), entities_(bench), inspector_(bench),
          performance_(bench), time_(bench), log_(bench) {}

    /// Inside ImGui's frame.
    void show();

    Layout layout;
    WorldMarks marks;

private:
    void show_bar();
    void show_switches();
    void show_contents(Panel panel);
    void follow_picking();

    Workbench* bench_;
    EntitiesPanel entities_;
    InspectorPanel inspector_;
    PerformancePanel performance_;
    TimePanel time_;
    LogPanel log_;
};

} // namespace karat::overlay
