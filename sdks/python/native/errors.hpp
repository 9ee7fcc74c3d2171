// Errors in both directions. A script's own exception crosses the engine and comes out unchanged.
#pragma once

#include "python.hpp"

#include <karat.h>

namespace karat::python {

/// Clears the engine's error and raises it in Python.
[[noreturn]] void raise_engine_error();
[[noreturn]] void raise_error(karat_ErrorCode code, const std::string& message, const char* hint);

inline void check_engine() {
    if (karat_last_error() != nullptr) [[unlikely]] {
        raise_engine_error();
    }
}

/// Turns the Python exception that is being raised into the failure of the running callback.
/// Ctrl-C and sys.exit also quit `game`, if it is not null, so that hot reload does not pause it.
void fail_callback(karat_Game game);

/// Drops the failure that a frame has survived, unless it is one that must end the program.
void raise_survived_exit();

} // namespace karat::python
