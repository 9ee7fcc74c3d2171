// Diagnostic mode: names what changes the simulation outside ticks, by comparing hashes.
#pragma once

#include <karat/log.hpp>
#include <karat/world.hpp>

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

class WriteWatch {
public:
    WriteWatch(const World& world, Log& log) : world_(&world), log_(&log) {}

    /// Takes the present state as correct.
    void accept();
    /// Warns, once for each piece of state, if it has changed since. Set-up and restoring a
    /// snapshot are allowed.
    void check(std::string_view suspect);

private:
    const World* world_;
    Log* log_;
    std::vector<StateHash> accepted_;
    std::uint64_t restore_count_ = 0;
    std::set<std::string> reported_;
};

} // namespace karat
