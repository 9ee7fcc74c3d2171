// The side worlds in the game's snapshots, hash and saved games.
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/hash.hpp"
#include "ecs/reload_group.hpp"
#include "scenes/world_set.hpp"

#include <karat/saves.hpp>

#include <algorithm>
#include <array>

namespace karat {

namespace {

struct SideSnapshot {
    Snapshot snapshot;
    bool running = true;
};
using SideSnapshots = std::map<const SideWorldState*, SideSnapshot>;

void make_empty(SideWorldState& side) {
    side.world.restore(side.empty);
    side.running = true;
}

// The portable form is this version, and then three blocks for each world: its name, whether it is
// running, and its saved game. A block starts with its size.
constexpr std::uint64_t side_worlds_version = 1;

void append_block(std::vector<std::byte>& bytes, std::span<const std::byte> block) {
    const std::uint64_t size = block.size();
    for (const std::span<const std::byte> part : {detail::bytes_of(size), block}) {
        bytes.insert(bytes.end(), part.begin(), part.end());
    }
}

std::span<const std::byte> take_bytes(std::span<const std::byte>& rest, std::uint64_t size) {
    if (size > rest.size()) {
        fail(ErrorCode::BadFormat, "the side worlds of the saved game are cut short");
    }
    const std::span taken = rest.first(static_cast<std::size_t>(size));
    rest = rest.subspan(taken.size());
    return taken;
}

std::span<const std::byte> take_block(std::span<const std::byte>& rest) {
    return take_bytes(rest, little_endian(take_bytes(rest, sizeof(std::uint64_t))));
}

} // namespace

void WorldSet::add_state_part() {
    parts_.world.add_state_part(
        {.name = "worlds",
         .hash = [this] { return hash(); },
         .share = [this] { return share(); },
         .adopt = [this](const std::shared_ptr<const void>& shared) { adopt(shared); },
         .write_portable = [this](std::vector<std::byte>& bytes) { write_portable(bytes); },
         .read_portable = [this](std::span<const std::byte> bytes) { read_portable(bytes); }});
}

/// A reload sets each world aside by itself, and brings it back with what the script has added.
bool WorldSet::is_set_aside() const {
    return reload != nullptr && reload->in_run();
}

std::shared_ptr<const void> WorldSet::share() const {
    if (worlds_.empty()) {
        return nullptr;
    }
    auto snapshots = std::make_shared<SideSnapshots>();
    for (const auto& [name, side] : worlds_) {
        SideSnapshot& saved = (*snapshots)[&side];
        saved.running = side.running;
        side.world.save(saved.snapshot);
    }
    return snapshots;
}

void WorldSet::adopt(const std::shared_ptr<const void>& shared) {
    const auto* snapshots = static_cast<const SideSnapshots*>(shared.get());
    for (auto& [name, side] : worlds_) {
        const SideSnapshot* saved =
            snapshots != nullptr && snapshots->contains(&side) ? &snapshots->at(&side) : nullptr;
        if (is_set_aside()) {
            side.running = saved != nullptr ? saved->running : side.running;
        } else if (saved != nullptr) {
            side.world.restore(saved->snapshot);
            side.running = saved->running;
        } else {
            make_empty(side);
        }
    }
}

std::uint64_t WorldSet::hash() const {
    std::uint64_t result = 0;
    for (const auto& [name, side] : worlds_) {
        const std::array<std::uint64_t, 3> facts{hash_text(name), side.running ? 1U : 0U,
                                                 side.world.hash()};
        result = hash_bytes(std::as_bytes(std::span(facts)), result);
    }
    return result;
}

void WorldSet::write_portable(std::vector<std::byte>& bytes) const {
    if (worlds_.empty()) {
        return;
    }
    append_block(bytes, detail::bytes_of(side_worlds_version));
    for (const auto& [name, side] : worlds_) {
        append_block(bytes, std::as_bytes(std::span(name)));
        append_block(bytes, detail::bytes_of(side.running));
        append_block(bytes, parts_.saves.to_bytes(side.world));
    }
}

void WorldSet::read_portable(std::span<const std::byte> bytes) {
    if (!bytes.empty() &&
        !std::ranges::equal(take_block(bytes), detail::bytes_of(side_worlds_version))) {
        fail(ErrorCode::Unsupported, "the side worlds of the saved game are of a later version");
    }
    for (auto& [name, side] : worlds_) {
        make_empty(side);
    }
    while (!bytes.empty()) {
        const std::span letters = take_block(bytes);
        const std::string_view name(reinterpret_cast<const char*>(letters.data()), letters.size());
        const bool running = std::ranges::equal(take_block(bytes), detail::bytes_of(true));
        const std::span saved = take_block(bytes);
        if (const auto found = worlds_.find(name); found != worlds_.end()) {
            parts_.saves.from_bytes(found->second.world, saved);
            found->second.running = running;
        } else {
            parts_.log.warning(
                fmt::format("the saved game has a world '{}', which this game lacks", name));
        }
    }
}

} // namespace karat
