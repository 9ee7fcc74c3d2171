// The selected entity's components, or the selected resource, to read and to edit.
#pragma once

#include "overlay/field_editor.hpp"

namespace karat::overlay {

class InspectorPanel {
public:
    explicit InspectorPanel(Workbench& bench) : bench_(&bench), fields_(bench, notice_) {}

    void show();

private:
    void show_entity(Entity entity);
    void show_component(Entity entity, const ComponentType& type);
    void show_additions(Entity entity);

    Workbench* bench_;
    Notice notice_;
    FieldEditor fields_;
    std::string search_;
    /// Whose notice it is.
    Entity shown_;
};

} // namespace karat::overlay
