// Saved games. A slot holds the whole simulation, so a game needs no code for what it saves.
//
//     karat::Saves& saves = game.saves();
//     saves.save("auto", "The Old Mill, level 3");  // In a tick, or from a button.
//     if (saves.exists("auto")) saves.load("auto");
//
// A load travels as input, with the saved game in it, so a recording replays without the slot.
#pragma once

#include <karat/api.hpp>
#include <karat/component.hpp>
#include <karat/values.hpp>
#include <karat/world.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

class SaveSystem;

/// The version of the saved games that this build writes. It reads this and every earlier one.
constexpr std::uint32_t save_version = 1;

/// What a menu shows of a slot.
struct SaveInfo {
    std::string slot;          ///< Its name.
    std::string description;   ///< As `save` was given it.
    double play_seconds = 0;   ///< The game's `time` when it was saved.
    std::uint64_t tick = 0;    ///< How many ticks had finished.
    std::int64_t saved_at = 0; ///< Milliseconds since 1970 began, in UTC.
    std::string problem;       ///< Why it cannot be loaded. Empty if the file is whole.
};

/// What has come of a save or a load.
enum class SaveOutcome : std::uint8_t {
    Saved,      ///< The slot has been written.
    Loaded,     ///< The world is now the saved one.
    SaveFailed, ///< The slot is as it was.
    LoadFailed, ///< The world is as it was.
};

/// A presentation event, for frame systems: a save or a load has ended.
struct SaveEvent {
    SaveOutcome outcome = SaveOutcome::Saved; ///< How it went.
    String slot;                              ///< Its slot's name.
    String problem;                           ///< Why it failed. This has been logged too.
};
KARAT_COMPONENT(SaveEvent, outcome, slot, problem);

/// A game's save slots. Use it on the thread that runs the game.
///
/// A slot's name is from 1 to 64 bytes of letters, digits, spaces, "-" and "_". Trouble with a file
/// is not thrown: it is logged, and sent as a SaveEvent. Ticks that run again touch no slot.
class Saves {
public:
    KARAT_CPP_ONLY explicit Saves(SaveSystem& system) : system_(&system) {}

    /// Saves the simulation, and returns whether that worked. In a tick or a query it returns true,
    /// and saves when the tick or frame has ended. A failure or a crash leaves the slot whole.
    bool save(std::string_view slot, std::string_view description = "");
    /// Has the saved game take the place of the next tick, and loads the assets that it uses.
    /// Returns false if the slot is missing or damaged. In a tick it always returns true.
    bool load(std::string_view slot);
    /// Deletes a slot, if there is one. In a tick, that happens when the tick has ended.
    void remove(std::string_view slot);

    /// Whether a slot has a file. A tick that acts on this, `info` or `list` cannot be replayed.
    [[nodiscard]] bool exists(std::string_view slot) const;
    /// Describes a slot. It is an error if there is none.
    [[nodiscard]] SaveInfo info(std::string_view slot) const;
    /// Every slot, the latest first.
    [[nodiscard]] std::vector<SaveInfo> list() const;
    /// The game's folder among the user's files. Slots are in its subfolder "saves".
    [[nodiscard]] std::string folder() const;

    /// As `world_to_bytes`, with the paths of the assets that the world uses.
    [[nodiscard]] std::vector<std::byte> to_bytes(const World& world) const;
    /// As `world_from_bytes`, and it loads those assets. It acts at once, and is not recorded.
    void from_bytes(World& world, std::span<const std::byte> bytes);

private:
    SaveSystem* system_;
};

/// A world's whole simulation state, in the form of a saved game, which every platform and later
/// release can read. Not allowed inside a tick or a query.
std::vector<std::byte> world_to_bytes(const World& world);

/// Gives a world that state, and so that hash. If it throws, the world is as it was. Not allowed
/// inside a tick or a query.
void world_from_bytes(World& world, std::span<const std::byte> bytes);

} // namespace karat
