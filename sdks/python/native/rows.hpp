// One term of a batch, an entity at a time: an iterator of entities or of component references.
#pragma once

#include "python.hpp"

#include <cstddef>

namespace karat::python {

void add_rows_class(PyObject* module);

/// The bytes of one row, or none once the query has moved on.
std::span<std::byte> row_bytes(PyObject* rows, std::size_t row);

} // namespace karat::python
