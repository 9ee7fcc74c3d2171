#include "animation/animator_state.hpp"

#include "core/hash.hpp"

#include <fmt/format.h>

namespace karat {

NameKey name_key(std::string_view name) {
    return static_cast<NameKey>(hash_text(name)) | 1U;
}

void LayerState::enter(NameKey state, Flicks fade_length) {
    std::array leaving = playing;
    for (std::size_t index = 0; index < leaving.size(); ++index) {
        leaving[index].share = leaving[index].state != 0 ? static_cast<float>(weight_of(index)) : 0;
    }
    const auto weakest =
        std::ranges::min_element(leaving, {}, &PlayingState::share) - leaving.begin();
    const PlayingState& newer = leaving[weakest == 0 ? 1 : 0];
    const PlayingState& older = leaving[weakest == 2 ? 1 : 2];
    const float total = newer.share + older.share;

    // One that no tick has shown was never entered, as far as events go.
    previous = started != 0 ? playing[0].state : previous;
    started = 0;
    playing = {PlayingState{.state = state}};
    fade = total > 0 ? fade_length : 0;
    faded = 0;
    if (fade > 0) {
        playing[1] = {newer.played, newer.state, newer.share / total};
        playing[2] = {older.played, older.state, older.share / total};
    }
}

ComponentDef karat_describe(const AnimatorState* /*type*/) {
    const AnimatorState sample{};
    const std::span bytes = detail::bytes_of(sample);
    ComponentDef def{.name = "AnimatorState",
                     .fields = {{"machine", FieldType::Asset},
                                {"layout", FieldType::U64},
                                {"rest", FieldType::Map, FieldType::F64, FieldType::U64}},
                     .defaults = {bytes.begin(), bytes.end()}};
    const auto add = [&](const std::string& prefix, std::initializer_list<FieldDef> fields) {
        for (const FieldDef& field : fields) {
            def.fields.push_back({prefix + field.name, field.type});
        }
    };
    for (std::size_t layer = 0; layer < max_layers; ++layer) {
        const std::string prefix = fmt::format("layer{}_", layer);
        add(prefix, {{"name", FieldType::U32},
                     {"weight", FieldType::F32},
                     {"fade", FieldType::I64},
                     {"faded", FieldType::I64}});
        for (std::size_t index = 0; index < sample.layers[layer].playing.size(); ++index) {
            add(fmt::format("{}playing{}_", prefix, index),
                {{"played", FieldType::I64}, {"state", FieldType::U32}, {"share", FieldType::F32}});
        }
        add(prefix, {{"started", FieldType::U32}, {"previous", FieldType::U32}});
    }
    for (std::size_t index = 0; index < max_parameters; ++index) {
        add(fmt::format("parameter{}_", index),
            {{"name", FieldType::U32}, {"value", FieldType::F32}});
    }
    return def;
}

} // namespace karat
