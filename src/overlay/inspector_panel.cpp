#include "overlay/inspector_panel.hpp"

#include "overlay/widgets.hpp"
#include "storage/references.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace karat::overlay {

namespace {

void show_title(std::string_view name, std::string_view detail) {
    ImGui::PushFont(large_font());
    label(name);
    ImGui::PopFont();
    const ImVec2 end = ImGui::GetItemRectMax();
    paint_text({end.x + px(8), end.y - ImGui::GetTextLineHeight() - px(1)}, detail, palette::dim);
}

/// What names and places an entity comes first, and what cannot be edited last.
int rank_of(const ComponentType* type) {
    if (type->info.read_only) {
        return 3;
    }
    if (type->name() == "Name") {
        return 0;
    }
    return type->name().starts_with("Transform") ? 1 : 2;
}

} // namespace

void InspectorPanel::show() {
    if (std::exchange(shown_, bench_->selected) != bench_->selected) {
        notice_ = {};
    }
    if (bench_->selected_resource) {
        const ComponentType& type = bench_->world.impl().store.types.get(bench_->selected_resource);
        show_title(type.name(), "resource");
        show_notice(notice_);
        if (const auto value = bench_->inspector.find_value({}, type)) {
            fields_.show({}, type, *value);
        } else {
            wrapped_label("The world has no such resource in this tick.");
        }
    } else if (bench_->world.alive(bench_->selected)) {
        show_entity(bench_->selected);
    } else if (bench_->selected) {
        wrapped_label(fmt::format("Entity {} does not exist in this tick. Rewind to find it.",
                                  storage::entity_id(bench_->selected)));
    } else {
        wrapped_label("Select an entity in the tree, or pick one in the game.");
    }
}

void InspectorPanel::show_entity(Entity entity) {
    const std::string name = bench_->name_of(entity);
    show_title(name.empty() ? "Entity" : name, storage::entity_id(entity));
    if (ImGui::Button("Add component…")) {
        search_.clear();
        ImGui::OpenPopup("add");
    }
    if (ImGui::BeginPopup("add")) {
        show_additions(entity);
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (ImGui::Button("Despawn")) {
        bench_->despawn(notice_, entity);
    }
    if (const Entity parent = bench_->world.parent(entity)) {
        label("Child of", palette::dim);
        ImGui::SameLine();
        if (link(bench_->label_of(parent))) {
            bench_->select(parent);
        }
    }
    show_notice(notice_);

    if (ImGui::BeginChild("components")) {
        std::vector<const ComponentType*> types = bench_->inspector.types_of(entity);
        std::ranges::stable_sort(types, {}, rank_of);
        for (const ComponentType* type : types) {
            show_component(entity, *type);
        }
    }
    ImGui::EndChild();
}

void InspectorPanel::show_component(Entity entity, const ComponentType& type) {
    const bool is_fixed = type.info.read_only;
    const ImGuiTreeNodeFlags flags = (is_fixed ? 0 : ImGuiTreeNodeFlags_DefaultOpen) |
                                     (type.info.def.fields.empty() ? ImGuiTreeNodeFlags_Leaf : 0);
    bool stays = true;
    ImGui::PushStyleColor(ImGuiCol_Header, is_fixed ? palette::field : palette::raised);
    ImGui::PushStyleColor(ImGuiCol_HeaderHovered, ImGui::GetColorU32(ImGuiCol_ButtonHovered));
    ImGui::PushStyleColor(ImGuiCol_Text, is_fixed ? palette::dim : palette::text);
    const bool is_open =
        ImGui::CollapsingHeader(type.name().c_str(), is_fixed ? nullptr : &stays, flags);
    ImGui::PopStyleColor(3);
    if (is_fixed) {
        tip("Only the engine changes this");
    }
    if (!stays) {
        bench_->edit(notice_, entity, type.name(), "null");
    }
    if (is_open && !type.info.def.fields.empty()) {
        fields_.show(entity, type, *bench_->inspector.find_value(entity, type));
    }
}

void InspectorPanel::show_additions(Entity entity) {
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    search_box("Search, and Enter for the first", search_, px(240));
    const bool takes_first = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);

    std::vector<std::string> names;
    for (const auto& type : bench_->world.impl().store.types.all()) {
        if (!type->info.read_only && !type->info.def.presentation &&
            !bench_->world.has_component(entity, type->id) && has_text(type->name(), search_)) {
            names.push_back(type->name());
        }
    }
    std::ranges::sort(names, {}, [&](const std::string& name) {
        return std::pair(!name.starts_with(search_), std::string_view(name));
    });
    std::string chosen = takes_first && !names.empty() ? names.front() : "";
    if (ImGui::BeginChild("types", {px(240), px(220)})) {
        for (const std::string& name : names) {
            chosen = ImGui::Selectable(name.c_str()) ? name : chosen;
        }
    }
    ImGui::EndChild();
    if (!chosen.empty()) {
        bench_->edit(notice_, entity, chosen, "{}");
        ImGui::CloseCurrentPopup();
    }
}

} // namespace karat::overlay
