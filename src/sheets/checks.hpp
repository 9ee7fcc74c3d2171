#pragma once

#include "core/fail.hpp"
#include "sheets/sheet.hpp"

namespace karat {

inline void require_frame_count(std::uint64_t count) {
    if (count > max_sheet_frames) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("the sheet has {} frames, and the limit is {}", count, max_sheet_frames));
    }
}

} // namespace karat
