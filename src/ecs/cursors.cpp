#include "ecs/cursors.hpp"

#include <algorithm>
#include <utility>

namespace karat {

std::uint64_t Cursors::exchange(const Cursor& cursor) {
    const std::scoped_lock lock(mutex_);
    const auto place = std::ranges::lower_bound(all, cursor.key, {}, &Cursor::key);
    if (place == all.end() || place->key != cursor.key) {
        all.insert(place, cursor);
        return 0;
    }
    return std::exchange(*place, cursor).position;
}

} // namespace karat
