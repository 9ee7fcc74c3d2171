#include "core/system.hpp"

#include "core/path.hpp"

#include <karat/files.hpp>

#include <cstdlib>

#ifdef _WIN32
#define NOMINMAX 1
#define NOGDI
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <cstdio>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace karat {

std::string program_path() {
#ifdef _WIN32
    constexpr DWORD longest_path = 32'768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    return portable_path(path);
#elif defined(__APPLE__)
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return portable_path(std::filesystem::canonical(path.c_str()));
#elif defined(__ANDROID__)
    return join_path(environment_variable("HOME").value_or("/"), "game");
#elif defined(__linux__)
    return portable_path(std::filesystem::read_symlink("/proc/self/exe"));
#else
    return absolute_path("game");
#endif
}

std::optional<std::string> environment_variable(const char* name) {
#ifdef _WIN32
    // The narrow form is in the user's code page.
    const wchar_t* value = _wgetenv(std::filesystem::path(name).c_str());
    if (value == nullptr || *value == 0) {
        return std::nullopt;
    }
    const std::u8string text = std::filesystem::path(value).u8string();
    return std::string(text.begin(), text.end());
#else
    const char* value = std::getenv(name);
    return value != nullptr && *value != 0 ? std::optional<std::string>(value) : std::nullopt;
#endif
}

void show_unseen_failure([[maybe_unused]] const char* text) noexcept {
#ifdef _WIN32
    if (_fileno(stderr) < 0) {
        MessageBoxA(nullptr, text, "The game cannot go on", MB_ICONERROR);
    }
#endif
}

} // namespace karat
