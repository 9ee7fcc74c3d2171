#include "storage/value_names.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace karat::storage {

namespace {

struct EngineEnum {
    std::string_view fields;
    std::string_view names;
};

/// The names are those that scripts use. A test compares them with the API's description.
constexpr auto engine_enums = std::to_array<EngineEnum>({
    {"Sprite.blend SkinnedMesh.blend Text.blend", "alpha add multiply screen replace"},
    {"Text.align", "left center right start end"},
    {"Text.vertical_align", "top middle baseline bottom"},
    {"Text.direction", "automatic left_to_right right_to_left"},
    {"ClipPlayer.loop", "automatic once loop ping_pong"},
    {"Tween.ease",
     "linear step bezier in_sine out_sine in_out_sine in_quad out_quad in_out_quad in_cubic "
     "out_cubic in_out_cubic in_quart out_quart in_out_quart in_quint out_quint in_out_quint "
     "in_expo out_expo in_out_expo in_circ out_circ in_out_circ in_back out_back in_out_back "
     "in_elastic out_elastic in_out_elastic in_bounce out_bounce in_out_bounce"},
    {"Body2D.kind Body3D.kind", "dynamic kinematic static"},
    {"Collider2D.shape", "box circle capsule polygon chain"},
    {"Collider3D.shape", "box sphere capsule hull mesh"},
    {"Camera3D.projection", "perspective orthographic"},
    {"PostProcess.tone_map", "automatic none neutral aces reinhard"},
    {"Joint2D.kind Joint3D.kind", "distance revolute prismatic fixed"},
});

std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words;
    for (const auto word : std::views::split(text, ' ')) {
        words.emplace_back(word.begin(), word.end());
    }
    return words;
}

} // namespace

ValueNames::ValueNames() {
    for (const EngineEnum& known : engine_enums) {
        for (const std::string& path : words_of(known.fields)) {
            names_[path] = words_of(known.names);
        }
    }
}

void ValueNames::set(std::string_view path, std::span<const std::string> names) {
    if (path.find('.') == std::string_view::npos) {
        fail(ErrorCode::InvalidArgument, fmt::format("'{}' does not name a field", path),
             "write it as Door.state");
    }
    for (const std::string& name : names) {
        if (!name.empty() && std::ranges::count(names, name) > 1) {
            fail(ErrorCode::InvalidArgument,
                 fmt::format("{} has two values with the name '{}'", path, name));
        }
    }
    names_[std::string(path)].assign(names.begin(), names.end());
}

std::span<const std::string> ValueNames::of(std::string_view type, std::string_view field) const {
    const auto found = names_.find(fmt::format("{}.{}", type, field));
    return found != names_.end() ? found->second : std::span<const std::string>();
}

} // namespace karat::storage
