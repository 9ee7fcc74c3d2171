// Puts the world's hashes in a recording, and checks a replay against those that it has.
#pragma once

#include "input/script_header.hpp"

#include <karat/error.hpp>
#include <karat/world.hpp>

#include <optional>

namespace karat {

class InputDriver;

class TickHashes {
public:
    /// Above this many entities a recording has only its periodic hashes, since each takes longer.
    static constexpr std::size_t most_entities_for_trail = 10'000;

    /// `run` is what a recording of this run would start with.
    TickHashes(const World& world, InputDriver& input, const ScriptHeader& run, bool enabled);

    /// Returns true if this is the first tick that ends otherwise than its recording says.
    bool after_tick(std::uint64_t tick, bool is_from_recording);
    void stop_checking() { checks_ = false; }

    std::optional<std::uint64_t> differing_tick;
    ErrorInfo difference;

private:
    const World* world_;
    InputDriver* input_;
    bool enabled_;
    bool checks_ = false;
    /// The earliest that has not been seen to end as it should.
    std::uint64_t first_unchecked_ = 0;
};

} // namespace karat
