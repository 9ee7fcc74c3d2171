// The base of a column's NumPy arrays: a buffer that keeps the engine's memory for as long as it
// lasts, and that cannot be closed.
#pragma once

#include "objects.hpp"

namespace karat::python {

void add_column_memory_class(PyObject* module);

/// The memory of one term of a run's batch, or with a negative index that of its entities. None for
/// an optional component that is absent.
Ref column_memory(const Object& run, Py_ssize_t index);

/// What a result of `column_memory` holds. Throws if it is anything else.
const karat_ColumnView& view_of_column(PyObject* memory);

} // namespace karat::python
