#include "lobby/lan.hpp"

#include "lobby/checks.hpp"
#include "lobby/protocol.hpp"

#include <algorithm>

namespace karat::lobby {

namespace {

constexpr std::uint32_t question_magic = 0x3F4E4C4B; // "KLN?"
constexpr std::uint32_t answer_magic = 0x214E4C4B;   // "KLN!"
/// No answer is longer, so a forged question gains its sender nothing.
constexpr std::size_t question_size = 400;
constexpr std::size_t max_address_size = 300;
constexpr std::size_t most_datagrams_per_update = 256;
constexpr std::size_t most_lan_matches = 100;
constexpr std::uint32_t most_lan_players = 65535;
constexpr double question_seconds = 1;
constexpr double remembered_seconds = 3;

Bytes lan_header(std::uint32_t magic, std::uint64_t game) {
    Bytes header;
    ByteWriter out(header);
    out.value(magic);
    out.number(protocol_version);
    out.value(game);
    return header;
}

bool begins_with(const Bytes& data, const Bytes& header) {
    return data.size() >= header.size() && std::equal(header.begin(), header.end(), data.begin());
}

/// Nothing unless another machine could join a match at it.
std::optional<network::Address> joinable_address(std::string_view text) {
    std::optional<network::Address> address = network::Address::parse(text);
    const bool is_plain = std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; });
    const bool is_joinable = address && is_plain && address->port != 0 &&
                             (address->scheme == "udp" || address->scheme == "tcp" ||
                              address->scheme == "ws" || address->scheme == "wss");
    return is_joinable ? address : std::nullopt;
}

/// Empty if there is no address to give.
Bytes lan_answer(const LobbySystem::Advert& advert, std::uint64_t game) {
    const auto address = std::ranges::find_if(advert.addresses, [](const std::string& each) {
        return joinable_address(each).has_value();
    });
    if (address == advert.addresses.end()) {
        return {};
    }
    Bytes answer = lan_header(answer_magic, game);
    ByteWriter out(answer);
    out.text(advert.name);
    out.text(*address);
    out.number(static_cast<std::uint64_t>(advert.player_count));
    out.number(static_cast<std::uint64_t>(advert.max_players));
    return answer;
}

std::optional<LanMatch> read_lan_answer(ByteReader in, const network::Address& from) {
    try {
        LanMatch match{.name = read_text(in, max_name_size),
                       .address = read_text(in, max_address_size),
                       .player_count = static_cast<std::int32_t>(in.below(most_lan_players)),
                       .max_players = static_cast<std::int32_t>(in.below(most_lan_players))};
        require_end(in);
        std::optional<network::Address> address = joinable_address(match.address);
        // Another machine's loopback address would lead to this one.
        if (!address || match.player_count > match.max_players ||
            (address->host.starts_with("127.") && !from.host.starts_with("127."))) {
            return std::nullopt;
        }
        if (address->is_wildcard()) {
            address->host = from.host;
        }
        match.address = address->text();
        return match;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

network::Address lan_address(std::string_view text) {
    const std::optional<network::Address> address = network::Address::parse(text);
    if (!address || address->scheme != "udp" || address->port == 0 ||
        address->host.find_first_not_of("0123456789.") != std::string::npos ||
        std::ranges::count(address->host, '.') != 3) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("'{}' is not udp://IP:PORT, with an IPv4 address and a port", text));
    }
    return *address;
}

void LanSearch::update(double now, std::uint64_t game) {
    std::erase_if(heard_, [&](const Heard& old) { return now - old.time > remembered_seconds; });
    const Bytes header = lan_header(answer_magic, game);
    for (std::size_t count = 0; count < most_datagrams_per_update; ++count) {
        const std::optional<network::Datagram> datagram = socket_->receive();
        if (!datagram) {
            break;
        }
        if (begins_with(datagram->data, header)) {
            const ByteReader in(std::span(datagram->data).subspan(header.size()));
            if (std::optional<LanMatch> match = read_lan_answer(in, datagram->from)) {
                note(std::move(*match), now);
            }
        }
    }
    if (now >= next_question_) {
        next_question_ = now + question_seconds;
        Bytes question = lan_header(question_magic, game);
        question.resize(question_size);
        socket_->send(target_, question);
    }
}

void LanSearch::note(LanMatch match, double now) {
    std::erase_if(heard_, [&](const Heard& old) { return old.match.address == match.address; });
    if (heard_.size() < most_lan_matches) {
        const auto later = std::ranges::find_if(heard_, [&](const Heard& other) {
            return other.match.name != match.name ? other.match.name > match.name
                                                  : other.match.address > match.address;
        });
        heard_.insert(later, {.match = std::move(match), .time = now});
    }
}

std::vector<LanMatch> LanSearch::matches() const {
    std::vector<LanMatch> matches;
    matches.reserve(heard_.size());
    for (const Heard& heard : heard_) {
        matches.push_back(heard.match);
    }
    return matches;
}

void LanAdvertiser::update(double now, std::uint64_t game) {
    for (std::size_t count = 0; count < most_datagrams_per_update; ++count) {
        const std::optional<network::Datagram> question = socket_->receive();
        if (!question) {
            break;
        }
        if (question->data.size() == question_size &&
            begins_with(question->data, lan_header(question_magic, game)) &&
            answers_.take(1, now)) {
            const Bytes answer = lan_answer(advert_(), game);
            if (!answer.empty() && answer.size() <= question_size) {
                socket_->send(question->from, answer);
            }
        }
    }
}

} // namespace karat::lobby
