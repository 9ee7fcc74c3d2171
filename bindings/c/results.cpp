#include "c/results.hpp"

#include "c/errors.hpp"
#include "core/fail.hpp"

#include <mutex>
#include <unordered_map>

namespace karat::c {

namespace {

/// A table, and not a header before each result, so that a wrong pointer is never followed.
struct HandedOver {
    std::mutex mutex;
    std::unordered_map<const void*, Storage> results;
};

HandedOver& handed_over() {
    // Never destroyed, since a language's finalisers may run after static destructors.
    static auto* const table = new HandedOver();
    return *table;
}

} // namespace

void Storage::keep_until_freed(const void* address) {
    if (address != nullptr) {
        const std::scoped_lock lock(handed_over().mutex);
        handed_over().results.emplace(address, std::move(*this));
    }
}

} // namespace karat::c

bool karat_free(const void* result) {
    return karat::c::guard(__func__, [&] {
        karat::c::HandedOver& table = karat::c::handed_over();
        const std::scoped_lock lock(table.mutex);
        if (result != nullptr && table.results.erase(result) == 0) {
            karat::fail(
                karat::ErrorCode::StaleHandle,
                "this pointer has been freed already, or is not a result that needs freeing");
        }
        return true;
    });
}
