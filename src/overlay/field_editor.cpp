#include "overlay/field_editor.hpp"

#include "ecs/field.hpp"
#include "overlay/widgets.hpp"
#include "remote/json_object.hpp"
#include "storage/references.hpp"

#include <fmt/ranges.h>
#include <misc/cpp/imgui_stdlib.h>

#include <cstring>

namespace karat::overlay {

namespace {

constexpr std::size_t max_items_shown = 256;

bool has_items(FieldType type) {
    return type == FieldType::List || type == FieldType::Map;
}

/// A value for a new item.
std::string_view blank_json(FieldType type) {
    switch (type) {
    case FieldType::Bool:
        return "false";
    case FieldType::Vec2:
        return "[0, 0]";
    case FieldType::Vec3:
        return "[0, 0, 0]";
    case FieldType::Vec4:
    case FieldType::Rect:
        return "[0, 0, 0, 0]";
    case FieldType::Quat:
        return "[0, 0, 0, 1]";
    case FieldType::Color:
        return R"("#ffffff")";
    case FieldType::String:
        return R"("")";
    default:
        return type <= FieldType::F64 ? "0" : "null";
    }
}

FieldType type_named(std::string_view name) {
    auto type = FieldType::Bool;
    while (type != FieldType::Map && field_type_name(type) != name) {
        type = static_cast<FieldType>(static_cast<int>(type) + 1);
    }
    return type;
}

/// Starts a row, and leaves the cursor where its value goes. Returns whether it is an open branch.
bool begin_field_row(const std::string& name, bool is_branch) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    bool is_open = false;
    const bool is_cut = text_width(name) > ImGui::GetContentRegionAvail().x;
    if (is_branch) {
        ImGui::PushStyleColor(ImGuiCol_Text, palette::dim);
        is_open = ImGui::TreeNodeEx(name.c_str(), ImGuiTreeNodeFlags_NoTreePushOnOpen);
        ImGui::PopStyleColor();
    } else {
        label(name, palette::dim);
    }
    if (is_cut) {
        tip(name);
    }
    ImGui::TableNextColumn();
    return is_open;
}

void show_item_count(std::size_t count) {
    ImGui::AlignTextToFramePadding();
    label(fmt::format("{} {}", count_text(count), count == 1 ? "item" : "items"), palette::dim);
}

/// What the inspector gives for a field that it cannot write.
bool is_complaint(FieldType type, Node value) {
    return type != FieldType::String && value.type() == ConfigType::Text &&
           value.text().starts_with('<');
}

} // namespace

void FieldEditor::show(Entity entity, const ComponentType& type, const std::byte* value) {
    ImGui::PushID(type.name().c_str());
    if (begin_pairs("fields")) {
        // So that what is being typed does not pass to the next entity that is selected.
        ImGui::PushID(storage::entity_id(entity).c_str());
        for (std::size_t field = 0; field < type.info.def.fields.size(); ++field) {
            const FieldDef& def = type.info.def.fields[field];
            const bool is_fixed = type.info.read_only && def.type != FieldType::Entity;
            value_names_ = bench_->inspector.value_names(type, field);
            ImGui::PushID(def.name.c_str());
            ImGui::BeginDisabled(is_fixed);
            if (const NewValue json = show_field({&type, field}, value)) {
                bench_->edit(*notice_, entity, type.name(),
                             remote::JsonObject().raw(def.name, *json).take());
            }
            ImGui::EndDisabled();
            ImGui::PopID();
        }
        ImGui::PopID();
        ImGui::EndTable();
    }
    ImGui::PopID();
}

NewValue FieldEditor::show_field(const debug::Inspector::Path& path, const std::byte* value) {
    const FieldDef& def = path.type->info.def.fields[*path.field];
    const bool is_open = begin_field_row(def.name, has_items(def.type));
    if (has_items(def.type)) {
        std::uint64_t id = 0;
        std::memcpy(&id, value + path.type->info.offsets[*path.field], sizeof id);
        const Values& values = bench_->world.values();
        // Opening it says what is wrong.
        Notice unshown;
        attempt(unshown, [&] {
            const Items items =
                def.type == FieldType::List ? values.list_items({id}) : values.map_values({id});
            show_item_count(items.bytes.size() / field_size(items.type));
        });
        if (!is_open) {
            return std::nullopt;
        }
    }
    const Document document = Document::from_json(
        remote::JsonObject().raw("value", bench_->inspector.json(path, value)).take(), def.name);
    const Node node = document.root()["value"];
    if (is_complaint(def.type, node)) {
        wrapped_label(node.text(), palette::red);
        const debug::Inspector& inspector = bench_->inspector;
        return ImGui::Button("Reset")
                   ? NewValue(inspector.json(path, path.type->info.def.defaults.data()))
                   : std::nullopt;
    }
    if (has_items(def.type)) {
        return show_items(def, node);
    }
    return show_value(def.type, node);
}

