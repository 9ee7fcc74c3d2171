// ws:// and wss:// through the browser's own WebSocket, which can only connect.
#pragma once

#include <karat/providers/network.hpp>

#include <memory>

namespace karat::network {

std::unique_ptr<Provider> make_browser_ws(const TransportConfig& config);
/// The browser verifies the certificate, and does not tell a page if that was why it failed.
std::unique_ptr<Provider> make_browser_wss(const TransportConfig& config);

} // namespace karat::network
