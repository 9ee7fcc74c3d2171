// tcp://, ws:// and wss://, which differ only in their layers.
#include "providers/network/sockets/framed_link.hpp"
#include "providers/network/sockets/plugin/lookup.hpp"
#include "providers/network/sockets/plugin/plugin.hpp"
#include "providers/network/sockets/plugin/socket_layer.hpp"
#include "providers/network/sockets/plugin/tls.hpp"
#include "providers/network/sockets/plugin/websocket_layer.hpp"

#include <map>
#include <tuple>
#include <unordered_map>

namespace karat::sockets {

namespace {

constexpr int most_accepts_per_poll = 256;
/// With the default of 128, the rest of a crowd would wait for seconds.
constexpr int longest_accept_queue = 4096;
/// Beyond `max_links`, how many may be opening or closing before a newcomer ousts the oldest.
constexpr std::size_t spare_connections = 64;
/// A browser holds each of a WebSocket's messages whole.
constexpr std::size_t longest_write = 128 << 10;
constexpr std::size_t cost_of_event = 64;

struct Connection {
    Link id = 0;
    std::optional<Address> server; ///< On the side that connects.
    Lookup lookup;
    std::unique_ptr<Layer> stream;
    SocketLayer* socket = nullptr; ///< Its lowest layer.
    network::FramedLink frames;

    bool is_known = false; ///< Whether the provider's user awaits its events.
    bool is_closed_here = false;
    bool is_stream_open = false;
    bool is_unflushed = false;
    bool is_writing = false; ///< Also for good, once the stream is finished.
    bool is_cut = false;

    std::array<std::byte, 8192> input{};
    std::vector<std::byte> output;
    std::size_t written = 0;

    [[nodiscard]] std::size_t unwritten() const { return output.size() - written; }
};

/// Each operation under way has a share in it.
using Shared = std::shared_ptr<Connection>;

class StreamProvider final : public network::Provider {
public:
    StreamProvider(const Host& host, std::string_view scheme, const TransportConfig& config)
        : host_(host),
          capabilities_{.provider = std::string(scheme), .listens = true, .connects = true},
          max_links_(static_cast<std::size_t>(config.max_links)) {
        if (scheme == "wss") {
            tls_.emplace(host, config);
        }
    }

    ~StreamProvider() override {
        for (const auto& [id, connection] : connections_) {
            connection->frames.close(DisconnectReason::Closed);
            write(connection);
        }
        reactor_.io.poll();
        while (!connections_.empty()) {
            cut(*Shared(connections_.begin()->second));
        }
        // The operations fail one after another, and let go of their connections.
        do {
            reactor_.start_round();
        } while (reactor_.io.poll() > 0);
    }

    [[nodiscard]] const network::Capabilities& capabilities() const override {
        return capabilities_;
    }

    std::string listen(std::string_view text) override {
        Address address = parse_address(host_, capabilities_.provider, text);
        if (tls_ && !tls_->can_serve()) {
            host_.fail(ErrorCode::InvalidArgument, "listening at " + address.text() +
                                                       " needs a certificate_file and a key_file");
        }
        Failure failure;
        const Tcp::endpoint local(asio::ip::make_address(local_ip(address), failure), address.port);
        if (failure) {
            fail_to_listen(host_, address, "the host must be an IP address");
        }
        stop_listening();
        try {
            acceptor_.emplace(reactor_.io, local);
            acceptor_->listen(longest_accept_queue);
            acceptor_->non_blocking(true);
            address.port = acceptor_->local_endpoint().port();
        } catch (const boost::system::system_error& error) {
            stop_listening();
            fail_to_listen(host_, address, error.code().message());
        }
        return address.text();
    }

    void stop_listening() override { acceptor_.reset(); }

    Link connect(std::string_view text) override {
        const Address server = parse_address(host_, capabilities_.provider, text);
        Lookup lookup = look_up(server.host);
        const Shared connection = add(TcpSocket(reactor_.io), server);
        connection->lookup = std::move(lookup);
        connection->is_known = true;
        connection->frames.greet();
        return connection->id;
    }