NewValue FieldEditor::show_value(FieldType type, Node value) {
    NewValue json;
    Notice problem;
    ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x);
    // A list can hold other items than its field declares.
    attempt(problem, [&] { json = widgets_.show(type, value, value_names_); });
    ImGui::PopItemWidth();
    show_notice(problem);
    return json;
}

NewValue FieldEditor::show_item(const std::string& name, FieldType type, Node value,
                                bool& is_removed) {
    const bool is_open = begin_field_row(name, has_items(type) && value);
    is_removed = ImGui::Button("×", {ImGui::GetFrameHeight(), 0});
    tip("Remove it");
    ImGui::SameLine(0, px(3));
    if (!has_items(type)) {
        return show_value(type, value);
    }
    show_item_count(value["items"].size());
    if (!is_open) {
        return std::nullopt;
    }
    // One inside another says itself what it holds.
    const std::string_view keys = value["keys"].text_or("");
    const std::string_view of = value["of"].text();
    const NewValue items = show_items(
        {.type = type, .element = type_named(of), .key = type_named(keys)}, value["items"]);
    if (!items) {
        return std::nullopt;
    }
    return remote::JsonObject()
        .optional_text("keys", keys)
        .text("of", of)
        .raw("items", *items)
        .take();
}

NewValue FieldEditor::show_items(const FieldDef& form, Node items) {
    const bool is_map = form.type == FieldType::Map;
    std::optional<std::size_t> changed;
    // Nothing if that item is removed.
    NewValue replacement;
    ImGui::Indent(px(8));
    for (std::size_t index = 0; index < std::min(items.size(), max_items_shown); ++index) {
        const std::string name(is_map ? std::string(items[index].key()) : fmt::to_string(index));
        bool is_removed = false;
        ImGui::PushID(name.c_str());
        NewValue json = show_item(name, form.element, items[index], is_removed);
        ImGui::PopID();
        if (json || is_removed) {
            changed = index;
            replacement = std::move(json);
        }
    }
    if (items.size() > max_items_shown) {
        pair("", fmt::format("and {} more", count_text(items.size() - max_items_shown)));
    }
    const std::optional<std::string> added = show_adding(form);
    ImGui::Unindent(px(8));
    if (!changed && !added) {
        return std::nullopt;
    }
    if (added && is_map && items.has(*added)) {
        *notice_ = {fmt::format("the map has the key '{}' already", *added), true};
        return std::nullopt;
    }

    std::vector<std::string> entries;
    const auto add = [&](std::string_view key, std::string_view json) {
        entries.push_back(is_map ? fmt::format("{}: {}", remote::quoted_json(key), json)
                                 : std::string(json));
    };
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index != changed || replacement) {
            add(items[index].key(),
                index == changed ? *replacement : remote::to_json(items[index]));
        }
    }
    if (added) {
        add(*added, blank_json(form.element));
    }
    return is_map ? fmt::format("{{{}}}", fmt::join(entries, ", "))
                  : fmt::format("[{}]", fmt::join(entries, ", "));
}

std::optional<std::string> FieldEditor::show_adding(const FieldDef& form) {
    begin_field_row("", false);
    if (form.type == FieldType::List) {
        return ImGui::Button("Add") ? std::optional(std::string()) : std::nullopt;
    }
    std::string key;
    const std::string hint = fmt::format("New {} key, and Enter", field_type_name(form.key));
    ImGui::SetNextItemWidth(-FLT_MIN);
    return ImGui::InputTextWithHint("##key", hint.c_str(), &key,
                                    ImGuiInputTextFlags_EnterReturnsTrue)
               ? std::optional(key)
               : std::nullopt;
}

} // namespace karat::overlay
