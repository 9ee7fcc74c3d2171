// Python functions that the engine calls.
#pragma once

#include "objects.hpp"

namespace karat::python {

struct Callback : tables::Closure {
    Ref function;
    const Type* type = nullptr;
    /// Null for a callback that was given to a free function.
    Family* family = nullptr;
};

/// It lasts until its `release` is called.
Callback* make_callback(const Type& type, PyObject* function, Family* family);

/// Makes the calls that other threads have left for this one.
void run_postponed(Family& family);

} // namespace karat::python
