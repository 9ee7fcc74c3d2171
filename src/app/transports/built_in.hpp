#pragma once

#include "transport/provider_source.hpp"

namespace karat {

/// The transports of this build. Asking for it opens no library.
network::ProviderSource built_in_transports();

} // namespace karat
