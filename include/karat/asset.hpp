// The handle of anything that is loaded from a file. See assets.hpp.
#pragma once

#include <karat/component.hpp>

#include <cstdint>

namespace karat {

/// A map, sheet, material, clip, config or other asset, from Assets. The default is null.
struct Asset {
    /// A hash of the asset's path or name, so it is the same in every run and language.
    std::uint64_t id = 0;

    friend constexpr bool operator==(Asset, Asset) = default;
    constexpr explicit operator bool() const { return id != 0; }
};

namespace detail {
template <>
struct Field<Asset> : FieldOf<FieldType::Asset> {};
} // namespace detail

} // namespace karat
