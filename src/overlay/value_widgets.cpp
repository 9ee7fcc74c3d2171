#include "overlay/value_widgets.hpp"

#include "assets/registry.hpp"
#include "ecs/field.hpp"
#include "overlay/widgets.hpp"
#include "remote/json_object.hpp"
#include "storage/references.hpp"

#include <karat/assets.hpp>
#include <karat/math.hpp>

#include <fmt/ranges.h>
#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>

namespace karat::overlay {

namespace {

constexpr std::array part_colors{palette::red, palette::green, palette::blue, palette::dim};

template <typename Number>
constexpr ImGuiDataType data_type_of() {
    if constexpr (std::is_floating_point_v<Number>) {
        return sizeof(Number) == sizeof(float) ? ImGuiDataType_Float : ImGuiDataType_Double;
    }
    constexpr std::array signed_types{ImGuiDataType_S8, ImGuiDataType_S16, ImGuiDataType_S32,
                                      ImGuiDataType_S64};
    constexpr std::array unsigned_types{ImGuiDataType_U8, ImGuiDataType_U16, ImGuiDataType_U32,
                                        ImGuiDataType_U64};
    return (std::is_signed_v<Number> ? signed_types
                                     : unsigned_types)[std::countr_zero(sizeof(Number))];
}

/// JSON has long integers, NaN and the infinities in quotes.
template <typename Number>
Number number_of(Node value) {
    using Limits = std::numeric_limits<Number>;
    const std::string_view word = value.is_number() ? "" : value.text();
    if constexpr (std::is_floating_point_v<Number>) {
        if (word.ends_with("inf")) {
            return word == "inf" ? Limits::infinity() : -Limits::infinity();
        }
        return word.empty() ? static_cast<Number>(value.number()) : Limits::quiet_NaN();
    } else {
        auto number = static_cast<Number>(word.empty() ? value.integer() : 0);
        std::from_chars(std::to_address(word.begin()), std::to_address(word.end()), number);
        return number;
    }
}

template <typename Number>
std::string json_of(Number number) {
    if constexpr (std::is_floating_point_v<Number>) {
        if (!std::isfinite(number)) {
            return remote::quoted_json(std::isnan(number) ? "nan" : fmt::to_string(number));
        }
    } else if constexpr (sizeof(Number) == sizeof(std::int64_t)) {
        return remote::quoted_json(fmt::to_string(number));
    }
    return fmt::to_string(number);
}

std::string json_of_parts(std::span<const float> parts) {
    return fmt::format("[{}]", fmt::join(parts | std::views::transform(json_of<float>), ", "));
}

/// So that a pixel of dragging suits a scale of 1 and a position of 1000 alike.
float drag_speed(double number) {
    return std::isfinite(number) ? static_cast<float>(std::clamp(std::abs(number) / 200, 0.01, 1e9))
                                 : 0;
}

/// Returns true when typing has ended with other text.
bool enter_text(const char* hint, std::string& text) {
    const std::string before = text;
    if (before.find('\n') != std::string::npos) {
        ImGui::InputTextMultiline("##text", &text, {0, ImGui::GetTextLineHeight() * 4});
    } else {
        ImGui::InputTextWithHint("##text", hint, &text, ImGuiInputTextFlags_AutoSelectAll);
    }
    return ImGui::IsItemDeactivated() && text != before && !ImGui::IsKeyPressed(ImGuiKey_Escape);
}

NewValue show_enum(Node value, std::span<const std::string> names) {
    const std::string present(value.is_number() ? remote::to_json(value) : value.text());
    NewValue chosen;
    if (ImGui::BeginCombo("##enum", present.c_str())) {
        for (const std::string& name : names) {
            if (!name.empty() && ImGui::Selectable(name.c_str(), name == present)) {
                chosen = remote::quoted_json(name);
            }
        }
        ImGui::EndCombo();
    }
    return chosen;
}

NewValue show_color(Node value) {
    const auto [r, g, b, a] = value.color();
    ImVec4 color = ImGui::ColorConvertU32ToFloat4(IM_COL32(r, g, b, a));
    const float width = ImGui::CalcItemWidth();
    const bool is_picked =
        ImGui::ColorEdit4("##color", &color.x,
                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar |
                              ImGuiColorEditFlags_AlphaPreviewHalf);
    ImGui::SameLine(0, px(4));
    ImGui::SetNextItemWidth(width - ImGui::GetFrameHeight() - px(4));
    std::string text(value.text());
    const bool is_typed = enter_text("", text);
    if (is_picked) {
        const auto byte = [](float channel) { return IM_F32_TO_INT8_SAT(channel); };
        text = fmt::format("#{:02x}{:02x}{:02x}{:02x}", byte(color.x), byte(color.y), byte(color.z),
                           byte(color.w));
    }
    return is_picked || is_typed ? NewValue(remote::quoted_json(text)) : std::nullopt;
}

/// Degrees about x, y and z, for a turn about z, then x, then y.
std::array<float, 3> angles_of(Quat rotation) {
    const auto [x, y, z, w] = math::quat_normalize(rotation);
    const double sine = std::clamp(2 * ((w * x) - (y * z)), -1.0F, 1.0F);
    const auto degrees = [](double radians) {
        return static_cast<float>(std::round(math::degrees(radians) * 100) / 100) + 0.0F;
    };
    if (std::abs(sine) > 0.99999) {
        // Straight up or down, the other two turns are one.
        return {degrees(math::asin(sine)),
                degrees(math::atan2(2 * ((w * y) - (x * z)), 1 - (2 * ((y * y) + (z * z))))), 0};
    }
    return {degrees(math::asin(sine)),
            degrees(math::atan2(2 * ((w * y) + (x * z)), 1 - (2 * ((x * x) + (y * y))))),
            degrees(math::atan2(2 * ((w * z) + (x * y)), 1 - (2 * ((x * x) + (z * z)))))};
}

Quat rotation_of(const std::array<float, 3>& angles) {
    const auto about = [](Vec3 axis, float degrees) {
        return math::quat_from_axis_angle(axis, static_cast<float>(math::radians(degrees)));
    };
    return math::quat_multiply(
        math::quat_multiply(about({0, 1, 0}, angles[1]), about({1, 0, 0}, angles[0])),
        about({0, 0, 1}, angles[2]));
}

} // namespace

template <typename Number>
bool ValueWidgets::drag(Number& number, float speed, const char* format) {
    const ImGuiID id = ImGui::GetID("##number");
    const Number before = number;
    const bool was_typed = typed_id_ == id;
    if (was_typed) {
        std::memcpy(&number, typed_.data(), sizeof number);
    }
    const bool is_changed = ImGui::DragScalar("##number", data_type_of<Number>(), &number, speed,
                                              nullptr, nullptr, format);
    if (ImGui::TempInputIsActive(id)) {
        if (is_changed) {
            typed_id_ = id;
            std::memcpy(typed_.data(), &number, sizeof number);
        }
        number = before;
        return false;
    }
    if (!was_typed) {
        return is_changed;
    }
    typed_id_ = 0;
    return ImGui::IsItemDeactivated() && !ImGui::IsKeyPressed(ImGuiKey_Escape);
}

template <typename Number>
NewValue ValueWidgets::show_number(Node value) {
    auto number = number_of<Number>(value);
    const bool is_changed = std::is_floating_point_v<Number>
                                ? drag(number, drag_speed(static_cast<double>(number)), "%.6g")
                                : drag(number, 0.2F);
    return is_changed ? NewValue(json_of(number)) : std::nullopt;
}

bool ValueWidgets::drag_parts(std::span<float> parts, std::span<const std::string_view> names,
                              bool degrees) {
    const float gap = px(3);
    const auto count = static_cast<float>(parts.size());
    const float width = std::floor((ImGui::CalcItemWidth() - (gap * (count - 1))) / count);
    bool is_changed = false;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (part > 0) {
            ImGui::SameLine(0, gap);
        }
        ImGui::PushID(static_cast<int>(part));
        ImGui::SetNextItemWidth(width);
        const char* format = parts.size() > 2 ? "%.4g" : "%.6g";
        is_changed |=
            drag(parts[part], degrees ? 0.5F : drag_speed(parts[part]), degrees ? "%.4g°" : format);
        ImGui::PopID();
        const ImVec2 start = ImGui::GetItemRectMin();
        ImGui::GetWindowDrawList()->AddRectFilled(
            {start.x, start.y + px(3)}, {start.x + px(2), ImGui::GetItemRectMax().y - px(3)},
            part_colors[part]);
        tip(fmt::format("{}: {}", names[part], parts[part]));
    }
    return is_changed;
}

