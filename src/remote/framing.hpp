// A Message in a stream of bytes. Each of its three parts follows its size, in four bytes with the
// lowest first.
#pragma once

#include "remote/protocol.hpp"

#include <optional>
#include <string>

namespace karat::remote {

/// Throws if a part is too long.
std::string framed(const Message& message);

/// Removes the first message from `received`, if it is whole. Sets `is_broken` if it announces a
/// part that is too long.
std::optional<Message> take_framed(std::string& received, bool& is_broken);

} // namespace karat::remote
