// A stream of bytes is a stack of layers: a socket, perhaps TLS, and perhaps a WebSocket. Each sees
// the one below through one interface, so Asio's and Beast's templates are compiled just once.
#pragma once

#include <karat/transport.hpp>

#include <boost/asio/buffer.hpp>
#include <boost/asio/io_context.hpp>

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace karat::sockets {

namespace asio = boost::asio;

using Failure = boost::system::error_code;
using Executor = asio::io_context::executor_type;
/// Called once, with a count of bytes. It keeps its layers alive until then.
using Done = std::function<void(Failure, std::size_t)>;
using Pieces = std::array<asio::const_buffer, 4>;

struct Ending {
    DisconnectReason reason = DisconnectReason::Closed;
    std::string detail;
};

class Layer {
public:
    Layer() = default;
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    virtual ~Layer() = default;

    /// Connects or shakes hands, after the layers below have.
    virtual void open(Done done) = 0;
    virtual void read_some(asio::mutable_buffer into, Done done) = 0;
    virtual void write_some(const Pieces& pieces, Done done) = 0;
    /// Says that no more will be written. Reading fails once the other side has said so too.
    virtual void finish(Done done) = 0;
    /// Counts work against what the link may take from this poll, as if it were so many bytes.
    virtual void charge(std::size_t cost) = 0;
    /// Nothing if the stream has merely broken off.
    [[nodiscard]] virtual std::optional<Ending> explain(Failure failure) = 0;
};

/// A layer as the kind of stream that Asio and Beast work on.
class LayerStream {
public:
    using executor_type = Executor;
    using lowest_layer_type = LayerStream;

    LayerStream(Layer& layer, Executor executor) : layer_(&layer), executor_(std::move(executor)) {}

    [[nodiscard]] Executor get_executor() const { return executor_; }
    LayerStream& lowest_layer() { return *this; }
    Layer& layer() { return *layer_; }

    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        asio::mutable_buffer into;
        const auto end = asio::buffer_sequence_end(buffers);
        for (auto next = asio::buffer_sequence_begin(buffers); next != end && into.size() == 0;
             ++next) {
            into = *next;
        }
        layer_->read_some(into, share(std::forward<Handler>(handler)));
    }

    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        Pieces pieces;
        std::size_t count = 0;
        const auto end = asio::buffer_sequence_end(buffers);
        for (auto next = asio::buffer_sequence_begin(buffers); next != end && count < pieces.size();
             ++next) {
            pieces[count] = *next;
            count += pieces[count].size() > 0 ? 1 : 0;
        }
        layer_->write_some(pieces, share(std::forward<Handler>(handler)));
    }

    /// Their handlers can only be moved, and a std::function must be copied.
    template <typename Handler>
    static Done share(Handler&& handler) {
        return [shared = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
                   Failure failure, std::size_t size) { (*shared)(failure, size); };
    }

private:
    Layer* layer_;
    Executor executor_;
};

} // namespace karat::sockets
