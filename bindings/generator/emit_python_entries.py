"""Writes the entry point of each function in the Python extension."""

from generator.model import Api

TEMPLATE = """\
// Generated from api.json.
#include "calls.hpp"

namespace karat::python {{

template <std::size_t Index>
static PyObject* entry(PyObject* self, PyObject* const* values, Py_ssize_t count,
                       PyObject* names) {{
    return call_function(Index, self, values, count, names);
}}

std::span<const Entry> entries() {{
    static constexpr Entry all[] = {{{entries}}};
    return all;
}}

}} // namespace karat::python
"""


def emit(api: Api) -> str:
    indices = range(len(api["functions"]))
    return TEMPLATE.format(entries="".join(f"\n        entry<{index}>," for index in indices))
