// What lies under a match's messages: the frames of TCP and WebSockets, UDP's datagrams, and
// WebRTC's signals and channels. The input's first part says which.
#include "fuzz/targets/fake_enet.hpp"
#include "fuzz/targets/fake_webrtc.hpp"
#include "fuzz/targets/input.hpp"
#include "fuzz/targets/seeds.hpp"
#include "providers/network/sockets/framed_link.hpp"

#include <fmt/ranges.h>

#include <set>

namespace karat::fuzz {

namespace {

using Parts = std::span<const std::string_view>;
using EventKind = network::Event::Kind;

void check_event(const network::Event& event) {
    expect(event.reason <= DisconnectReason::Stalled, "an event has no such reason");
    expect(event.kind != EventKind::Message ||
               (event.channel <= NetChannel::Unreliable && !event.data.empty() &&
                event.data.size() <= network::max_message_size),
           "a message has a channel or a size that it may not");
}

/// Holds a provider to what network::Provider promises. It answers messages by their first letter.
class LinkUser {
public:
    explicit LinkUser(std::unique_ptr<network::Provider> own) : provider(std::move(own)) {}

    void frame(double now) {
        std::vector<network::Event> events;
        provider->poll(now, events);
        std::set<network::Link> closed_here;
        for (const network::Event& event : events) {
            check_event(event);
            expect(!ended_.contains(event.link), "a link has an event after its last");
            if (event.kind == EventKind::Opened) {
                expect(opened_.insert(event.link).second, "a link opens twice");
                greet(event.link);
            } else if (event.kind == EventKind::Closed) {
                ended_.insert(event.link);
            } else if (event.kind == EventKind::Message) {
                expect(opened_.contains(event.link), "a link has a message before it opens");
                answer(event, closed_here);
            }
            expect(provider->stats(event.link).bytes_waiting <= network::max_backlog,
                   "a link has lost count of what waits");
        }
        ended_.merge(closed_here);
        provider->flush();
        std::ignore = provider->is_closing();
    }

    std::unique_ptr<network::Provider> provider;
    bool has_heard = false;

private:
    void greet(network::Link link) {
        for (const auto channel :
             {NetChannel::Reliable, NetChannel::Ordered, NetChannel::Unreliable}) {
            provider->send(link, channel, as_data("echo"));
            // Too long for one datagram.
            provider->send(link, channel, as_data(std::string(1400, '-')));
        }
    }

    void answer(const network::Event& event, std::set<network::Link>& closed_here) {
        has_heard = true;
        const auto letter = static_cast<char>(event.data[0]);
        if (letter == 'e') {
            provider->send(event.link, event.channel, as_data("again"));
        } else if (letter == 's') {
            provider->stop_listening();
        } else if (letter == 'c') {
            provider->close(event.link, DisconnectReason::Kicked);
            closed_here.insert(event.link);
        }
    }

    std::set<network::Link> opened_;
    std::set<network::Link> ended_;
};

/// A part whose first byte says what to do with the rest. Its top two bits are the time that
/// passes.
struct Step {
    explicit Step(std::string_view part)
        : control(part.empty() ? 0 : static_cast<std::uint8_t>(part[0])),
          data(part.substr(part.empty() ? 0 : 1)) {}

