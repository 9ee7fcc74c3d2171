#include "ecs/write_watch.hpp"

#include "ecs/world_impl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace karat {

void WriteWatch::accept() {
    accepted_ = world_->state_hashes();
    restore_count_ = world_->impl().restore_count;
}

void WriteWatch::check(std::string_view suspect) {
    const bool allowed = accepted_.empty() || restore_count_ != world_->impl().restore_count;
    const std::vector<StateHash> before = std::move(accepted_);
    accept();
    if (allowed) {
        return;
    }
    std::vector<StateHash> differing;
    const auto order = [](const StateHash& piece) { return std::tie(piece.name, piece.hash); };
    std::ranges::set_symmetric_difference(before, accepted_, std::back_inserter(differing), {},
                                          order, order);
    for (const StateHash& piece : differing) {
        const auto [message, is_new] = reported_.insert(
            fmt::format("{} changed '{}' outside a tick, so this run cannot be replayed or rewound",
                        suspect, piece.name));
        if (is_new) {
            log_->warning(*message);
        }
    }
}

} // namespace karat
