#include "callbacks.hpp"
#include "convert.hpp"

namespace karat::python {

Arena::~Arena() {
    for (Py_buffer* buffer : buffers_) {
        PyBuffer_Release(buffer);
    }
    for (Callback* unused : callbacks_) {
        unused->release(unused);
    }
}

void* Arena::allocate(const Type& type, std::size_t count) {
    return memory_.allocate((type.size * count) + 1, type.alignment);
}

PyObject* Arena::keep(Ref value) {
    return kept_.emplace_back(std::move(value)).get();
}

const Py_buffer* Arena::buffer_of(PyObject* value, int flags) {
    if (PyObject_CheckBuffer(value) == 0) {
        return nullptr;
    }
    auto* buffer = static_cast<Py_buffer*>(memory_.allocate(sizeof(Py_buffer)));
    if (PyObject_GetBuffer(value, buffer, flags) < 0) {
        PyErr_Clear();
        return nullptr;
    }
    return buffers_.emplace_back(buffer);
}

Callback* Arena::callback(const Type& type, PyObject* function) {
    Family* family = context_ != nullptr ? context_->family : nullptr;
    return callbacks_.emplace_back(make_callback(type, function, family));
}

} // namespace karat::python
