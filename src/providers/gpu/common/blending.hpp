// What each blend mode means, for premultiplied colour, in terms that every graphics API has.
#pragma once

#include <karat/providers/gpu.hpp>

#include <optional>

namespace karat::gpu {

enum class BlendFactor : std::uint8_t {
    Zero,
    One,
    OneMinusSourceColor,
    OneMinusSourceAlpha,
    DestinationColor,
};

/// What is drawn times `source`, plus what is there times `destination`.
struct BlendSum {
    BlendFactor source;
    BlendFactor destination;
};

struct Blending {
    BlendSum color;
    BlendSum alpha;
};

/// Nothing for `Replace`. Light and shadow cover nothing, so `Add` and `Multiply` leave the
/// target's alpha alone.
constexpr std::optional<Blending> blending_of(BlendMode mode) {
    using enum BlendFactor;
    constexpr BlendSum over{One, OneMinusSourceAlpha};
    constexpr BlendSum keep{Zero, One};
    switch (mode) {
    case BlendMode::Alpha:
        return Blending{over, over};
    case BlendMode::Add:
        return Blending{{One, One}, keep};
    case BlendMode::Multiply:
        return Blending{{DestinationColor, OneMinusSourceAlpha}, keep};
    case BlendMode::Screen:
        return Blending{{One, OneMinusSourceColor}, over};
    case BlendMode::Replace:
        break;
    }
    return std::nullopt;
}

} // namespace karat::gpu
