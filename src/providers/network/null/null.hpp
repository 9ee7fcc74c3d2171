#pragma once

#include <karat/providers/network.hpp>

#include <memory>

namespace karat::network {

/// Takes any address, hears nobody and reaches nothing.
std::unique_ptr<Provider> make_null(const TransportConfig& config);

} // namespace karat::network
