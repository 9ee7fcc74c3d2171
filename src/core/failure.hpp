#pragma once

#include <karat/error.hpp>

namespace karat {

/// An exception that is not an Error has come from the game's own code.
inline ErrorInfo describe_failure(const std::exception& failure) {
    const auto* error = dynamic_cast<const Error*>(&failure);
    return error != nullptr ? error->info()
                            : ErrorInfo{.code = ErrorCode::Callback, .message = failure.what()};
}

} // namespace karat
