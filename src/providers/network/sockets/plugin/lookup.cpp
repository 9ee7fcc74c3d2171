#include "providers/network/sockets/plugin/lookup.hpp"

#include <netdb.h>

#include <array>
#include <thread>

namespace karat::sockets {

namespace {

std::vector<std::string> addresses_of(const std::string& host, int flags) {
    addrinfo hints{};
    hints.ai_flags = flags;
    hints.ai_socktype = SOCK_STREAM;
    addrinfo* first = nullptr;
    std::vector<std::string> addresses;
    if (getaddrinfo(host.c_str(), nullptr, &hints, &first) != 0) {
        return addresses;
    }
    for (const addrinfo* each = first; each != nullptr; each = each->ai_next) {
        std::array<char, NI_MAXHOST> text{};
        if (getnameinfo(each->ai_addr, each->ai_addrlen, text.data(), text.size(), nullptr, 0,
                        NI_NUMERICHOST) == 0) {
            addresses.emplace_back(text.data());
        }
    }
    freeaddrinfo(first);
    return addresses;
}

} // namespace

Lookup look_up(const std::string& host) {
    std::promise<std::vector<std::string>> promise;
    Lookup lookup = promise.get_future();
    if (auto numeric = addresses_of(host, AI_NUMERICHOST); !numeric.empty()) {
        promise.set_value(std::move(numeric));
    } else {
        std::thread([host, answer = std::move(promise)]() mutable {
            answer.set_value(addresses_of(host, 0));
        }).detach();
    }
    return lookup;
}

} // namespace karat::sockets
