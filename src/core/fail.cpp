#include "core/fail.hpp"

#include <utility>

namespace karat {

void fail(ErrorCode code, std::string message, std::string hint, std::source_location origin) {
    throw Error({.code = code, .message = std::move(message), .hint = std::move(hint)}, origin);
}

} // namespace karat
