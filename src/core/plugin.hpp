// Shared libraries that a game opens only when it first needs them.
#pragma once

#include "core/fail.hpp"

#include <dlfcn.h>

namespace karat {

/// A plugin's one exported function. The library is never closed, since what it has made may
/// outlive any user.
template <typename Function>
class PluginEntry {
public:
    PluginEntry(const char* file, const char* symbol) : file_(file) {
        void* library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
        void* entry = library != nullptr ? dlsym(library, symbol) : nullptr;
        function_ = reinterpret_cast<Function*>(entry);
        problem_ = entry != nullptr ? "" : dlerror();
    }

    [[nodiscard]] bool exists() const { return function_ != nullptr; }

    /// `feature` names it for the error, as in "Jolt physics".
    [[nodiscard]] Function* require(std::string_view feature) const {
        if (!exists()) {
            fail(ErrorCode::Unsupported, fmt::format("{} cannot be used: {}", feature, problem_),
                 fmt::format("put {} and the libraries that it needs beside the engine's other "
                             "libraries",
                             file_));
        }
        return function_;
    }

private:
    const char* file_;
    Function* function_ = nullptr;
    std::string problem_;
};

} // namespace karat
