// The side worlds in the game's snapshots, hash and saved games.
#include "core/byte_stream.hpp"
#include "core/fail.hpp"
#include "core/hash.hpp"
#include "ecs/reload_group.hpp"
#include "scenes/world_set.hpp"

#include <karat/saves.hpp>

#include <algorithm>
#include <array>

namespace karat {

namespace {

void make_empty(SideWorldState& side) {
    side.world.restore(side.empty);
    side.running = true;
}

// The portable form is this version, and then for each world its name, whether it is running, and
// its saved game.
constexpr std::uint64_t side_worlds_version = 1;

} // namespace

void WorldSet::add_state_part() {
    parts_.world.add_state_part(
        {.name = "worlds",
         .hash = [this] { return hash(); },
         .share = [this] { return share(); },
         .adopt = [this](const std::shared_ptr<const void>& shared) { adopt(shared); },
         .write_portable = [this](std::vector<std::byte>& bytes) { write_portable(bytes); },
         .read_portable = [this](std::span<const std::byte> bytes) { read_portable(bytes); },
         .shared_size = size_of_shared});
}

/// A reload sets each world aside by itself, and brings it back with what the script has added.
bool WorldSet::is_set_aside() const {
    return reload != nullptr && reload->in_run();
}

std::shared_ptr<const void> WorldSet::share() {
    if (worlds_.empty()) {
        return nullptr;
    }
    // The snapshot that is being overwritten gives its copies up only afterwards, so a game that
    // saves in each tick takes turns with two sets.
    const auto is_spare = [](const auto& each) { return each.use_count() == 1; };
    const auto spare = std::ranges::find_if(shared_, is_spare);
    const auto snapshots =
        spare != shared_.end() ? *spare : shared_.emplace_back(std::make_shared<SideSnapshots>());
    std::erase_if(shared_, is_spare);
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

std::size_t WorldSet::size_of_shared(const std::shared_ptr<const void>& shared) {
    std::size_t size = 0;
    for (const auto& [side, saved] : *static_cast<const SideSnapshots*>(shared.get())) {
        size += saved.snapshot.size();
    }
    return size;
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
    ByteWriter out(bytes);
    out.number(side_worlds_version);
    for (const auto& [name, side] : worlds_) {
        out.text(name);
        out.flag(side.running);
        out.block(parts_.saves.to_bytes(side.world));
    }
}

void WorldSet::read_portable(std::span<const std::byte> bytes) {
    ByteReader in(bytes);
    if (!bytes.empty() && in.number() != side_worlds_version) {
        fail(ErrorCode::Unsupported, "the side worlds of the saved game are of a later version");
    }
    for (auto& [name, side] : worlds_) {
        make_empty(side);
    }
    while (!in.rest().empty()) {
        const std::string_view name = in.text();
        const bool running = in.flag();
        const std::span saved = in.block();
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
