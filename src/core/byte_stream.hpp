// Writes and reads stored formats. Numbers are little-endian, and counts take 7 bits to a byte.
#pragma once

#include "core/fail.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace karat {

static_assert(std::endian::native == std::endian::little, "values are copied as they lie");

class ByteWriter {
public:
    /// Appends to `bytes`.
    explicit ByteWriter(std::vector<std::byte>& bytes) : bytes_(&bytes) {}

    void raw(std::span<const std::byte> data) {
        bytes_->insert(bytes_->end(), data.begin(), data.end());
    }
    /// Room for the caller to fill, until the next call.
    std::byte* extend(std::size_t size) {
        bytes_->resize(bytes_->size() + size);
        return bytes_->data() + (bytes_->size() - size);
    }
    /// `T` has no padding.
    template <typename T>
    void value(const T& item) {
        static_assert(std::is_trivially_copyable_v<T>);
        raw(std::as_bytes(std::span(&item, 1)));
    }
    void number(std::uint64_t whole) {
        for (; whole >= 0x80U; whole >>= 7U) {
            bytes_->push_back(static_cast<std::byte>(whole | 0x80U));
        }
        bytes_->push_back(static_cast<std::byte>(whole));
    }
    /// Short for numbers near 0 on either side.
    void signed_number(std::int64_t whole) {
        const std::uint64_t doubled = static_cast<std::uint64_t>(whole) << 1U;
        number(whole < 0 ? ~doubled : doubled);
    }
    void flag(bool set) { number(set ? 1 : 0); }
    void block(std::span<const std::byte> data) {
        number(data.size());
        raw(data);
    }
    void text(std::string_view letters) { block(std::as_bytes(std::span(letters))); }

private:
    std::vector<std::byte>* bytes_;
};

/// Every call throws a `BadFormat` error rather than read past the end.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : rest_(bytes) {}

    static void require(bool is_sound, std::string_view complaint) {
        if (!is_sound) [[unlikely]] {
            fail(ErrorCode::BadFormat, fmt::format("it is damaged: {}", complaint));
        }
    }

    [[nodiscard]] std::span<const std::byte> rest() const { return rest_; }

    std::span<const std::byte> raw(std::uint64_t size) {
        require(size <= rest_.size(), "it ends too soon");
        const std::span<const std::byte> taken = rest_.first(static_cast<std::size_t>(size));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }
    /// Any bytes make a valid `T`.
    template <typename T>
    T value() {
        static_assert(std::is_trivially_copyable_v<T>);
        T item{};
        std::ranges::copy(raw(sizeof item), reinterpret_cast<std::byte*>(&item));
        return item;
    }
    std::uint64_t number() {
        std::uint64_t whole = 0;
        for (std::uint32_t shift = 0;; shift += 7) {
            require(shift < 64, "a number is too long");
            const auto part = std::to_integer<std::uint64_t>(raw(1)[0]);
            whole |= (part & 0x7FU) << shift;
            if (part < 0x80U) {
                return whole;
            }
        }
    }
    /// A number that is less than `end`.
    std::uint32_t below(std::uint64_t end) {
        const std::uint64_t whole = number();
        require(whole < end && whole <= UINT32_MAX, "a number is out of range");
        return static_cast<std::uint32_t>(whole);
    }
    /// How many things follow that each take a byte or more, so that it is safe to make room.
    std::uint32_t count() { return below(rest_.size()); }
    std::int64_t signed_number() {
        const std::uint64_t folded = number();
        return static_cast<std::int64_t>((folded & 1U) != 0 ? ~(folded >> 1U) : folded >> 1U);
    }
    bool flag() { return below(2) != 0; }
    std::span<const std::byte> block() { return raw(number()); }
    std::string_view text() {
        const std::span<const std::byte> letters = block();
        return {reinterpret_cast<const char*>(letters.data()), letters.size()};
    }

private:
    std::span<const std::byte> rest_;
};

} // namespace karat
