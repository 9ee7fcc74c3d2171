// Linked into a program, this prints its calls of operator new when it ends.
#include "support/allocations.hpp"

#include <iostream>

namespace {

const struct Printer {
    ~Printer() { std::cerr << "allocations: " << karat::test::allocations_so_far() << '\n'; }
} printer;

} // namespace
