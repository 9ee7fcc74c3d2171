// The form is a version byte, and then each pair's fields with no padding, little-endian.
#include "physics/portable.hpp"

#include "core/fail.hpp"
#include "core/hash.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace karat::physics {

namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::byte portable_version{1};

template <typename Contact, typename Flag, typename Visit>
void visit_stored_fields(Contact& contact, Flag& sensor, Visit visit) {
    visit(contact.a.id);
    visit(contact.b.id);
    visit(contact.phase);
    visit(sensor);
    visit(contact.point);
    visit(contact.normal);
    visit(contact.speed);
}

[[noreturn]] void fail_damaged_pairs() {
    fail(ErrorCode::BadFormat, "its physics contacts are damaged");
}

} // namespace

template <typename S>
std::uint64_t PortablePairs<S>::hash(std::span<const Pair<S>> pairs) {
    std::uint64_t result = 0;
    for (const Pair<S>& pair : pairs) {
        const std::array fields{pair.contact.a.id, pair.contact.b.id,
                                static_cast<std::uint64_t>(pair.contact.phase)};
        result = hash_bytes(std::as_bytes(std::span(fields)), result);
    }
    return result;
}

template <typename S>
void PortablePairs<S>::write(std::span<const Pair<S>> pairs, std::vector<std::byte>& bytes) {
    if (!pairs.empty()) {
        bytes.push_back(portable_version);
    }
    for (const Pair<S>& pair : pairs) {
        const std::uint8_t sensor = pair.contact.sensor ? 1 : 0;
        visit_stored_fields(pair.contact, sensor, [&](const auto& field) {
            const std::span<const std::byte> stored = detail::bytes_of(field);
            bytes.insert(bytes.end(), stored.begin(), stored.end());
        });
    }
}

template <typename S>
std::vector<Pair<S>> PortablePairs<S>::read(std::span<const std::byte> bytes) {
    std::vector<Pair<S>> pairs;
    if (bytes.empty()) {
        return pairs;
    }
    if (bytes.front() != portable_version) {
        fail(ErrorCode::Unsupported,
             fmt::format("its physics has version {}, and this Karat reads version {}",
                         std::to_integer<int>(bytes.front()),
                         std::to_integer<int>(portable_version)));
    }
    bytes = bytes.subspan(1);
    std::pair<std::uint64_t, std::uint64_t> previous;
    while (!bytes.empty()) {
        ContactOf<S>& contact = pairs.emplace_back().contact;
        std::uint8_t sensor = 0;
        visit_stored_fields(contact, sensor, [&](auto& field) {
            if (bytes.size() < sizeof field) {
                fail_damaged_pairs();
            }
            std::memcpy(&field, bytes.data(), sizeof field);
            bytes = bytes.subspan(sizeof field);
        });
        contact.sensor = sensor != 0;
        const std::pair<std::uint64_t, std::uint64_t> key = std::minmax(contact.a.id, contact.b.id);
        if (contact.phase > ContactPhase::Exit || std::exchange(previous, key) >= key) {
            fail_damaged_pairs();
        }
    }
    return pairs;
}

template struct PortablePairs<Space2D>;
template struct PortablePairs<Space3D>;

} // namespace karat::physics
