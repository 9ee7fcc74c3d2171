// Addresses such as "udp://127.0.0.1:7777" and "wss://example.org/play". All of it is inline, since
// the transports' plugins link none of the engine.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace karat::network {

/// Empty if the address has none.
inline std::string_view scheme_of(std::string_view address) {
    const std::size_t end = address.find("://");
    return address.substr(0, end == std::string_view::npos ? 0 : end);
}

struct Address {
    std::string scheme;
    std::string host; ///< A name or an IP address, without brackets.
    std::uint16_t port = 0;
    std::string path; ///< Empty, or from its first slash on.

    /// Nothing if it is malformed. Only ws and wss may leave the port out.
    static std::optional<Address> parse(std::string_view text) {
        Address address{.scheme = std::string(scheme_of(text))};
        if (address.scheme.empty()) {
            return std::nullopt;
        }
        text.remove_prefix(address.scheme.size() + 3);
        if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
            address.path = text.substr(slash);
            text = text.substr(0, slash);
        }
        if (const std::size_t colon = text.rfind(':');
            colon != std::string_view::npos && !text.ends_with(']')) {
            const char* end = text.data() + text.size();
            const auto [stop, error] = std::from_chars(&text[colon] + 1, end, address.port);
            if (error != std::errc() || stop != end) {
                return std::nullopt;
            }
            text = text.substr(0, colon);
        } else if (address.scheme == "ws" || address.scheme == "wss") {
            address.port = address.scheme == "ws" ? 80 : 443;
        } else {
            return std::nullopt;
        }
        const bool has_brackets = text.starts_with('[') && text.ends_with(']');
        address.host = has_brackets ? text.substr(1, text.size() - 2) : text;
        const bool is_whole = has_brackets || address.host.find(':') == std::string::npos;
        return is_whole && !address.host.empty() ? std::optional(address) : std::nullopt;
    }

    /// Whether it stands for every address of the machine.
    [[nodiscard]] bool is_wildcard() const { return host == "0.0.0.0" || host == "::"; }

    [[nodiscard]] std::string text() const {
        const std::string shown = host.find(':') != std::string::npos ? "[" + host + "]" : host;
        return scheme + "://" + shown + ":" + std::to_string(port) + path;
    }
};

} // namespace karat::network
