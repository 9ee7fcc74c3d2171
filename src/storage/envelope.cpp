#include "storage/envelope.hpp"

#include "core/byte_stream.hpp"
#include "core/hash.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace karat::storage {

namespace {

constexpr std::size_t checksum_offset = 12;
constexpr std::size_t contents_offset = 20;

} // namespace

std::vector<std::byte> Envelope::begin() const {
    std::vector<std::byte> file;
    ByteWriter out(file);
    out.raw(std::as_bytes(std::span(signature)));
    out.value(version);
    file.resize(contents_offset);
    return file;
}

void Envelope::seal(std::span<std::byte> file) {
    const std::uint64_t checksum = hash_bytes(file.subspan(contents_offset));
    std::memcpy(&file[checksum_offset], &checksum, sizeof checksum);
}

bool Envelope::fits(std::span<const std::byte> file) const {
    return std::ranges::equal(file.first(std::min(file.size(), signature.size())),
                              std::as_bytes(std::span(signature)));
}

std::span<const std::byte> Envelope::open(std::span<const std::byte> file) const {
    if (!fits(file)) {
        fail(ErrorCode::BadFormat, fmt::format("it is not a {}", what));
    }
    ByteReader in(file.subspan(signature.size()));
    require_known_version(in.value<std::uint32_t>(), version, what);
    const auto checksum = in.value<std::uint64_t>();
    ByteReader::require(checksum == hash_bytes(in.rest()), "its checksum is wrong");
    return in.rest();
}

void require_known_version(std::int64_t version, std::uint32_t known, std::string_view what) {
    if (version < 1) {
        fail(ErrorCode::BadFormat, fmt::format("no {} has version {}", what, version));
    }
    if (std::cmp_greater(version, known)) {
        fail(ErrorCode::Unsupported,
             fmt::format("it is a {} of version {}, and this build reads up to version {}", what,
                         version, known),
             "use a newer release");
    }
}

} // namespace karat::storage
