#include "render/y_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace karat {

namespace {

/// An integer that orders as the float does.
std::uint32_t ordered_bits(float value) {
    constexpr std::uint32_t sign = 1U << 31U;
    const auto bits = std::bit_cast<std::uint32_t>(value + 0.0F);
    return (bits & sign) != 0 ? ~bits : bits | sign;
}

} // namespace

std::span<const std::uint32_t> YSort::order(std::span<const float> ys) {
    items_.resize(ys.size());
    spare_.resize(ys.size());
    order_.resize(ys.size());
    for (std::uint32_t index = 0; index < ys.size(); ++index) {
        items_[index] = {ordered_bits(ys[index]), index};
    }
    for (std::uint32_t shift = 0; shift < 32; shift += 8) {
        const auto digit = [shift](Item item) { return (item.key >> shift) & 0xFFU; };
        std::array<std::uint32_t, 256> starts{};
        for (const Item item : items_) {
            ++starts[digit(item)];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const Item item : items_) {
            spare_[starts[digit(item)]++] = item;
        }
        items_.swap(spare_);
    }
    std::ranges::transform(items_, order_.begin(), &Item::index);
    return order_;
}

} // namespace karat