NewValue ValueWidgets::show_vector(FieldType type, Node value) {
    std::array<float, 4> numbers{};
    const std::span parts(numbers.data(), field_shape(type).scalar_count);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        parts[part] = number_of<float>(value[part]);
    }
    return drag_parts(parts, part_names(type), false) ? NewValue(json_of_parts(parts))
                                                      : std::nullopt;
}

NewValue ValueWidgets::show_rotation(Node value) {
    static constexpr std::array<std::string_view, 3> names{"about x", "about y", "about z"};
    const auto part = [&](std::size_t index) { return number_of<float>(value[index]); };
    std::array angles = angles_of({part(0), part(1), part(2), part(3)});
    if (!drag_parts(angles, names, true)) {
        return std::nullopt;
    }
    angles[0] = std::clamp(angles[0], -90.0F, 90.0F);
    const auto [x, y, z, w] = rotation_of(angles);
    return json_of_parts(std::array{x, y, z, w});
}

NewValue ValueWidgets::show_entity(Node value) {
    const Entity entity = debug::parse_entity_id(value.text_or("")).value_or(Entity());
    ImGui::BeginGroup();
    if (ImGui::Button("…", {ImGui::GetFrameHeight(), 0})) {
        query_.clear();
        ImGui::OpenPopup("entity");
    }
    tip("Choose an entity, or drag one here from the tree");
    ImGui::SameLine();
    if (!entity) {
        label("none", palette::dim);
    } else if (link(bench_->label_of(entity))) {
        bench_->select(entity);
    }
    ImGui::EndGroup();

    std::optional<Entity> chosen;
    if (const Entity dropped = dropped_entity()) {
        chosen = dropped;
    }
    if (ImGui::BeginPopup("entity")) {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(px(240));
        if (ImGui::InputTextWithHint("##query", "An id or a query, and Enter", &query_,
                                     ImGuiInputTextFlags_EnterReturnsTrue)) {
            attempt(*notice_,
                    [&] { chosen = debug::find_entity(bench_->session.scope(), query_); });
            ImGui::CloseCurrentPopup();
        }
        if (ImGui::Selectable("None")) {
            chosen = Entity();
        }
        ImGui::EndPopup();
    }
    if (!chosen) {
        return std::nullopt;
    }
    return *chosen ? remote::quoted_json(storage::entity_id(*chosen)) : "null";
}

