#include "providers/network/sockets/plugin/socket_layer.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/post.hpp>

#include <tuple>
#include <utility>

namespace karat::sockets {

namespace {

constexpr std::size_t ration = 256 << 10;
/// For the system call, however little it brings.
constexpr std::size_t cost_of_read = 512;

} // namespace

void Reactor::start_round() {
    ++round;
    for (const auto& resume : std::exchange(postponed, {})) {
        resume();
    }
}

SocketLayer::SocketLayer(Reactor& reactor, TcpSocket socket)
    : reactor_(&reactor), socket_(std::move(socket)) {}

void SocketLayer::aim_at(const std::vector<std::string>& ips, std::uint16_t port) {
    for (const std::string& ip : ips) {
        Failure failure;
        if (const auto address = asio::ip::make_address(ip, failure); !failure) {
            targets_.emplace_back(address, port);
        }
    }
}

std::string SocketLayer::remote_ip() const {
    Failure failure;
    const asio::ip::address address = socket_.remote_endpoint(failure).address();
    if (address.is_v6() && address.to_v6().is_v4_mapped()) {
        return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
    }
    return failure ? std::string() : address.to_string();
}

void SocketLayer::cut() {
    Failure ignored;
    std::ignore = socket_.close(ignored);
}

void SocketLayer::tune() {
    Failure ignored;
    std::ignore = socket_.set_option(Tcp::no_delay(true), ignored);
#ifdef TCP_NOTSENT_LOWAT
    // Or the system would hide megabytes of backlog, with no way to drop what has gone stale.
    constexpr int most_unsent = 128 << 10;
    setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent,
               sizeof most_unsent);
#endif
}

void SocketLayer::open(Done done) {
    if (socket_.is_open()) {
        tune();
        done({}, 0);
        return;
    }
    asio::async_connect(socket_, targets_,
                        [this, done = std::move(done)](Failure failure, const Tcp::endpoint&) {
                            tune();
                            done(failure, 0);
                        });
}

void SocketLayer::read_some(asio::mutable_buffer into, Done done) {
    if (round_ == reactor_->round && spent_ >= ration) {
        reactor_->postponed.emplace_back(
            [this, into, done = std::move(done)] { read_some(into, done); });
        return;
    }
    socket_.async_read_some(into,
                            [this, done = std::move(done)](Failure failure, std::size_t size) {
                                charge(cost_of_read + size);
                                done(failure, size);
                            });
}

void SocketLayer::write_some(const Pieces& pieces, Done done) {
    // A failure is left for reading to find, after what the other side said before it left.
    socket_.async_write_some(pieces, [all = asio::buffer_size(pieces),
                                      done = std::move(done)](Failure failure, std::size_t size) {
        done({}, failure ? all : size);
    });
}

void SocketLayer::finish(Done done) {
    Failure ignored;
    std::ignore = socket_.shutdown(TcpSocket::shutdown_send, ignored);
    asio::post(reactor_->io, [done = std::move(done)] { done({}, 0); });
}

void SocketLayer::charge(std::size_t cost) {
    if (std::exchange(round_, reactor_->round) != reactor_->round) {
        spent_ = 0;
    }
    spent_ += cost;
}

} // namespace karat::sockets
