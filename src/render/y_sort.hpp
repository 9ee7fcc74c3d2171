#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace karat {

/// A stable radix sort of positions. It keeps its memory between calls.
class YSort {
public:
    /// The indices of `ys` from the lowest value to the highest. Valid until the next call.
    std::span<const std::uint32_t> order(std::span<const float> ys);

private:
    struct Item {
        std::uint32_t key;
        std::uint32_t index;
    };

    std::vector<Item> items_;
    std::vector<Item> spare_;
    std::vector<std::uint32_t> order_;
};

} // namespace karat
