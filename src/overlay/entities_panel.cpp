#include "overlay/entities_panel.hpp"

#include "overlay/widgets.hpp"
#include "remote/json_object.hpp"
#include "storage/references.hpp"

#include <karat/activity.hpp>

#include <fmt/format.h>
#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>

#include <algorithm>

namespace karat::overlay {

void EntitiesPanel::show() {
    show_buttons();
    show_notice(notice_);
    if (!ImGui::BeginTabBar("kinds")) {
        return;
    }
    const std::string entities =
        fmt::format("{} entities###entities", count_text(bench_->world.entity_count()));
    if (ImGui::BeginTabItem(entities.c_str(), nullptr,
                            bench_->reveals_selected ? ImGuiTabItemFlags_SetSelected : 0)) {
        show_tree();
        ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem("Resources")) {
        show_resources();
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

void EntitiesPanel::show_buttons() {
    if (toggle_button("Pick", bench_->is_picking)) {
        bench_->is_picking = !bench_->is_picking;
    }
    tip("Select the next sprite or mesh that you click in the game");
    ImGui::SameLine();
    if (ImGui::Button("Spawn…")) {
        ImGui::OpenPopup("spawn");
    }
    if (ImGui::BeginPopup("spawn")) {
        show_spawn_menu();
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (path_button("Save scene…",
                    "Write every entity to this file, from the game's folder:", scene_path_)) {
        bench_->later(notice_, [this] {
            bench_->session.parts.scene_files.api.write(bench_->world, scene_path_);
            notice_.text = fmt::format("Saved {}", scene_path_);
        });
    }
}

void EntitiesPanel::show_spawn_menu() {
    if (ImGui::MenuItem("Empty entity")) {
        bench_->spawn(notice_, "{}");
    }
    if (ImGui::MenuItem("2D entity")) {
        bench_->spawn(notice_, R"({"values": {"Transform2D": {}}})");
    }
    if (ImGui::MenuItem("3D entity")) {
        bench_->spawn(notice_, R"({"values": {"Transform3D": {}}})");
    }
    ImGui::SetNextItemWidth(px(240));
    if (ImGui::InputTextWithHint("##prefab", "Or a prefab's path, and Enter", &prefab_path_,
                                 ImGuiInputTextFlags_EnterReturnsTrue)) {
        bench_->spawn(notice_, remote::JsonObject().text("prefab", prefab_path_).take());
        ImGui::CloseCurrentPopup();
    }
}

void EntitiesPanel::show_tree() {
    search_box("Name, or a query: Transform2D.y > 100", list_.filter);
    const bool reveals =
        std::exchange(bench_->reveals_selected, false) && bench_->world.alive(bench_->selected);
    if (reveals) {
        list_.reveal(bench_->selected);
    }
    list_.follow();
    if (!list_.problem.text.empty()) {
        // The hint is for an agent.
        wrapped_label(list_.problem.text.substr(0, list_.problem.text.find(';')), palette::red);
    } else if (!list_.filter.empty()) {
        label(fmt::format("{} found", count_text(list_.rows.size())), palette::dim);
    }

    if (ImGui::BeginChild("rows")) {
        const float height = ImGui::GetTextLineHeightWithSpacing();
        if (reveals) {
            const auto row =
                std::ranges::find(list_.rows, bench_->selected, &EntityList::Row::entity);
            const auto index = static_cast<float>(row - list_.rows.begin());
            if (row != list_.rows.end()) {
                ImGui::SetScrollY((index * height) - (ImGui::GetWindowHeight() / 2));
            }
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(list_.rows.size()), height);
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                show_row(list_.rows[static_cast<std::size_t>(index)]);
            }
        }
    }
    ImGui::EndChild();
}

void EntitiesPanel::show_row(const EntityList::Row& row) {
    World& world = bench_->world;
    const Entity entity = row.entity;
    if (!world.alive(entity)) {
        label("");
        return;
    }
    const std::string id = storage::entity_id(entity);
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float id_x = start.x + ImGui::GetContentRegionAvail().x - text_width(id) - px(4);
    const float arrow_x = start.x + (px(12) * static_cast<float>(std::min(row.depth, 12U)));
    const float name_x = arrow_x + px(16);

    ImGui::PushID(id.c_str());
    if (ImGui::Selectable("##row", entity == bench_->selected)) {
        if (row.has_children && ImGui::GetMousePos().x < name_x) {
            list_.toggle(entity);
        } else {
            bench_->select(entity, false);
        }
    }
    offer_entity(*bench_, entity);
    if (const Entity child = dropped_entity()) {
        bench_->set_parent(notice_, child, entity);
    }
    show_row_menu(entity);
    ImGui::PopID();

    if (row.has_children) {
        ImGui::RenderArrow(ImGui::GetWindowDrawList(), {arrow_x + px(1), start.y + px(2)},
                           palette::dim, list_.is_expanded(entity) ? ImGuiDir_Down : ImGuiDir_Right,
                           0.7F);
    }
    const std::string name = bench_->name_of(entity);
    const bool is_dim = name.empty() || world.has<Hidden>(entity);
    ImGui::PushClipRect(start, {id_x - px(4), start.y + ImGui::GetFrameHeight()}, true);
    paint_text({name_x, start.y}, name.empty() ? "(empty)" : name,
               is_dim ? palette::dim : palette::text);
    ImGui::PopClipRect();
    paint_text({id_x, start.y}, id, palette::dim);
}

void EntitiesPanel::show_row_menu(Entity entity) {
    if (!ImGui::BeginPopupContextItem("menu")) {
        return;
    }
    if (ImGui::MenuItem("Spawn a child")) {
        bench_->spawn(notice_,
                      remote::JsonObject().text("parent", storage::entity_id(entity)).take());
    }
    if (ImGui::MenuItem("Detach from its parent", nullptr, false,
                        static_cast<bool>(bench_->world.parent(entity)))) {
        bench_->set_parent(notice_, entity, {});
    }
    if (ImGui::MenuItem("Despawn")) {
        bench_->despawn(notice_, entity);
    }
    ImGui::EndPopup();
}

void EntitiesPanel::show_resources() {
    if (ImGui::BeginChild("resources")) {
        for (const ComponentType* type : bench_->inspector.types_of({})) {
            if (ImGui::Selectable(type->name().c_str(), type->id == bench_->selected_resource)) {
                bench_->select_resource(type->id);
            }
        }
    }
    ImGui::EndChild();
}

} // namespace karat::overlay
