#include "providers/network/webrtc/peers/signals.hpp"

#include "providers/network/webrtc/peers/words.hpp"

#include <karat/providers/network.hpp>

#include <fmt/format.h>

namespace karat::webrtc {

namespace {

constexpr std::array<std::string_view, 4> candidate_types{"host", "srflx", "prflx", "relay"};

bool read_fingerprint(std::string_view text, Fingerprint& fingerprint) {
    return text.size() == 3 * fingerprint.size() - 1 &&
           std::ranges::all_of(fingerprint, [&](std::uint8_t& byte) {
               const std::string_view digits = take_until(text, ':');
               return digits.size() == 2 && read_number(digits, byte, 16);
           });
}

} // namespace

std::optional<Description> read_description(std::string_view text) {
    if (!take_prefix(text, "v=0\r\n") || !text.ends_with("\r\n")) {
        return std::nullopt;
    }
    Description description;
    std::string_view setup;
    int sections = 0;
    bool has_channels = false;
    bool has_fingerprint = false;
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        line = take_until(line, '\r');
        if (take_prefix(line, "m=")) {
            ++sections;
            has_channels = line.ends_with(" UDP/DTLS/SCTP webrtc-datachannel");
        } else if (take_prefix(line, "a=ice-ufrag:")) {
            description.user = line;
        } else if (take_prefix(line, "a=ice-pwd:")) {
            description.password = line;
        } else if (take_prefix(line, "a=fingerprint:sha-256 ")) {
            has_fingerprint = read_fingerprint(line, description.fingerprint);
        } else if (take_prefix(line, "a=setup:")) {
            setup = line;
        }
    }
    description.is_offer = setup == "actpass";
    const bool is_whole = sections == 1 && has_channels && has_fingerprint &&
                          (description.is_offer || setup == "active") &&
                          is_word(description.user, "+/", 4, 256) &&
                          is_word(description.password, "+/", 22, 256);
    return is_whole ? std::optional(description) : std::nullopt;
}

std::optional<Candidate> read_candidate(std::string_view text) {
    if (!take_prefix(text, "candidate:")) {
        return std::nullopt;
    }
    const auto next = [&] { return take_until(text, ' '); };
    Candidate candidate{.foundation = std::string(next())};
    const std::string_view component = next();
    const std::string_view protocol = next();
    const std::string_view priority = next();
    candidate.address = next();
    const std::string_view port = next();
    const std::string_view keyword = next();
    const auto type = std::ranges::find(candidate_types, next()) - candidate_types.begin();
    candidate.type = static_cast<Candidate::Type>(type);
    candidate.is_udp = protocol == "udp" || protocol == "UDP";
    const bool is_whole = is_word(candidate.foundation, "+/", 1, 32) && component == "1" &&
                          (candidate.is_udp || protocol == "tcp" || protocol == "TCP") &&
                          read_number(priority, candidate.priority) && candidate.priority > 0 &&
                          is_word(candidate.address, ".:-", 1, 253) &&
                          read_number(port, candidate.port) && keyword == "typ" &&
                          type < std::ssize(candidate_types);
    return is_whole ? std::optional(candidate) : std::nullopt;
}

std::optional<DisconnectReason> read_goodbye(std::string_view text) {
    std::uint8_t number = 0;
    if (!take_prefix(text, "bye ") || !read_number(text, number) ||
        number > static_cast<std::uint8_t>(DisconnectReason::Stalled)) {
        return std::nullopt;
    }
    return static_cast<DisconnectReason>(number);
}

std::string to_text(const Description& description) {
    std::string fingerprint;
    for (const unsigned byte : description.fingerprint) {
        fingerprint += fmt::format("{}{:02X}", fingerprint.empty() ? "" : ":", byte);
    }
    return fmt::format("v=0\r\n"
                       "o=- 1 1 IN IP4 0.0.0.0\r\n"
                       "s=-\r\n"
                       "t=0 0\r\n"
                       "a=group:BUNDLE 0\r\n"
                       "m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n"
                       "c=IN IP4 0.0.0.0\r\n"
                       "a=mid:0\r\n"
                       "a=ice-options:trickle\r\n"
                       "a=ice-ufrag:{}\r\n"
                       "a=ice-pwd:{}\r\n"
                       "a=fingerprint:sha-256 {}\r\n"
                       "a=setup:{}\r\n"
                       "a=sctp-port:{}\r\n"
                       "a=max-message-size:{}\r\n",
                       description.user, description.password, fingerprint,
                       description.is_offer ? "actpass" : "active", sctp_port,
                       network::max_message_size);
}

std::string to_text(const Candidate& candidate) {
    return fmt::format("candidate:{} 1 {} {} {} {} typ {}{}", candidate.foundation,
                       candidate.is_udp ? "udp" : "tcp", candidate.priority, candidate.address,
                       candidate.port, candidate_types.at(static_cast<std::size_t>(candidate.type)),
                       candidate.type == Candidate::Type::Host ? "" : " raddr 0.0.0.0 rport 0");
}

std::string goodbye_text(DisconnectReason reason) {
    return fmt::format("bye {}", static_cast<int>(reason));
}

} // namespace karat::webrtc