    [[nodiscard]] std::uint32_t milliseconds() const {
        return std::array<std::uint32_t, 4>{0, 20, 1100, 11'000}[control >> 6U];
    }
    /// Whether the next step comes in the same frame.
    [[nodiscard]] bool joins_next() const { return (control & 0x20U) != 0; }

    unsigned control;
    std::string_view data;
};

std::string step_of(unsigned control, std::string_view data) {
    return fmt::format("{}{}{}", separator, static_cast<char>(control), data);
}

/// The events of a stream that comes in these pieces, as text.
std::string read_frames(Parts pieces) {
    network::FramedLink link;
    std::string heard;
    for (const std::string_view piece : pieces) {
        link.feed(as_data(piece));
        while (const std::optional<network::Event> event = link.next()) {
            check_event(*event);
            heard += fmt::format("{} {} {} {:?}\n", static_cast<int>(event->kind),
                                 static_cast<int>(event->channel), static_cast<int>(event->reason),
                                 as_input(event->data));
            if (event->kind == EventKind::Message) {
                link.send(event->channel, event->data, 0);
            }
        }
    }
    if (!link.has_ended()) {
        heard += fmt::to_string(static_cast<int>(link.reason_if_cut()));
    }
    return link.stats(0).messages_received > 0 ? heard : "";
}

bool read_stream(Parts pieces) {
    const std::string whole = fmt::to_string(fmt::join(pieces, ""));
    const std::string heard = read_frames(pieces);
    expect(heard == read_frames(std::array<std::string_view, 1>{whole}),
           "a stream means something else when it comes in pieces");
    return !heard.empty();
}

std::string stream_sample() {
    network::FramedLink link;
    link.greet();
    const std::string greeting = as_input(link.take_output());
    link.feed(as_data(greeting));
    link.next();
    link.send(NetChannel::Reliable, as_data("one"), 0);
    link.send(NetChannel::Ordered, as_data(std::string(300, '2')), 0);
    link.close(DisconnectReason::Finished);
    const std::string rest = as_input(link.take_output());
    return fmt::format("stream{0}{1}{2}{0}{3}", separator, greeting, rest.substr(0, 9),
                       rest.substr(9));
}

constexpr std::uint16_t udp_port = 7777;
constexpr const char* udp_address = "udp://127.0.0.1:7777";
/// Stands for FakeInternet::connect_id.
constexpr std::string_view connect_mark = "CNID";

std::string with_first(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = from.empty() || to.empty() ? std::string::npos : text.find(from);
    return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

LinkUser udp_user(bool listens) {
    LinkUser user(make_fake_udp({.max_links = 2}));
    if (listens) {
        user.provider->listen(udp_address);
    } else {
        user.provider->connect(udp_address);
    }
    return user;
}

/// A step's lowest two bits are the datagram's sender.
bool read_datagrams(bool listens, Parts parts) {
    FakeInternet wires;
    LinkUser user = udp_user(listens);
    user.frame(1);
    for (const std::string_view part : parts) {
        const Step step(part);
        const unsigned from = (listens ? FakeInternet::any_port : udp_port) + (step.control & 3U);
        wires.waiting[listens ? udp_port : FakeInternet::any_port].push_back(
            {static_cast<std::uint16_t>(from),
             with_first(std::string(step.data), connect_mark, wires.connect_id)});
        if (!step.joins_next()) {
            user.frame(wires.milliseconds / 1000.0);
        }
        wires.milliseconds += step.milliseconds();
    }
    user.frame(wires.milliseconds / 1000.0);
    return user.has_heard;
}

/// What each side of a real link receives, until one asks the other to close it.
Inputs datagram_samples(std::size_t asker) {
    FakeInternet wires;
    std::array<LinkUser, 2> users{udp_user(true), udp_user(false)};
    constexpr std::array<std::uint16_t, 2> ports{udp_port, FakeInternet::any_port};
    Inputs inputs{"udp listener", "udp caller"};
    for (int frame = 0; frame < 10; ++frame) {
        if (frame == 5) {
            users[asker].provider->send(1, NetChannel::Reliable, as_data("stop listening"));
            users[asker].provider->send(1, NetChannel::Reliable, as_data("close"));
        }
        for (std::size_t side = 0; side < users.size(); ++side) {
            for (const FakeInternet::Datagram& datagram : wires.waiting[ports[side]]) {
                inputs[side] +=
                    step_of(0, with_first(datagram.data, wires.connect_id, connect_mark));
            }
            users[side].frame(1);
        }
    }
    return inputs;
}

enum class PeerStep : std::uint8_t { Signal, Text, Binary, End, Congest, Negotiate, Close };

/// A step's lowest three bits are a PeerStep, and the next two a channel.
bool read_webrtc(Parts parts) {
    PeerInbox inbox;
    LinkUser user(make_fake_webrtc(inbox));
    network::Link link = user.provider->negotiate(false);
    double now = 0;
    for (const std::string_view part : parts) {
        const Step step(part);
        const auto kind = static_cast<PeerStep>(step.control & 7U);
        const auto channel = static_cast<NetChannel>(((step.control >> 3U) & 3U) % 3);
        const auto data = as_data(step.data);
        if (kind == PeerStep::Signal) {
            user.provider->signal(link, step.data);
        } else if (kind == PeerStep::End) {
            inbox.ending = {data.empty() ? DisconnectReason::Closed : DisconnectReason::TimedOut};
        } else if (kind == PeerStep::Congest) {
            inbox.is_congested = data.empty();
        } else if (kind == PeerStep::Negotiate) {
            link = user.provider->negotiate(data.empty());
        } else if (kind == PeerStep::Close) {
            user.provider->close(link, DisconnectReason::Finished);
        } else if (!data.empty()) {
            inbox.messages.push_back({channel, kind == PeerStep::Text, {data.begin(), data.end()}});
        }
        now += step.milliseconds() / 1000.0;
        if (!step.joins_next()) {
            user.frame(now);
        }
    }
    return user.has_heard;
}

std::string webrtc_sample() {
    using enum PeerStep;
    const auto step = [](PeerStep kind, std::string_view data) {
        return step_of(static_cast<unsigned>(kind) | 0x80U, data);
    };
    const std::string goodbye = webrtc::goodbye_text(DisconnectReason::Finished);
    return "webrtc" + step(Signal, sample_description(true)) + step(Signal, sample_candidate()) +
           step(Binary, "echo") + step(Text, "ping") + step(Text, "pong") + step(Binary, "close") +
           step(Text, goodbye) + step(Negotiate, "") + step(Signal, sample_description(false)) +
           step(Congest, "") + step(Signal, goodbye) + step(End, "");
}

class Transports final : public Target {
public:
    bool run(std::string_view input) override {
        const std::vector<std::string_view> parts = split(input);
        const Parts rest = Parts(parts).subspan(1);
        if (parts[0].starts_with("udp")) {
            return read_datagrams(parts[0] == "udp listener", rest);
        }
        return parts[0] == "webrtc" ? read_webrtc(rest) : read_stream(rest);
    }

    Inputs samples() override {
        return datagram_samples(0) + datagram_samples(1) + Inputs{stream_sample(), webrtc_sample()};
    }
};

} // namespace

std::unique_ptr<Target> make_transports() {
    return std::make_unique<Transports>();
}

} // namespace karat::fuzz
