// Giving up and taking the GIL.
#pragma once

#include "python.hpp"

#include <chrono>
#include <thread>

namespace karat::python {

/// At shutdown, CPython ends a daemon thread that wants the GIL by unwinding its stack, which
/// would abort the process in the engine's frames. This parks the thread instead. `body` must not
/// throw.
template <typename Body>
void park_at_shutdown(Body body) {
    struct Parking {
        bool is_unwinding = true;

        ~Parking() {
            while (is_unwinding) {
                std::this_thread::sleep_for(std::chrono::hours(1));
            }
        }
    } parking;
    body();
    parking.is_unwinding = false;
}

template <typename Body>
void with_gil(Body body) {
    park_at_shutdown([&] {
        const PyGILState_STATE state = PyGILState_Ensure();
        body();
        PyGILState_Release(state);
    });
}

template <typename Body>
void without_gil(Body body) {
    PyThreadState* state = PyEval_SaveThread();
    body();
    park_at_shutdown([&] { PyEval_RestoreThread(state); });
}

} // namespace karat::python
