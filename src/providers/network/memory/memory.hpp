#pragma once

#include <karat/providers/network.hpp>

#include <memory>

namespace karat::network {

/// Links to "memory://NAME" in this process, on any of its threads. Nothing is lost or late.
std::unique_ptr<Provider> make_memory(const TransportConfig& config);

} // namespace karat::network
