#pragma once

#include <memory>

namespace karat::webrtc {

template <auto Free>
struct FreeWith {
    void operator()(auto* object) const { Free(object); }
};

/// An object of a C library.
template <typename Object, auto Free>
using Owned = std::unique_ptr<Object, FreeWith<Free>>;

} // namespace karat::webrtc
