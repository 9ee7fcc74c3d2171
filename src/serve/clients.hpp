// An instance's connections: their greeting, their keep-alives and their limits.
#pragma once

#include "lobby/protocol.hpp"
#include "transport/allowance.hpp"
#include "transport/provider_source.hpp"

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace karat::serve {

/// Takes a line for whoever runs the service.
using Report = std::function<void(const std::string& line)>;

struct Client {
    std::uint64_t id = 0;
    std::size_t listener = 0;
    network::Link link = 0;
    std::string peer; ///< Its IP address, if that is known.
    bool is_welcome = false;
    std::uint64_t game = 0;
    std::string name;
    double heard = 0;
    std::size_t unanswered = 0; ///< Requests that are on their way through the store.
    bool has_asked = false;
    network::Allowance requests{100, 200};
    network::Allowance relayed_messages{40'000, 80'000};
    network::Allowance relayed_bytes{32e6, 32e6};
};

/// Is given what welcome clients ask, within their limits.
class ClientHandler {
public:
    virtual ~ClientHandler() = default;
    virtual void request(Client& client, lobby::Request request) = 0;
    /// Returns false if the client must be dropped, since its message could not be carried.
    virtual bool relay(const Client& client, std::uint32_t to, bool reliable,
                       std::span<const std::byte> data) = 0;
    virtual void gone(Client& client) = 0;
};

class Clients {
public:
    /// `config.max_links` holds for all the addresses together. Throws Error if one is of no use.
    Clients(const network::ProviderSource& providers, const TransportConfig& config,
            const std::vector<std::string>& addresses, ClientHandler& handler, Report report);

    /// With the real ports.
    [[nodiscard]] std::vector<std::string> addresses() const;

    void poll(double now);
    void flush();
    /// Does nothing for a client that has gone.
    void send(std::uint64_t id, std::span<const std::byte> message, bool reliable = true);
    [[nodiscard]] std::unordered_map<std::uint64_t, Client>& all() { return clients_; }

    /// Sends everyone away, without a word to the handler, and takes no more.
    void close();
    [[nodiscard]] bool is_closing() const;

private:
    struct Listener {
        std::unique_ptr<network::Provider> provider;
        std::string address;
        std::unordered_map<network::Link, std::uint64_t> clients;
    };

    void admit(std::size_t listener, const network::Event& event);
    void take(std::size_t listener, const network::Event& event);
    /// These return why the client must be dropped, if it must.
    std::optional<DisconnectReason> read(Client& client, std::span<const std::byte> message);
    std::optional<DisconnectReason> greet(Client& client, ByteReader& in);
    std::optional<DisconnectReason> pass_on(Client& client, ByteReader& in);
    void drop(Client& client, DisconnectReason reason);
    void drop_silent();

    ClientHandler* handler_;
    Report report_;
    std::size_t max_clients_;
    std::vector<Listener> listeners_;
    std::unordered_map<std::uint64_t, Client> clients_;
    std::uint64_t last_id_ = 0;
    std::vector<network::Event> events_;
    network::Allowance reports_{2, 20};
    double now_ = 0;
    double next_sweep_ = 0;
};

} // namespace karat::serve
