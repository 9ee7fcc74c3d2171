#include "mcp/line_channel.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <string_view>
#include <utility>

namespace karat::mcp {

namespace {

volatile std::sig_atomic_t was_signalled = 0;

} // namespace

LineChannel::LineChannel() : output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {
    // Whatever else prints, such as a library, cannot then break the protocol.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // SIGPIPE is caught, since games would inherit it if it were ignored.
    struct sigaction action{};
    action.sa_handler = [](int) { was_signalled = 1; };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        sigaction(signal, &action, nullptr);
    }
}

bool LineChannel::has_ended() const {
    return was_signalled != 0 || output_is_closed_ || (input_is_closed_ && block_.empty());
}

std::optional<std::string> LineChannel::take_line() {
    const std::size_t end = block_.find('\n');
    line_.append(block_, 0, std::min(end, max_line_size + 1 - line_.size()));
    if (end == std::string::npos) {
        block_.clear();
        return std::nullopt;
    }
    block_.erase(0, end + 1);
    return std::exchange(line_, {});
}

bool LineChannel::read_block(double seconds) {
    pollfd wanted{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&wanted, 1, static_cast<int>(seconds * 1000)) <= 0) {
        return false;
    }
    std::array<char, 65536> bytes;
    const ssize_t size = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (size > 0) {
        block_.append(bytes.data(), static_cast<std::size_t>(size));
    } else if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
        input_is_closed_ = true;
        // The last line may lack its end.
        block_ += '\n';
    }
    return true;
}

std::optional<std::string> LineChannel::read_line(double seconds) {
    while (!has_ended()) {
        if (std::optional<std::string> line = take_line()) {
            return line;
        }
        if (!read_block(seconds)) {
            break;
        }
    }
    return std::nullopt;
}

void LineChannel::write_line(std::string line) {
    line += '\n';
    for (std::string_view rest = line; !rest.empty() && !output_is_closed_ && was_signalled == 0;) {
        const ssize_t size = write(output_, rest.data(), rest.size());
        if (size >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(size));
        } else if (errno == EAGAIN) {
            pollfd wanted{.fd = output_, .events = POLLOUT};
            poll(&wanted, 1, -1);
        } else {
            output_is_closed_ = errno != EINTR;
        }
    }
}

} // namespace karat::mcp
