// The providers that the conformance and presenting suites run on.
#pragma once

#include <karat/log.hpp>
#include <karat/providers/gpu.hpp>
#include <karat/providers/native_window.hpp>

#include <gtest/gtest.h>

#include <memory>
#include <ostream>
#include <string>
#include <vector>

namespace karat::test {

struct ProviderSetup {
    NativeWindow window;
    bool checked = true; ///< With the graphics API's own checks, which write errors to the log.
};

struct ProviderCase {
    std::string name; ///< Starts with the name in its capabilities.
    /// Null where the machine has no driver for it, which skips the test.
    std::unique_ptr<GpuProvider> (*make)(const ProviderSetup& setup, Log& log);
    bool presents = true; ///< Whether the presenting suite runs on it too.

    friend void PrintTo(const ProviderCase& provider, std::ostream* out) { *out << provider.name; }
};

std::vector<ProviderCase> providers();
/// A list of their own, so that they run last: the system's OpenGL driver leaves X libraries loaded
/// that can be too old for the environment's Vulkan driver.
std::vector<ProviderCase> opengl_providers();
/// Those of both lists that present.
std::vector<ProviderCase> window_providers();

inline std::string case_name(const testing::TestParamInfo<ProviderCase>& test) {
    return test.param.name;
}

/// Fails the running test on any error that is written to it.
class StrictLog : public Log {
public:
    StrictLog() : Log("test", LogLevel::Error) {
        set_listener([](LogLevel, std::string_view message) { ADD_FAILURE() << message; });
    }
};

} // namespace karat::test
