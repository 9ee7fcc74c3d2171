// The sounds and particle effects that recent ticks have started. When ticks run again, one that
// was started is not repeated, even a little earlier or later, and one that is new does start.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace karat::net {

class EffectLedger {
public:
    bool is_new(std::uint64_t tick, std::uint64_t key) {
        const auto distance = [&](const Entry& entry) {
            const std::uint64_t apart = std::max(entry.tick, tick) - std::min(entry.tick, tick);
            return entry.is_undone && entry.key == key ? apart : UINT64_MAX;
        };
        const auto nearest = std::ranges::min_element(entries_, {}, distance);
        if (nearest == entries_.end() || distance(*nearest) > same_effect_ticks) {
            entries_.push_back({tick, key});
            return true;
        }
        *nearest = {tick, key};
        return false;
    }

    void undo_from(std::uint64_t tick) {
        for (Entry& entry : entries_) {
            entry.is_undone |= entry.tick >= tick;
        }
    }

    void confirm_before(std::uint64_t tick) {
        std::erase_if(entries_,
                      [&](const Entry& entry) { return entry.tick + same_effect_ticks < tick; });
    }

private:
    static constexpr std::uint64_t same_effect_ticks = 8;

    struct Entry {
        std::uint64_t tick = 0;
        std::uint64_t key = 0;
        bool is_undone = false;
    };

    std::vector<Entry> entries_;
};

} // namespace karat::net
