// Four floats at a time. The compiler's vector types become SSE, NEON or WebAssembly SIMD.
#pragma once

#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace karat::lanes {

using Floats = float __attribute__((vector_size(16)));
using Mask = std::int32_t __attribute__((vector_size(16)));

inline Floats splat(float value) {
    return Floats{value, value, value, value};
}

inline Floats load(const void* address) {
    Floats values;
    std::memcpy(&values, address, sizeof values);
    return values;
}

inline void store(void* address, Floats values) {
    std::memcpy(address, &values, sizeof values);
}

/// Each of these gives `b` where `a` is NaN.
inline Floats min(Floats a, Floats b) {
    return a < b ? a : b;
}
inline Floats max(Floats a, Floats b) {
    return a > b ? a : b;
}

inline Floats abs(Floats values) {
    return reinterpret_cast<Floats>(reinterpret_cast<Mask>(values) & INT32_MAX);
}

/// Bit n is set where lane n is.
inline std::uint64_t bits(Mask mask) {
#ifdef __SSE2__
    return _mm_movemask_ps(reinterpret_cast<Floats>(mask));
#else
    return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
#endif
}

} // namespace karat::lanes
