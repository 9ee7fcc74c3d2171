// Waiting for what happens outside the test, in a time of its own.
#pragma once

#include <chrono>
#include <thread>

namespace karat::test {

/// Calls `condition` until it holds. The deadline is only there so that a failure ends.
template <typename Condition>
bool eventually(const Condition& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

} // namespace karat::test
