// Counts calls of operator new, which every test program replaces. Memory that a C library or a
// driver takes with malloc is not counted.
#pragma once

#include <cstddef>

namespace karat::test {

/// How many times any thread has called operator new.
std::size_t allocations_so_far();
/// What operator new has given out, and operator delete has not had back.
std::size_t bytes_in_use();

/// How many times any thread calls operator new while `action` runs.
template <typename Action>
std::size_t count_allocations(const Action& action) {
    const std::size_t before = allocations_so_far();
    action();
    return allocations_so_far() - before;
}

} // namespace karat::test
