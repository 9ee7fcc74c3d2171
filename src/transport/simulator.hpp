#pragma once

#include <karat/providers/network.hpp>

#include <memory>

namespace karat::network {

/// Throws unless every number is in its range.
void check_conditions(const LinkConditions& conditions);

/// Sends through `inner` as a bad network would, by what `conditions` says at each message. Both
/// must outlive the result. With the default conditions it holds nothing back.
std::unique_ptr<Provider> make_simulator(Provider& inner, const LinkConditions& conditions);

} // namespace karat::network
