// Networks with no sockets. One writes down what a side of a real exchange receives, and the other
// plays that to a side that is alone.
//
// Each part of such a transcript is a message after one byte, which has two bits each for its
// channel, its link, whether it closes that link instead, and how many frames follow it. A message
// that ends in "\n+++" and two bytes has that many zeros in their place.
#pragma once

#include <karat/providers/network.hpp>

#include <array>
#include <functional>
#include <memory>

namespace karat::fuzz {

/// The transport in memory, appending to `transcript`. It must be polled once a frame.
std::unique_ptr<network::Provider> make_transcriber(std::string& transcript);

/// Puts what `change` returns in place of each message. It is given the link too, from 0 to 3.
std::string rewrite_messages(
    std::string_view transcript,
    const std::function<std::vector<std::string>(std::size_t link, std::string_view message)>&
        change);

class Playback final : public network::Provider {
public:
    /// Gives out the messages from the second part of `transcript` on. `frame` must poll this.
    void play(std::string_view transcript, const std::function<void()>& frame);

    [[nodiscard]] const network::Capabilities& capabilities() const override { return able_; }
    std::string listen(std::string_view address) override;
    void stop_listening() override { is_listening_ = false; }
    network::Link connect(std::string_view address) override;
    void send(network::Link, NetChannel, std::span<const std::byte>) override {}
    void close(network::Link link, DisconnectReason reason) override;
    void poll(double now, std::vector<network::Event>& events) override;
    void flush() override {}
    [[nodiscard]] bool is_closing() const override { return false; }
    [[nodiscard]] network::LinkStats stats(network::Link) const override { return {}; }

private:
    enum class State : std::uint8_t { Unused, Connecting, Open, Ended };

    void deliver(std::uint8_t control, std::string_view message);

    network::Capabilities able_{"playback", true, true, true};
    std::array<State, 4> links_{};
    network::Link last_link_ = links_.size();
    /// A frame may destroy this.
    std::shared_ptr<bool> life_ = std::make_shared<bool>();
    bool is_listening_ = false;
    std::vector<network::Event> waiting_;
};

} // namespace karat::fuzz
