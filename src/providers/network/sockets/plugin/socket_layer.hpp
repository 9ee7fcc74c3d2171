#pragma once

#include "providers/network/sockets/plugin/layer.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/ip/tcp.hpp>

#include <vector>

namespace karat::sockets {

using Tcp = asio::ip::tcp;
using TcpSocket = asio::basic_stream_socket<Tcp, Executor>;

/// Runs the sockets of one provider. Those with nothing to do cost it nothing.
struct Reactor {
    asio::io_context io{1};
    asio::executor_work_guard<Executor> never_stops{io.get_executor()};
    std::uint64_t round = 0;
    /// The reads of sockets that have had their ration for this round.
    std::vector<std::function<void()>> postponed;

    void start_round();
};

/// The lowest layer. It reads only so much in each round, so that a flood stays in the network.
class SocketLayer final : public Layer {
public:
    SocketLayer(Reactor& reactor, TcpSocket socket);

    /// Has `open` try these in turn. Without it, the socket is one that has been accepted.
    void aim_at(const std::vector<std::string>& ips, std::uint16_t port);
    [[nodiscard]] std::string remote_ip() const;
    /// Whatever is under way then fails.
    void cut();

    void open(Done done) override;
    void read_some(asio::mutable_buffer into, Done done) override;
    void write_some(const Pieces& pieces, Done done) override;
    void finish(Done done) override;
    void charge(std::size_t cost) override;
    [[nodiscard]] std::optional<Ending> explain(Failure /*failure*/) override { return {}; }

private:
    void tune();

    Reactor* reactor_;
    TcpSocket socket_;
    std::vector<Tcp::endpoint> targets_;
    std::uint64_t round_ = 0;
    std::size_t spent_ = 0; ///< In that round.
};

} // namespace karat::sockets
