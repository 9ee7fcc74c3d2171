#pragma once

#include <string>

namespace karat::cli {

struct WebExport {
    std::string game = ".";
    std::string out;
    bool ship = false;
    /// Takes the runtime with 3D and networking even if none of the game's files shows a need for
    /// it.
    bool is_full = false;
    /// Takes the runtime that has the debugger, and those two.
    bool with_debugger = false;
};

/// Writes a folder that any file host can serve. cmake/WebSite.cmake writes the same for C and C++.
void export_for_web(const WebExport& options);

} // namespace karat::cli
