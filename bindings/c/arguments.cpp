#include "c/arguments.hpp"

#include "core/fail.hpp"

#include <karat.h>

namespace karat::c {

namespace {

std::string path_of(const Where& where) {
    if (where.outer == nullptr) {
        return where.name;
    }
    const std::string outer = path_of(*where.outer);
    return where.name != nullptr ? fmt::format("{}.{}", outer, where.name)
                                 : fmt::format("{}[{}]", outer, where.index);
}

std::uint64_t struct_size_of(const void* extensible) {
    std::uint64_t size = 0;
    std::memcpy(&size, extensible, sizeof size);
    return size;
}

} // namespace

void Where::fail(std::string_view problem) const {
    karat::fail(ErrorCode::InvalidArgument, fmt::format("`{}` {}", path_of(*this), problem));
}

void fail_enum(std::uint64_t value, const char* type, const Where& where) {
    where.fail(fmt::format("is {}, which is not a valid {}", value, type));
}

void check_sequence(const void* data, std::size_t count, std::size_t element_size,
                    const Where& where) {
    if (count > PTRDIFF_MAX / element_size) {
        where.fail(fmt::format("cannot have {} elements", count));
    }
    if (data == nullptr && count > 0) {
        where.fail(fmt::format("is null, but its count is {}", count));
    }
}

void overlay_struct(void* defaults, const void* given, const Where& where) {
    const std::uint64_t size = struct_size_of(given);
    if (size <= sizeof size) {
        where.fail("has no struct_size; start it from its karat_..._default()");
    }
    if (size > struct_size_of(defaults)) {
        fail(ErrorCode::Unsupported,
             fmt::format("`{}` is not initialised, or is from a newer Karat than this one, {}",
                         path_of(where), KARAT_VERSION),
             "start it from its karat_..._default(), and update the library");
    }
    std::memcpy(defaults, given, size);
}

} // namespace karat::c