    void send(Link id, NetChannel channel, std::span<const std::byte> data) override {
        check_message(host_, channel, data.size());
        const auto found = connections_.find(id);
        if (found == connections_.end()) {
            return;
        }
        Connection& connection = *found->second;
        if (!connection.frames.send(channel, data, connection.unwritten())) {
            report_end(connection, {DisconnectReason::Stalled});
        }
        mark_unflushed(found->second);
    }

    void close(Link id, DisconnectReason reason) override {
        std::erase_if(events_, [&](const Event& event) { return event.link == id; });
        const auto found = connections_.find(id);
        if (found == connections_.end() || !found->second->is_known) {
            return;
        }
        const Shared connection = found->second;
        connection->is_known = false;
        if (!connection->is_stream_open) {
            cut(*connection);
            return;
        }
        connection->is_closed_here = true;
        connection->frames.close(reason);
        deadlines_[id].reset();
        mark_unflushed(connection);
    }

    void poll(double now, std::vector<Event>& events) override {
        reactor_.start_round();
        accept();
        dial();
        reactor_.io.poll();
        expire(now);
        std::ranges::move(events_, std::back_inserter(events));
        events_.clear();
    }

    void flush() override {
        if (unflushed_.empty()) {
            return;
        }
        for (const Shared& connection : unflushed_) {
            connection->is_unflushed = false;
            write(connection);
        }
        unflushed_.clear();
        reactor_.io.poll();
    }

    [[nodiscard]] bool is_closing() const override {
        return std::ranges::any_of(deadlines_, [&](const auto& entry) {
            return connections_.at(entry.first)->is_closed_here;
        });
    }

    [[nodiscard]] network::LinkStats stats(Link id) const override {
        const auto found = connections_.find(id);
        return found != connections_.end() ? found->second->frames.stats(found->second->unwritten())
                                           : network::LinkStats();
    }

private:
    Shared add(TcpSocket socket, const std::optional<Address>& server) {
        const Executor executor = reactor_.io.get_executor();
        auto lowest = std::make_unique<SocketLayer>(reactor_, std::move(socket));
        auto connection = std::make_shared<Connection>();
        connection->id = ++last_;
        connection->server = server;
        connection->socket = lowest.get();
        std::unique_ptr<Layer> stream = std::move(lowest);
        if (tls_) {
            stream = server ? tls_->dial(std::move(stream), executor, server->host)
                            : tls_->serve(std::move(stream), executor);
        }
        if (capabilities_.provider != "tcp") {
            stream = make_websocket_layer(std::move(stream), executor, server);
        }
        connection->stream = std::move(stream);
        connections_[last_] = connection;
        deadlines_[last_].reset();
        return connection;
    }

    void accept() {
        for (int count = 0; acceptor_ && count < most_accepts_per_poll; ++count) {
            Failure failure;
            TcpSocket socket(reactor_.io);
            std::ignore = acceptor_->accept(socket, failure);
            if (failure) {
                return;
            }
            if (deadlines_.size() >= max_links_ + spare_connections) {
                oust_oldest();
            }
            open(add(std::move(socket), std::nullopt));
        }
    }

    void oust_oldest() {
        const auto oldest = std::ranges::find_if(
            deadlines_, [&](const auto& entry) { return !connections_.at(entry.first)->is_known; });
        if (oldest != deadlines_.end()) {
            cut(*Shared(connections_.at(oldest->first)));
        }
    }

    void dial() {
        for (const auto& [id, deadline] : deadlines_) {
            if (const Shared& connection = connections_.at(id); is_ready(connection->lookup)) {
                connection->socket->aim_at(connection->lookup.get(), connection->server->port);
                open(connection);
            }
        }
    }

    void expire(double now) {
        std::vector<Shared> late;
        for (auto& [id, deadline] : deadlines_) {
            deadline = deadline.value_or(now + network::patience_seconds);
            if (now > *deadline) {
                late.push_back(connections_.at(id));
            }
        }
        for (const Shared& connection : late) {
            report_end(*connection, {DisconnectReason::Unreachable});
            cut(*connection);
        }
    }

