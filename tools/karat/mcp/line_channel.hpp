// The protocol's transport: one message a line, on standard input and output.
#pragma once

#include "mcp/channel.hpp"

namespace karat::mcp {

/// Takes the process's standard output for itself, and the signals that would end the process.
class LineChannel final : public Channel {
public:
    LineChannel();

    std::optional<std::string> read_line(double seconds) override;
    void write_line(std::string line) override;

    /// Whether the input has been read to its end, the output is closed, or a signal has come.
    [[nodiscard]] bool has_ended() const override;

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
