// Calls from Python to any function in the tables.
#pragma once

#include "python.hpp"

namespace karat::python {

using Entry = PyObject* (*)(PyObject * self, PyObject* const* arguments, Py_ssize_t count,
                            PyObject* keyword_names);

/// Calls tables::functions()[index].
PyObject* call_function(std::size_t index, PyObject* self, PyObject* const* arguments,
                        Py_ssize_t count, PyObject* keyword_names);

/// A built-in method carries no data, so each function has a generated entry that knows its index.
std::span<const Entry> entries();

/// The function with this C name, as a method of `owner` or a function of the module `owner` names.
Ref make_callable(std::string_view symbol, PyObject* owner, std::string_view name,
                  std::string_view doc);

} // namespace karat::python
