// Finding matches on the local network: a question goes to everyone, and each host answers it.
#pragma once

#include "lobby/lobby_system.hpp"
#include "transport/allowance.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace karat::lobby {

/// Throws unless it is udp://IP:PORT, with an IPv4 address.
network::Address lan_address(std::string_view text);

class LanSearch {
public:
    LanSearch(std::unique_ptr<network::DatagramSocket> socket, network::Address target)
        : socket_(std::move(socket)), target_(std::move(target)) {}

    void update(double now, std::uint64_t game);
    [[nodiscard]] std::vector<LanMatch> matches() const;

private:
    struct Heard {
        LanMatch match;
        double time = 0;
    };

    void note(LanMatch match, double now);

    std::unique_ptr<network::DatagramSocket> socket_;
    network::Address target_;
    double next_question_ = 0;
    std::vector<Heard> heard_; ///< By name, and then by address.
};

class LanAdvertiser {
public:
    LanAdvertiser(std::unique_ptr<network::DatagramSocket> socket,
                  std::function<LobbySystem::Advert()> advert)
        : socket_(std::move(socket)), advert_(std::move(advert)) {}

    void update(double now, std::uint64_t game);

private:
    std::unique_ptr<network::DatagramSocket> socket_;
    std::function<LobbySystem::Advert()> advert_;
    network::Allowance answers_{50, 50};
};

} // namespace karat::lobby
