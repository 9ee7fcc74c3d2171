#include "fuzz/targets/wire.hpp"

#include "core/bytes.hpp"
#include "fuzz/targets/input.hpp"
#include "providers/network/memory/memory.hpp"

#include <algorithm>
#include <ranges>

namespace karat::fuzz {

namespace {

using network::Event;
using network::Link;

constexpr unsigned link_shift = 2;
constexpr unsigned closing_bits = 0x30;
constexpr unsigned frames_shift = 6;
constexpr int most_frames = 80;

constexpr std::string_view zeros_mark = "\n+++";

/// So that an input can hold a message that is larger than itself.
std::string without_zeros(std::string message) {
    const std::size_t kept = message.find_last_not_of('\0') + 1;
    const std::size_t zeros = std::min<std::size_t>(message.size() - kept, UINT16_MAX);
    if (zeros > 1000) {
        message.resize(message.size() - zeros);
        message += zeros_mark;
        message += {static_cast<char>(zeros), static_cast<char>(zeros >> 8U)};
    }
    return message;
}

std::string with_zeros(std::string_view message) {
    const std::size_t kept = message.size() - std::min(message.size(), zeros_mark.size() + 2);
    if (!message.substr(kept).starts_with(zeros_mark)) {
        return std::string(message);
    }
    const std::uint64_t zeros = little_endian(message.substr(kept + zeros_mark.size()));
    return std::string(message.substr(0, kept)).append(zeros, '\0');
}

class Transcriber final : public network::Provider {
public:
    explicit Transcriber(std::string& transcript) : transcript_(&transcript) {}

    [[nodiscard]] const network::Capabilities& capabilities() const override {
        return real_->capabilities();
    }
    std::string listen(std::string_view address) override { return real_->listen(address); }
    void stop_listening() override { real_->stop_listening(); }
    Link connect(std::string_view address) override { return real_->connect(address); }
    void send(Link link, NetChannel channel, std::span<const std::byte> data) override {
        real_->send(link, channel, data);
    }
    void close(Link link, DisconnectReason reason) override { real_->close(link, reason); }
    void flush() override { real_->flush(); }
    [[nodiscard]] bool is_closing() const override { return real_->is_closing(); }
    [[nodiscard]] network::LinkStats stats(Link link) const override { return real_->stats(link); }

    void poll(double now, std::vector<Event>& events) override {
        const std::size_t before = events.size();
        real_->poll(now, events);
        for (const Event& event : std::span(events).subspan(before)) {
            note(event);
        }
        if (last_control_ != 0) {
            char& control = (*transcript_)[last_control_];
            const unsigned longer = static_cast<std::uint8_t>(control) + (1U << frames_shift);
            control = longer <= UINT8_MAX ? static_cast<char>(longer) : control;
        }
    }

private:
    void note(const Event& event) {
        if (event.kind == Event::Kind::Opened) {
            links_.push_back(event.link);
        }
        const auto index =
            static_cast<unsigned>(std::ranges::find(links_, event.link) - links_.begin());
        const unsigned closes = event.kind == Event::Kind::Closed ? closing_bits : 0;
        *transcript_ += separator;
        last_control_ = transcript_->size();
        *transcript_ += static_cast<char>(static_cast<unsigned>(event.channel) |
                                          ((index & 3U) << link_shift) | closes);
        *transcript_ += without_zeros(as_input(event.data));
    }

    std::unique_ptr<network::Provider> real_ = network::make_memory({});
    std::string* transcript_;
    std::size_t last_control_ = 0;
    std::vector<Link> links_;
};

} // namespace

std::unique_ptr<network::Provider> make_transcriber(std::string& transcript) {
    return std::make_unique<Transcriber>(transcript);
}

std::string rewrite_messages(
    std::string_view transcript,
    const std::function<std::vector<std::string>(std::size_t link, std::string_view message)>&
        change) {
    const std::vector<std::string_view> parts = split(transcript);
    std::string rewritten(parts.front());
    for (const std::string_view part : parts | std::views::drop(1)) {
        const auto control = static_cast<std::uint8_t>(part.empty() ? 0 : part[0]);
        std::vector<std::string> messages;
        if (part.size() > 1) {
            messages = change((control >> link_shift) & 3U, part.substr(1));
        }
        messages.resize(std::max<std::size_t>(messages.size(), 1));
        for (const std::string& message : messages) {
            const bool is_last = &message == &messages.back();
            rewritten += separator;
            rewritten += static_cast<char>(is_last ? control : control % (1U << frames_shift));
            rewritten += message;
        }
    }
    return rewritten;
}

void Playback::play(std::string_view transcript, const std::function<void()>& frame) {
    const std::weak_ptr life = life_;
    int frames = 0;
    for (const std::string_view part : split(transcript) | std::views::drop(1)) {
        if (life.expired()) {
            break;
        }
        const auto control = static_cast<std::uint8_t>(part.empty() ? 0 : part[0]);
        deliver(control, with_zeros(part.substr(std::min<std::size_t>(part.size(), 1))));
        for (int left = control >> frames_shift; left > 0 && frames < most_frames; --left) {
            frame();
            ++frames;
        }
    }
    frame();
}

void Playback::deliver(std::uint8_t control, std::string_view message) {
    const unsigned index = (control >> link_shift) & 3U;
    const Link link = index + 1;
    State& state = links_[index];
    if (state == State::Connecting || (state == State::Unused && is_listening_)) {
        state = State::Open;
        waiting_.push_back({.kind = Event::Kind::Opened, .link = link});
    }
    if (state != State::Open) {
        return;
    }
    if ((control & closing_bits) == closing_bits) {
        state = State::Ended;
        waiting_.push_back({.kind = Event::Kind::Closed, .link = link});
    } else if (!message.empty() && message.size() <= network::max_message_size) {
        const auto data = as_data(message);
        waiting_.push_back({.link = link,
                            .channel = static_cast<NetChannel>((control & 3U) % 3),
                            .data = {data.begin(), data.end()}});
    }
}

std::string Playback::listen(std::string_view address) {
    is_listening_ = true;
    return std::string(address);
}

Link Playback::connect(std::string_view /*address*/) {
    auto* const unused = std::ranges::find(links_, State::Unused);
    if (unused == links_.end()) {
        return ++last_link_;
    }
    *unused = State::Connecting;
    return static_cast<Link>(unused - links_.begin()) + 1;
}

void Playback::close(Link link, DisconnectReason /*reason*/) {
    if (link >= 1 && link <= links_.size()) {
        links_[link - 1] = State::Ended;
    }
    std::erase_if(waiting_, [&](const Event& event) { return event.link == link; });
}

void Playback::poll(double /*now*/, std::vector<Event>& events) {
    std::ranges::move(waiting_, std::back_inserter(events));
    waiting_.clear();
}

} // namespace karat::fuzz
