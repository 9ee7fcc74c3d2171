#pragma once

#include "transport/provider_source.hpp"

#include <karat/providers/matchmaker.hpp>

#include <memory>

namespace karat::lobby {

/// The matchmaker that speaks to `karat serve`. Both arguments must outlive it.
std::unique_ptr<network::Matchmaker> make_serve_client(const network::ProviderSource& providers,
                                                       const TransportConfig& config);

} // namespace karat::lobby
