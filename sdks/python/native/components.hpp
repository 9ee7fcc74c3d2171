// Components as Python objects. One either has bytes of its own, or names a component in a world
// and looks it up again for each use, so that it never points to memory that has moved.
#pragma once

#include "objects.hpp"

#include <cstddef>

namespace karat::python {

struct Component {
    PyObject header;
    /// A bytearray that nothing else sees. Null in a reference.
    PyObject* bytes;
    /// Null, or a World.
    PyObject* world;
    /// Text, lists and dicts that no world has taken in yet.
    PyObject* values;
    /// Null, or the Rows that gave this reference. They save the look-up while they are current.
    PyObject* rows;
    std::size_t row;
    std::uint64_t component;
    std::uint64_t entity;
    bool is_writable;
};

void add_component_class(PyObject* module);
void add_field_class(PyObject* module);

/// Throws unless it is one.
Component& component_of(PyObject* value);
/// The bytes are valid until any Python code runs.
std::span<const std::byte> readable(const Component& self);
std::span<std::byte> writable(Component& self);
[[noreturn]] void raise_other_layout(PyObject* component);

/// A component with its own copy of `bytes`. Its entity fields belong to `world`, or to None.
Ref make_component(PyObject* python_class, std::span<const std::byte> bytes, PyObject* world);
/// A component of an entity, or with no entity a resource.
Ref refer_to_component(PyObject* python_class, PyObject* world, std::uint64_t component,
                       std::uint64_t entity, bool is_writable);
void copy_component(PyObject* component, std::span<std::byte> target);

} // namespace karat::python
