// Copies of a world's simulation state, for rollback and rewinding.
#pragma once

#include <karat/api.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace karat {

/// A copy of one world's simulation state, in memory. `World::save` fills it, reusing its memory,
/// and `World::restore` goes back to it any number of times.
class Snapshot {
public:
    /// An empty snapshot.
    Snapshot();
    Snapshot(Snapshot&& other) noexcept;
    Snapshot& operator=(Snapshot&& other) noexcept;
    ~Snapshot();

    /// How many ticks the world had finished.
    [[nodiscard]] std::uint64_t tick() const;
    /// The bytes that it keeps in memory, with the values and tile edits that it shares.
    [[nodiscard]] std::size_t size() const;

    struct KARAT_CPP_ONLY Impl;

private:
    friend class World;
    std::unique_ptr<Impl> impl_;
};

/// The hash of one named piece of the simulation state.
struct StateHash {
    std::string name;       ///< Such as "component Transform2D", "resource Score" or "random".
    std::uint64_t hash = 0; ///< Of that piece alone.

    friend bool operator==(const StateHash&, const StateHash&) = default;
};

/// Simulation state that a plugin keeps outside components, such as a physics engine's.
struct KARAT_CPP_ONLY StatePart {
    std::string name; ///< Unique in its world.
    /// Appends a copy to `bytes`. It need only make sense in this process.
    std::function<void(std::vector<std::byte>& bytes)> save;
    /// Goes back to such a copy.
    std::function<void(std::span<const std::byte> bytes)> restore;
    /// Must not depend on addresses or padding. 0 leaves the part out of the world's hash.
    std::function<std::uint64_t()> hash;
    /// In place of `save`, for large state that is copied on write: a snapshot keeps the result.
    std::function<std::shared_ptr<const void>()> share;
    /// In place of `restore`: goes back to what `share` returned.
    std::function<void(const std::shared_ptr<const void>& shared)> adopt;
    /// Appends the form for saved games, which every platform and later release must understand.
    /// Entities keep their ids in a saved game. Without it, a load leaves the part as it is.
    std::function<void(std::vector<std::byte>& bytes)> write_portable;
    /// Takes on that form, once the saved entities and resources are in place. It gets no bytes if
    /// the saved game has none of this part. It throws if they are damaged, and the load is undone.
    std::function<void(std::span<const std::byte> bytes)> read_portable;
    /// The bytes that a result of `share` keeps in memory, for `Snapshot::size`. Never given null.
    std::function<std::size_t(const std::shared_ptr<const void>& shared)> shared_size;
};

} // namespace karat
