#include "column_memory.hpp"

#include "errors.hpp"

namespace karat::python {

namespace {

struct ColumnMemory {
    PyObject header;
    karat_KeptMemory kept;
    karat_ColumnView view;
};

PyObject* memory_class = nullptr;

Py_ssize_t row_count(PyObject* self) {
    return static_cast<Py_ssize_t>(as<ColumnMemory>(self).view.count);
}

int get_buffer(PyObject* self, Py_buffer* buffer, int flags) {
    const karat_ColumnView& view = as<ColumnMemory>(self).view;
    const auto size = static_cast<Py_ssize_t>(view.count * view.stride);
    return PyBuffer_FillInfo(buffer, self, view.data, size, view.writable ? 0 : 1, flags);
}

void free_memory(PyObject* self) {
    if (const karat_KeptMemory kept = as<ColumnMemory>(self).kept; kept.id != 0) {
        karat_kept_memory_destroy(kept);
    }
    free_instance(self);
}

} // namespace

void add_column_memory_class(PyObject* module) {
    memory_class = add_class(module, "karat._native.ColumnMemory", sizeof(ColumnMemory),
                             Py_TPFLAGS_DISALLOW_INSTANTIATION,
                             {slot(Py_bf_getbuffer, get_buffer), slot(Py_sq_length, row_count),
                              slot(Py_tp_dealloc, free_memory)});
}

const karat_ColumnView& view_of_column(PyObject* memory) {
    if (!is_a(memory, memory_class)) {
        raise(PyExc_TypeError, "a " + class_name_of(memory) + " is not a column's memory");
    }
    return as<ColumnMemory>(memory).view;
}

Ref column_memory(const Object& run, Py_ssize_t index) {
    require_own_thread(run);
    Ref result = allocate(memory_class);
    auto& memory = as<ColumnMemory>(result.get());
    if (index < 0) {
        const auto entities = karat_query_run_entities({run.id});
        // The view is not writable, whatever its pointer's type says.
        memory.view = {const_cast<karat_Entity*>(entities.data), entities.count,
                       sizeof(karat_Entity)};
        memory.kept = karat_query_run_keep_entities({run.id});
    } else {
        memory.view = karat_query_run_column({run.id}, static_cast<std::size_t>(index));
        memory.kept = karat_query_run_keep_column({run.id}, static_cast<std::size_t>(index));
    }
    check_engine();
    return memory.view.count > 0 ? std::move(result) : none();
}

} // namespace karat::python
