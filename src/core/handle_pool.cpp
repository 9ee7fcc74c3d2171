#include "core/handle_pool.hpp"

#include "core/fail.hpp"

#include <atomic>

namespace karat {

std::uint32_t unique_generation() {
    // Steps of the golden ratio spread any number of owners evenly over the generations.
    constexpr std::uint32_t step = 0x9E3779B9;
    static std::atomic<std::uint32_t> last{0};
    return next_generation(last.fetch_add(step) + step);
}

void fail_stale_handle(std::string_view kind, std::uint64_t id) {
    if (id == 0) {
        fail(ErrorCode::StaleHandle, fmt::format("the {} handle is null", kind),
             fmt::format("use the handle that was returned when the {} was made", kind));
    }
    fail(ErrorCode::StaleHandle,
         fmt::format("{} {:#x} was destroyed, or belongs to another game", kind, id),
         fmt::format("do not keep a handle after its {} is gone", kind));
}

} // namespace karat
