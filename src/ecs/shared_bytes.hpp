#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <new>

namespace karat {

/// Cache-line-aligned memory that a script's view can keep alive after its owner has moved on.
class SharedBytes {
public:
    SharedBytes() = default;
    /// The bytes start uninitialised. Even a size of zero gives a real address.
    explicit SharedBytes(std::size_t size)
        : bytes_(static_cast<std::byte*>(::operator new(std::max<std::size_t>(size, 1), alignment)),
                 [](std::byte* bytes) { ::operator delete(bytes, alignment); }) {}

    [[nodiscard]] std::byte* data() const { return bytes_.get(); }
    [[nodiscard]] std::shared_ptr<void> keep() const { return bytes_; }
    explicit operator bool() const { return bytes_ != nullptr; }

    /// Moves to a new block of `size` bytes, taking the first `used` along.
    void reallocate(std::size_t size, std::size_t used) {
        SharedBytes larger(size);
        std::copy_n(data(), used, larger.data());
        *this = std::move(larger);
    }

private:
    static constexpr std::align_val_t alignment{64};

    std::shared_ptr<std::byte> bytes_;
};

/// memcpy, without a call for the sizes that most components have.
inline void copy_value(std::byte* to, const std::byte* from, std::size_t size) {
    if (size >= 8 && size <= 16) {
        std::memcpy(to, from, 8);
        std::memcpy(to + size - 8, from + size - 8, 8);
    } else if (size > 16 && size <= 32) {
        std::memcpy(to, from, 16);
        std::memcpy(to + size - 16, from + size - 16, 16);
    } else if (size == 4) {
        std::memcpy(to, from, 4);
    } else if (size != 0) {
        std::memcpy(to, from, size);
    }
}

} // namespace karat
