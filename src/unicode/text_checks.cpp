#include "unicode/text_checks.hpp"

#include "core/fail.hpp"
#include "unicode/utf8.hpp"

namespace karat {

void check_size(std::size_t size, std::size_t limit, std::string_view what) {
    if (size > limit) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("{} has {} bytes, and the limit is {}", what, size, limit));
    }
}

void check_text(std::string_view text, std::size_t limit, std::string_view what) {
    check_size(text.size(), limit, what);
    if (!is_utf8(text)) {
        fail(ErrorCode::InvalidArgument, fmt::format("{} is not UTF-8", what));
    }
}

void check_name(std::string_view name, std::size_t limit, std::string_view what) {
    if (name.empty()) {
        fail(ErrorCode::InvalidArgument, fmt::format("{} is empty", what));
    }
    check_text(name, limit, what);
}

} // namespace karat