    void open(const Shared& connection) {
        connection->stream->open([this, connection](Failure failure, std::size_t) {
            if (failure || connection->is_cut) {
                on_failure(*connection, failure);
                return;
            }
            connection->is_stream_open = true;
            write(connection);
            read(connection);
        });
    }

    void read(const Shared& connection) {
        connection->stream->read_some(
            asio::buffer(connection->input), [this, connection](Failure failure, std::size_t size) {
                if (!connection->is_cut) {
                    on_bytes(connection, std::span(connection->input).first(size));
                }
                if (failure || connection->is_cut) {
                    on_failure(*connection, failure);
                } else {
                    read(connection);
                }
            });
    }

    void on_bytes(const Shared& connection, std::span<const std::byte> bytes) {
        connection->stream->charge(cost_of_event);
        connection->frames.feed(bytes);
        while (std::optional<Event> event = connection->frames.next()) {
            connection->stream->charge(cost_of_event);
            if (event->kind == Event::Kind::Message) {
                event->link = connection->id;
                events_.push_back(std::move(*event));
                continue;
            }
            if (event->kind == Event::Kind::Opened) {
                on_greeting(*connection);
            } else {
                report_end(*connection, {event->reason});
            }
            write(connection);
        }
    }

    void on_greeting(Connection& connection) {
        if (!connection.server) {
            if (connections_.size() - deadlines_.size() >= max_links_) {
                connection.frames.close(DisconnectReason::Full);
                return;
            }
            connection.frames.greet();
            connection.is_known = true;
        }
        deadlines_.erase(connection.id);
        events_.push_back({.kind = Event::Kind::Opened,
                           .link = connection.id,
                           .text = connection.socket->remote_ip()});
    }

    void write(const Shared& connection) {
        if (!connection->is_stream_open || connection->is_writing || connection->is_cut) {
            return;
        }
        if (connection->unwritten() == 0) {
            connection->output = connection->frames.take_output();
            connection->written = 0;
        }
        if (connection->unwritten() > 0) {
            connection->is_writing = true;
            const auto rest = asio::buffer(connection->output) + connection->written;
            connection->stream->write_some({asio::buffer(rest, longest_write)},
                                           [this, connection](Failure failure, std::size_t size) {
                                               connection->written += size;
                                               // After a failure, reading fails too.
                                               connection->is_writing = failure.failed();
                                               write(connection);
                                           });
        } else if (connection->frames.has_ended()) {
            // It reads on until the other side is done. Closing sooner could destroy the last
            // words.
            connection->is_writing = true;
            connection->stream->finish([connection](Failure, std::size_t) {});
        }
    }

    void mark_unflushed(const Shared& connection) {
        if (!std::exchange(connection->is_unflushed, true)) {
            unflushed_.push_back(connection);
        }
    }

    void report_end(Connection& connection, const Ending& ending) {
        if (std::exchange(connection.is_known, false)) {
            events_.push_back(closed_event(host_, connection.id, ending.reason, ending.detail));
            deadlines_[connection.id].reset();
        }
    }

    void on_failure(Connection& connection, Failure failure) {
        const Ending broken{connection.frames.reason_if_cut(), failure.message()};
        report_end(connection, connection.stream->explain(failure).value_or(broken));
        cut(connection);
    }

    /// The caller must have a share in it.
    void cut(Connection& connection) {
        connection.is_known = false;
        connection.is_cut = true;
        connection.socket->cut();
        deadlines_.erase(connection.id);
        connections_.erase(connection.id);
    }

    Host host_;
    network::Capabilities capabilities_;
    std::size_t max_links_;
    std::optional<Tls> tls_;
    Reactor reactor_;
    std::optional<asio::basic_socket_acceptor<Tcp, Executor>> acceptor_;
    Link last_ = 0;
    std::unordered_map<Link, Shared> connections_;
    /// Of just those that are opening or closing. Each is set by the next poll.
    std::map<Link, std::optional<double>> deadlines_;
    std::vector<Shared> unflushed_;
    std::vector<Event> events_;
};

} // namespace

std::unique_ptr<network::Provider> make_stream_provider(const Host& host, std::string_view scheme,
                                                        const TransportConfig& config) {
    return std::make_unique<StreamProvider>(host, scheme, config);
}

} // namespace karat::sockets
