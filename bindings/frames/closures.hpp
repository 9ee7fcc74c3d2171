// What the generated frames are built from.
#pragma once

#include "frames/frames.h"

#include <cstddef>
#include <cstdint>

namespace karat::frames {

consteval std::size_t by_width(std::size_t with_64_bits, std::size_t with_32_bits) {
    return sizeof(void*) == 8 ? with_64_bits : with_32_bits;
}

inline std::uint32_t closure_of(void* user) {
    return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(user));
}

template <typename Callback>
Callback callback_of(std::uint32_t closure, decltype(Callback::call) invoke) {
    if (closure == 0) {
        return {};
    }
    const auto release = [](void* user) { karat_frames_release(closure_of(user)); };
    return {invoke, reinterpret_cast<void*>(std::uintptr_t{closure}), release};
}

} // namespace karat::frames
