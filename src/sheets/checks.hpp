#pragma once

#include "core/fail.hpp"
#include "sheets/sheet.hpp"

namespace karat {

inline void require_between(std::int64_t value, std::int64_t least, std::int64_t most,
                            std::string_view what) {
    if (value < least || value > most) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} is {}, but it must be from {} to {}", what, value, least, most));
    }
}

inline void require_frame_count(std::uint64_t count) {
    if (count > max_sheet_frames) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("the sheet has {} frames, and the limit is {}", count, max_sheet_frames));
    }
}

} // namespace karat
