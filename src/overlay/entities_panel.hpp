// The entity tree and the resources, with what spawns entities and saves them.
#pragma once

#include "overlay/entity_list.hpp"

namespace karat::overlay {

class EntitiesPanel {
public:
    explicit EntitiesPanel(Workbench& bench) : bench_(&bench), list_(bench) {}

    void show();

private:
    void show_buttons();
    void show_spawn_menu();
    void show_tree();
    void show_row(const EntityList::Row& row);
    void show_row_menu(Entity entity);
    void show_resources();

    Workbench* bench_;
    EntityList list_;
    Notice notice_;
    std::string scene_path_ = "saved.scene.json";
    std::string prefab_path_;
};

} // namespace karat::overlay
