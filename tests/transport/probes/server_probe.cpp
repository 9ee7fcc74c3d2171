// websocket_server_probe ADDRESS [CERTIFICATE KEY]: the native end of tests/web/test_websocket.py.
// It prints its address, and why each link ends. It returns each message, unless its size is an
// order.
#include "providers/network/sockets/sockets.hpp"

#include <karat/error.hpp>

#include <poll.h>
#include <unistd.h>

#include <iostream>

namespace {

using namespace karat;
using network::Event;

constexpr std::size_t kick_order = 101;
constexpr std::size_t flood_order = 102;

void answer(network::Provider& server, const Event& message) {
    server.send(message.link, message.channel, message.data);
    if (message.data.size() == kick_order) {
        server.close(message.link, DisconnectReason::Kicked);
    }
}

void serve(network::Provider& server) {
    const std::vector<std::byte> filler(network::max_message_size);
    network::Link flooded = 0;
    // Until its input ends.
    for (pollfd input{.fd = 0, .events = POLLIN}; poll(&input, 1, 2) == 0;) {
        std::vector<Event> events;
        server.poll(0, events);
        for (const Event& event : events) {
            if (event.kind == Event::Kind::Closed) {
                std::cout << event.text << '\n' << std::flush;
            } else if (event.data.size() == flood_order) {
                flooded = event.link;
            } else if (event.kind == Event::Kind::Message) {
                answer(server, event);
            }
        }
        if (server.stats(flooded).bytes_waiting == 0) {
            server.send(flooded, NetChannel::Reliable, filler);
        }
        server.flush();
    }
}

} // namespace

int main(int count, char** words) {
    alarm(180); // Only there so that a test that waits for a line ends.
    const std::vector<std::string> arguments(words + 1, words + count);
    return report_errors([&] {
        std::cerr << "has sockets: " << std::boolalpha << network::has_sockets() << '\n';
        const auto server =
            arguments.size() > 1
                ? network::make_wss({.certificate_file = arguments[1], .key_file = arguments.at(2)})
                : network::make_ws({.max_links = 1});
        std::cout << server->listen(arguments.at(0)) << '\n' << std::flush;
        serve(*server);
    });
}
