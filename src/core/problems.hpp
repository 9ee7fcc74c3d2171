#pragma once

#include <karat/error.hpp>
#include <karat/log.hpp>

#include <cstdint>
#include <unordered_set>

namespace karat {

/// Errors that a game can draw on from, such as a missing texture. Each is logged once, not once a
/// frame, or thrown if the game is strict.
class Problems {
public:
    Problems(Log& log, bool strict) : log_(&log), strict_(strict) {}

    /// `subject` tells problems apart. `describe` returns the Error, and runs only for a new one.
    template <typename Describe>
    void report(std::uint64_t subject, Describe describe) {
        if (strict_) {
            throw describe();
        }
        if (reported_.insert(subject).second) {
            log_->error(describe().what());
        }
    }

    void forget(std::uint64_t subject) { reported_.erase(subject); }

private:
    Log* log_;
    bool strict_;
    std::unordered_set<std::uint64_t> reported_;
};

} // namespace karat
