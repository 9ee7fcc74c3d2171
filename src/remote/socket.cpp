#include "remote/socket.hpp"

#ifdef KARAT_HAS_PROCESSES

#include "core/fail.hpp"
#include "remote/framing.hpp"

#include <karat/playtest.hpp>
#include <karat/time.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <system_error>

namespace karat::remote {

namespace {

[[noreturn]] void fail_socket(std::string_view action, const std::string& path) {
    fail(ErrorCode::Io, fmt::format("could not {} '{}': {}", action, path,
                                    std::generic_category().message(errno)));
}

/// Not under XDG_RUNTIME_DIR or TMPDIR, which agents' hosts remove from their servers' variables.
std::string socket_folder() {
    std::string folder = fmt::format("/tmp/karat-{}", geteuid());
    mkdir(folder.c_str(), S_IRWXU);
    struct stat status{};
    if (lstat(folder.c_str(), &status) != 0) {
        fail_socket("make", folder);
    }
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid() ||
        (status.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        fail(ErrorCode::Io, fmt::format("'{}' is not a folder that only you can open", folder),
             "remove it, and it will be made again");
    }
    return folder;
}

Descriptor kept_from_children(int number) {
    fcntl(number, F_SETFD, FD_CLOEXEC);
    return Descriptor(number);
}

Descriptor new_socket() {
    return kept_from_children(socket(AF_UNIX, SOCK_STREAM, 0));
}

/// `call` is `bind` or `connect`.
template <typename Call>
bool use_address(Call call, const Descriptor& socket, const std::string& path) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path.copy(std::data(address.sun_path), sizeof address.sun_path - 1);
    return call(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

bool is_same_user(const Descriptor& socket) {
#ifdef __APPLE__
    uid_t user = 0;
    gid_t group = 0;
    return getpeereid(socket.get(), &user, &group) == 0 && user == geteuid();
#else
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           peer.uid == geteuid();
#endif
}

bool becomes_readable(const Descriptor& socket, double seconds) {
    pollfd wanted{.fd = socket.get(), .events = POLLIN};
    return poll(&wanted, 1, static_cast<int>(std::ceil(std::clamp(seconds, 0.0, 1.0) * 1000))) > 0;
}

} // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        close(number_);
    }
}

Connection Connection::to(const std::string& path) {
    Descriptor socket = new_socket();
    if (!use_address(connect, socket, path)) {
        fail_socket("connect to", path);
    }
    if (!is_same_user(socket)) {
        fail(ErrorCode::Io, fmt::format("'{}' belongs to another user", path));
    }
    return Connection(std::move(socket));
}

Connection::Connection(Descriptor socket) : socket_(std::move(socket)) {
    const timeval patience{.tv_sec = 10};
    setsockopt(socket_.get(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
}

void Connection::send(const Message& message) {
    const std::string bytes = framed(message);
    for (std::string_view rest = bytes; !rest.empty() && !is_closed_;) {
        const ssize_t sent = ::send(socket_.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
        is_closed_ = sent < 0 && errno != EINTR;
        rest.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
}

std::optional<Message> Connection::take_message() {
    return take_framed(received_, is_closed_);
}

std::optional<Message> Connection::receive(double seconds) {
    const Stopwatch waited;
    std::optional<Message> message = take_message();
    while (!message && !is_closed_) {
        if (becomes_readable(socket_, seconds - waited.seconds())) {
            std::array<char, 65536> block;
            const ssize_t size = read(socket_.get(), block.data(), block.size());
            is_closed_ = size == 0 || (size < 0 && errno != EINTR);
            received_.append(block.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
            message = take_message();
        } else if (waited.seconds() >= seconds) {
            break;
        }
    }
    return message;
}

Listener::Listener(std::string path) : path_(std::move(path)), socket_(new_socket()) {
    // A process that crashed may have had this number.
    if (!use_address(connect, new_socket(), path_)) {
        unlink(path_.c_str());
    }
    if (!use_address(bind, socket_, path_) || listen(socket_.get(), SOMAXCONN) != 0) {
        fail_socket("listen at", path_);
    }
}

Listener::~Listener() {
    unlink(path_.c_str());
}

std::optional<Connection> Listener::accept(double seconds) {
    if (!becomes_readable(socket_, seconds)) {
        return std::nullopt;
    }
    Descriptor socket = kept_from_children(::accept(socket_.get(), nullptr, nullptr));
    return is_same_user(socket) ? std::optional(Connection(std::move(socket))) : std::nullopt;
}

std::int64_t own_process() {
    return getpid();
}

std::string attach_path(std::int64_t process) {
    return fmt::format("{}/{}.game", socket_folder(), process);
}

std::string launch_path() {
    static std::atomic<std::uint64_t> count;
    return fmt::format("{}/{}-{}.launch", socket_folder(), getpid(), ++count);
}

} // namespace karat::remote

namespace karat {

std::vector<std::int64_t> attachable_games() {
    std::vector<std::int64_t> processes;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(remote::socket_folder(), ignored)) {
        const std::string name = entry.path().stem().string();
        pid_t process = 0;
        std::from_chars(name.data(), name.data() + name.size(), process);
        if (process > 0 && kill(process, 0) != 0 && errno == ESRCH) {
            // It was killed, and another process may get its number.
            unlink(entry.path().c_str());
        } else if (process > 0 && entry.path().extension() == ".game") {
            processes.push_back(process);
        }
    }
    std::ranges::sort(processes);
    return processes;
}

} // namespace karat

#endif
