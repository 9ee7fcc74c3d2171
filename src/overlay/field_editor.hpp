// The fields of one component or resource as a table, with lists and maps as branches of it.
#pragma once

#include "overlay/value_widgets.hpp"

namespace karat::overlay {

class FieldEditor {
public:
    FieldEditor(Workbench& bench, Notice& notice)
        : bench_(&bench), notice_(&notice), widgets_(bench, notice) {}

    /// A null entity means a resource.
    void show(Entity entity, const ComponentType& type, const std::byte* value);

private:
    NewValue show_field(const debug::Inspector::Path& path, const std::byte* value);
    /// `form` is a list's or a map's, whose branch is open.
    NewValue show_items(const FieldDef& form, Node items);
    NewValue show_item(const std::string& name, FieldType type, Node value, bool& is_removed);
    NewValue show_value(FieldType type, Node value);
    /// Returns the new entry's key, which is empty for a list.
    static std::optional<std::string> show_adding(const FieldDef& form);

    Workbench* bench_;
    Notice* notice_;
    ValueWidgets widgets_;
    /// For the field that is being shown.
    std::span<const std::string> value_names_;
};

} // namespace karat::overlay
