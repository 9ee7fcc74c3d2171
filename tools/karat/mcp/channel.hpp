// Where the server's messages come from and go to, one a line.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace karat::mcp {

constexpr std::size_t max_line_size = std::size_t{1} << 20U;

class Channel {
public:
    virtual ~Channel() = default;

    /// The next line, if it comes within `seconds`. Of one that is too long, only the first
    /// `max_line_size` bytes and one more.
    virtual std::optional<std::string> read_line(double seconds) = 0;
    virtual void write_line(std::string line) = 0;
    [[nodiscard]] virtual bool has_ended() const = 0;
};

} // namespace karat::mcp
