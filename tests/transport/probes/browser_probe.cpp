// The browser's WebSocket provider, with functions for tests/web/test_websocket.py to call.
#include "providers/network/browser_websocket/browser_websocket.hpp"

#include "transport/address.hpp"

#include <fmt/format.h>

namespace {

using namespace karat;
using network::Event;

std::unique_ptr<network::Provider> provider;

std::vector<std::byte> pattern(std::size_t size) {
    std::vector<std::byte> bytes(size);
    for (std::size_t index = 0; index < size; ++index) {
        bytes[index] = static_cast<std::byte>((size + index) % 251);
    }
    return bytes;
}

std::string describe(const Event& event) {
    if (event.kind == Event::Kind::Message) {
        return fmt::format("{} bytes on {}{}", event.data.size(), static_cast<int>(event.channel),
                           event.data == pattern(event.data.size()) ? "" : ", damaged");
    }
    return event.kind == Event::Kind::Opened ? "opened" : event.text;
}

} // namespace

extern "C" {

int probe_connect(const char* address) {
    if (!provider) {
        provider = network::scheme_of(address) == "wss" ? network::make_browser_wss({})
                                                        : network::make_browser_ws({});
    }
    return static_cast<int>(provider->connect(address));
}

void probe_send(int link, int channel, int size) {
    provider->send(link, static_cast<NetChannel>(channel), pattern(size));
}

void probe_close(int link, int reason) {
    provider->close(link, static_cast<DisconnectReason>(reason));
}

void probe_flush() {
    provider->flush();
}

/// A line for each event.
const char* probe_poll(double now) {
    static std::string lines;
    std::vector<Event> events;
    provider->poll(now, events);
    lines.clear();
    for (const Event& event : events) {
        lines += describe(event) + "\n";
    }
    return lines.c_str();
}
}
