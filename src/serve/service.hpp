// One instance of the lobby service. Requests go through the store, and relayed messages go
// straight to the instance that has their receiver.
#pragma once

#include "serve/clients.hpp"
#include "serve/directory.hpp"
#include "serve/store.hpp"

#include <map>
#include <random>

namespace karat::serve {

struct ServiceConfig {
    std::vector<std::string> listen;
    TransportConfig transports; ///< `max_links` is the limit on connections.
    /// The seconds after which the others take an instance that they have not heard for dead.
    double lease = 5;
    Report report;
};

class Service final : private ClientHandler, private Audience {
public:
    /// Throws Error if it cannot listen.
    Service(const network::ProviderSource& providers, const ServiceConfig& config,
            std::unique_ptr<Store> store);

    /// With the real ports.
    [[nodiscard]] std::vector<std::string> addresses() const { return clients_.addresses(); }
    [[nodiscard]] std::size_t connections() { return clients_.all().size(); }

    /// Does what there is to do, and returns whether that was more than keeping alive.
    bool step(double now);
    /// Sends every client away. It needs further steps while it `is_closing`.
    void close();
    [[nodiscard]] bool is_closing() const { return clients_.is_closing() || has_store_; }

private:
    void request(Client& client, lobby::Request request) override;
    bool relay(const Client& client, std::uint32_t to, bool reliable,
               std::span<const std::byte> data) override;
    void gone(Client& client) override;

    void changed(const Room& room) override;
    void left(Player player, std::string_view why) override;
    void refused(Player player, std::string_view why) override;

    void poll_store(double now);
    void take_loaded(const StoreEvent& event);
    void take_change(const StoreEvent& event);
    void take_mail(std::span<const std::byte> mail);
    void take_loss(const std::string& why);

    void append(Change change);
    void post_mail();
    /// Starts a message in `scratch_`.
    ByteWriter compose();
    void tell(Player player, lobby::Say kind, std::string_view text);
    void deliver(Player to, std::uint32_t from, bool reliable, std::span<const std::byte> data);
    void answer_search(const Change& change);
    std::string new_lobby_id();

    Report report_;
    double lease_;
    std::unique_ptr<Store> store_;
    Directory directory_{*this};
    Clients clients_;
    std::uint64_t instance_ = 0;
    bool has_store_ = false;
    bool is_open_ = true;
    bool is_busy_ = false;
    std::string loss_; ///< Why the store is away, as last reported.
    double next_beat_ = 0;
    std::size_t changes_since_checkpoint_ = 0;
    std::map<std::uint64_t, lobby::Bytes> mail_; ///< For each other instance.
    std::vector<StoreEvent> store_events_;
    lobby::Bytes scratch_;
    std::random_device random_;
};

} // namespace karat::serve
