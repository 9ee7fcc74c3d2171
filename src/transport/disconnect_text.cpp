#include <karat/transport.hpp>

#include "core/fail.hpp"

#include <array>

namespace karat {

std::string disconnect_text(DisconnectReason reason) {
    constexpr std::array texts{"the connection was closed",
                               "the match is over",
                               "the host sent the player away",
                               "nothing answered at that address",
                               "the certificate could not be verified",
                               "the connection was lost",
                               "there is no room for another player",
                               "the match has already started",
                               "the games are not the same version",
                               "a message was damaged or not allowed",
                               "a message was too large",
                               "messages came too fast",
                               "the other side stopped keeping up"};
    require_enum(reason, DisconnectReason::Stalled, "DisconnectReason");
    return texts[static_cast<std::size_t>(reason)];
}

} // namespace karat
