// A WebRTC provider that tests/web/test_webrtc.py drives with lines of text: natively on standard
// input, and in a page through `probe_command`. Data and text travel as "x" and then hex.
#ifdef __EMSCRIPTEN__
#include "providers/network/browser_webrtc/browser_webrtc.hpp"
#else
#include "providers/network/webrtc/webrtc.hpp"

#include <iostream>
#endif

#include <sstream>

namespace {

using namespace karat;

constexpr std::string_view digits = "0123456789abcdef";

std::string to_hex(std::span<const std::byte> bytes) {
    std::string text = "x";
    for (const std::byte byte : bytes) {
        text += digits[std::to_integer<std::size_t>(byte) / 16];
        text += digits[std::to_integer<std::size_t>(byte) % 16];
    }
    return text;
}

template <typename Value>
Value next(std::istream& words) {
    Value value{};
    words >> value;
    return value;
}

std::string next_bytes(std::istream& words) {
    const auto text = next<std::string>(words);
    std::string bytes;
    for (std::size_t at = 1; at + 1 < text.size(); at += 2) {
        bytes += static_cast<char>(16 * digits.find(text[at]) + digits.find(text[at + 1]));
    }
    return bytes;
}

std::unique_ptr<network::Provider> start(std::istream& words) {
    TransportConfig config{.webrtc_address = "127.0.0.1"};
    for (std::string server; words >> server;) {
        config.ice_servers.push_back(server);
    }
#ifdef __EMSCRIPTEN__
    return network::make_browser_webrtc(config);
#else
    return network::make_webrtc(config);
#endif
}

/// Whether it is closing, and then each event after a comma.
void poll(network::Provider& provider, double now, std::ostream& answer) {
    std::vector<network::Event> events;
    provider.poll(now, events);
    provider.flush();
    answer << provider.is_closing();
    for (const network::Event& event : events) {
        answer << ',' << static_cast<int>(event.kind) << ' ' << static_cast<int>(event.channel)
               << ' ' << static_cast<int>(event.reason) << ' ' << to_hex(event.data) << ' '
               << to_hex(std::as_bytes(std::span(event.text)));
    }
}

} // namespace

extern "C" const char* probe_command(const char* line) {
    static std::unique_ptr<network::Provider> provider;
    static network::Link link = 0;
    static std::string kept;
    std::istringstream words(line);
    std::ostringstream answer;
    const auto command = next<std::string>(words);
    if (command == "start") {
        const auto offers = next<bool>(words);
        provider = start(words);
        link = provider->negotiate(offers);
    } else if (command == "signal") {
        provider->signal(link, next_bytes(words));
    } else if (command == "send") {
        const auto channel = static_cast<NetChannel>(next<int>(words));
        const std::string data = next_bytes(words);
        provider->send(link, channel, std::as_bytes(std::span(data)));
    } else if (command == "close") {
        provider->close(link, static_cast<DisconnectReason>(next<int>(words)));
    } else if (command == "poll") {
        poll(*provider, next<double>(words), answer);
    } else if (command == "stop") {
        provider.reset();
    }
    kept = answer.str();
    return kept.c_str();
}

#ifndef __EMSCRIPTEN__
int main() {
    // Reading flushes each answer.
    for (std::string line; std::getline(std::cin, line);) {
        std::cout << probe_command(line.c_str()) << '\n';
    }
    probe_command("stop");
}
#endif
