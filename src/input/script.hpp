// Input scripts and recordings: JSON Lines files. docs/input.md describes the format.
#pragma once

#include <karat/input.hpp>

#include "input/input_filter.hpp"
#include "input/script_header.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

constexpr std::uint64_t script_format_version = 1;
constexpr std::size_t max_script_line_size = std::size_t{1} << 20U;
constexpr int max_script_nesting = 16;

struct ScriptEvent {
    std::uint64_t tick = 0;
    std::int32_t line = 0;
    InputEvent event;
    bool sets_clipboard = false; ///< Then the event only carries the text.
    bool taken = false;          ///< Whether the interface took it when it was recorded.
    Modifiers modifiers;         ///< What was held when it was taken.
};

struct Script {
    std::string path;
    ScriptHeader header;
    bool recorded = false;                  ///< Its axes and actions are results, not a device's.
    std::vector<ScriptEvent> events;        ///< Checked, and sorted by tick.
    std::optional<std::uint64_t> last_tick; ///< Empty if it has no ticks.
};

struct ModifierName {
    const char* name;
    bool Modifiers::* held;
};

/// The fields of a taken event's line.
constexpr std::array<ModifierName, 5> modifier_names = {{{"shift", &Modifiers::shift},
                                                         {"ctrl", &Modifiers::ctrl},
                                                         {"alt", &Modifiers::alt},
                                                         {"super", &Modifiers::super},
                                                         {"apple", &Modifiers::apple}}};

Script read_script(std::string_view path);

// Each appends one line of a recording.
void write_header_line(std::string& text, const ScriptHeader& header);
void write_event_line(std::string& text, std::uint64_t tick, const InputEvent& event);
void write_taken_line(std::string& text, std::uint64_t tick, const InputEvent& event,
                      const Modifiers& modifiers);
void write_clipboard_line(std::string& text, std::uint64_t tick, std::string_view clipboard);
void write_end_line(std::string& text, std::uint64_t last_tick);

} // namespace karat
