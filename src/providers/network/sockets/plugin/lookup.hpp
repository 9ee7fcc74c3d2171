#pragma once

#include <future>
#include <string>
#include <vector>

namespace karat::sockets {

/// The IP addresses of a host, as text. There are none if it is unknown.
using Lookup = std::future<std::vector<std::string>>;

/// An IP address is ready at once. A name gets a thread for which nothing waits, where Asio's
/// resolver would hold up its provider's destructor.
Lookup look_up(const std::string& host);

inline bool is_ready(const Lookup& lookup) {
    return lookup.valid() && lookup.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace karat::sockets
