// The few things that each operating system does in its own way.
#pragma once

#include <optional>
#include <string>

namespace karat {

/// The running program's file, as an absolute UTF-8 path. WebAssembly has none, and answers with a
/// name in the working directory; Android does with one in HOME, which its template sets.
std::string program_path();

/// In UTF-8, on every system. An empty variable counts as not set.
std::optional<std::string> environment_variable(const char* name);

/// Shows UTF-8 text in a message box if there is no standard error, as after a double click on
/// Windows. Otherwise it does nothing.
void show_unseen_failure(const char* text) noexcept;

} // namespace karat
