#pragma once

#include "providers/network/sockets/plugin/layer.hpp"
#include "transport/address.hpp"

#include <boost/beast/core/role.hpp>

namespace karat::sockets {

/// The bytes of a WebSocket's binary messages, end to end. With no `server`, it is the server.
std::unique_ptr<Layer> make_websocket_layer(std::unique_ptr<Layer> lower, const Executor& executor,
                                            std::optional<network::Address> server);

// Beast finds these two by their arguments. The second is for its timers, which are not used.
template <typename Handler>
void async_teardown(boost::beast::role_type /*role*/, LayerStream& stream, Handler&& handler) {
    stream.layer().finish(
        LayerStream::share([then = std::forward<Handler>(handler)](
                               Failure failure, std::size_t) mutable { then(failure); }));
}
inline void beast_close_socket(LayerStream& /*stream*/) {}

} // namespace karat::sockets
