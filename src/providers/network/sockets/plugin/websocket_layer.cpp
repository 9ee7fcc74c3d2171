#include "providers/network/sockets/plugin/websocket_layer.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace karat::sockets {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

namespace {

constexpr std::uint32_t longest_request = 16 << 10;
/// Beast answers each ping by itself, with a system call.
constexpr std::size_t cost_of_control_frame = 4096;

/// Beast would read it by itself, but then has no room for a browser's long line of cookies.
struct UpgradeRequest {
    beast::flat_buffer buffer{longest_request};
    beast::http::request_parser<beast::http::empty_body> parser;
};

class WebSocketLayer final : public Layer {
public:
    WebSocketLayer(std::unique_ptr<Layer> lower, const Executor& executor,
                   std::optional<network::Address> server)
        : lower_(std::move(lower)), stream_(*lower_, executor), server_(std::move(server)) {
        stream_.binary(true);
        stream_.auto_fragment(false);
        stream_.write_buffer_bytes(16 << 10);
        stream_.read_message_max(0); // No message is ever held whole.
        stream_.control_callback(
            [this](websocket::frame_type, beast::string_view) { charge(cost_of_control_frame); });
    }

    void open(Done done) override {
        lower_->open([this, done = std::move(done)](Failure failure, std::size_t) {
            if (failure) {
                done(failure, 0);
            } else if (server_) {
                ask(done);
            } else {
                answer(done);
            }
        });
    }

    void read_some(asio::mutable_buffer into, Done done) override {
        stream_.async_read_some(
            into, Done([this, done = std::move(done)](Failure failure, std::size_t size) {
                const bool is_text = !failure && stream_.got_text();
                done(is_text ? websocket::error::bad_data_frame : failure, is_text ? 0 : size);
            }));
    }

    void write_some(const Pieces& pieces, Done done) override {
        stream_.async_write(pieces[0], std::move(done));
    }

    void finish(Done done) override {
        stream_.async_close(websocket::close_code::normal, without_size(std::move(done)));
    }

    void charge(std::size_t cost) override { lower_->charge(cost); }

    [[nodiscard]] std::optional<Ending> explain(Failure failure) override {
        if (failure == websocket::error::closed) {
            return Ending{DisconnectReason::Closed};
        }
        if (failure == websocket::condition::protocol_violation) {
            return Ending{DisconnectReason::BadMessage, failure.message()};
        }
        return lower_->explain(failure);
    }

private:
    static std::function<void(Failure)> without_size(Done done) {
        return [done = std::move(done)](Failure failure) { done(failure, 0); };
    }

    void ask(const Done& done) {
        const bool is_ipv6 = server_->host.find(':') != std::string::npos;
        std::string host = is_ipv6 ? "[" + server_->host + "]" : server_->host;
        if (server_->port != (server_->scheme == "wss" ? 443 : 80)) {
            host += ":" + std::to_string(server_->port);
        }
        const std::string path = server_->path.empty() ? "/" : server_->path;
        stream_.async_handshake(host, path, without_size(done));
    }

    void answer(const Done& done) {
        const auto request = std::make_shared<UpgradeRequest>();
        request->parser.header_limit(longest_request);
        beast::http::async_read(stream_.next_layer(), request->buffer, request->parser,
                                Done([this, request, done](Failure failure, std::size_t) {
                                    if (failure) {
                                        done(failure, 0);
                                    } else {
                                        stream_.async_accept(request->parser.get(),
                                                             without_size(done));
                                    }
                                }));
    }

    std::unique_ptr<Layer> lower_;
    websocket::stream<LayerStream, false> stream_;
    std::optional<network::Address> server_;
};

} // namespace

std::unique_ptr<Layer> make_websocket_layer(std::unique_ptr<Layer> lower, const Executor& executor,
                                            std::optional<network::Address> server) {
    return std::make_unique<WebSocketLayer>(std::move(lower), executor, std::move(server));
}

} // namespace karat::sockets
