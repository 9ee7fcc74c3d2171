// What the generated tables are built from.
#pragma once

#include "tables/tables.hpp"

#include <array>

// Nothing in a page shows them, and a player downloads every byte.
#ifdef __EMSCRIPTEN__
#define KARAT_DOC(text) ""
#else
#define KARAT_DOC(text) text
#endif

namespace karat::tables {

template <typename T>
T& slot(void* address) {
    return *static_cast<T*>(address);
}

template <typename Callback>
void bind_closure(void* address, Closure* closure) {
    const auto call = [](void* user, auto... values) {
        auto* self = static_cast<Closure*>(user);
        const std::array<void*, sizeof...(values)> arguments{&values...};
        self->invoke(self, arguments.data());
    };
    const auto release = [](void* user) {
        auto* self = static_cast<Closure*>(user);
        self->release(self);
    };
    slot<Callback>(address) = {call, closure, release};
}

} // namespace karat::tables
