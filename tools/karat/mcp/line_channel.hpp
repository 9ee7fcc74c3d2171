// The protocol's transport: one message a line, on standard input and output.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace karat::mcp {

constexpr std::size_t max_line_size = std::size_t{1} << 20U;

/// Takes the process's standard output for itself, and the signals that would end the process.
class LineChannel {
public:
    LineChannel();

    /// The next line, if it comes within `seconds`. Of one that is too long, only the first
    /// `max_line_size` bytes and one more.
    std::optional<std::string> read_line(double seconds);
    void write_line(std::string line);

    /// Whether the input has been read to its end, the output is closed, or a signal has come.
    [[nodiscard]] bool has_ended() const;

private:
    std::optional<std::string> take_line();
    bool read_block(double seconds);

    int output_;
    /// Has been read, and not yet looked at.
    std::string block_;
    std::string line_;
    bool input_is_closed_ = false;
    bool output_is_closed_ = false;
};

} // namespace karat::mcp
