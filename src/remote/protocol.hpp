// What a game and its controller say to each other. Both are the same version of Karat, so this is
// no stored format. The game starts with `hello`. The controller then sends a tool's name with its
// arguments, and the game any number of `busy` and one `ok` or `error`. Before that, the
// controller may send `interrupt`, which stops the ticks early and has no answer of its own.
#pragma once

#include "assets/document.hpp"

#include <karat/error.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace karat::remote {

constexpr std::int64_t protocol_version = 1;
/// Tells a launched game where its controller listens.
constexpr const char* controller_variable = "KARAT_CONTROLLER";
/// The most in one page of a list.
constexpr std::int64_t max_page_size = 200;

constexpr std::array<std::string_view, 5> log_level_names = {"trace", "debug", "info", "warning",
                                                             "error"};

struct Message {
    std::string name;
    std::string json = "{}";
    std::string attachment;
};

Message error_message(const ErrorInfo& error);
ErrorInfo read_error(Node error);

} // namespace karat::remote