NewValue ValueWidgets::show_asset(FieldType type, Node value) {
    const std::string present(value.type() == ConfigType::Table ? value["asset"].text()
                                                                : value.text_or(""));
    std::string path = present;
    ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - px(3));
    bool is_changed = enter_text("none", path);
    if (!present.empty()) {
        tip(present);
    }
    ImGui::SameLine(0, px(3));
    if (ImGui::BeginCombo("##loaded", nullptr,
                          ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft |
                              ImGuiComboFlags_HeightLarge)) {
        const storage::AssetLinks& links = bench_->session.parts.scene_files.links;
        const auto name_of = [&](Asset asset) {
            return links.name_of(asset.id).value_or(storage::AssetName());
        };
        std::string kind = present.empty() ? "" : name_of(asset_named(present)).kind;
        kind = type == FieldType::Texture ? "texture" : kind;
        std::vector<std::string> paths{""};
        for (const Asset asset : Assets(links.registry).loaded()) {
            if (storage::AssetName name = name_of(asset); kind.empty() || name.kind == kind) {
                paths.push_back(std::move(name.path));
            }
        }
        std::ranges::sort(paths);
        for (const std::string& each : paths) {
            if (ImGui::Selectable(each.empty() ? "none" : each.c_str(), each == present)) {
                path = each;
                is_changed = true;
            }
        }
        ImGui::EndCombo();
    }
    if (!is_changed) {
        return std::nullopt;
    }
    return path.empty() ? "null" : remote::JsonObject().text("asset", path).take();
}

NewValue ValueWidgets::show(FieldType type, Node value, std::span<const std::string> names) {
    switch (type) {
    case FieldType::Bool: {
        bool flag = value.boolean();
        return ImGui::Checkbox("##flag", &flag) ? NewValue(fmt::to_string(flag)) : std::nullopt;
    }
    case FieldType::Vec2:
    case FieldType::Vec3:
    case FieldType::Vec4:
    case FieldType::Rect:
        return show_vector(type, value);
    case FieldType::Quat:
        return show_rotation(value);
    case FieldType::Color:
        return show_color(value);
    case FieldType::Entity:
        return show_entity(value);
    case FieldType::Texture:
    case FieldType::Asset:
        return show_asset(type, value);
    case FieldType::String: {
        std::string text(value.text());
        return enter_text("", text) ? NewValue(remote::quoted_json(text)) : std::nullopt;
    }
    default:
        if (!names.empty() && type < FieldType::F32) {
            return show_enum(value, names);
        }
        return with_number_type(
            type, [&]<typename Number>(Number /*zero*/) { return show_number<Number>(value); });
    }
}

} // namespace karat::overlay
