// Remote calls. A request and its reply are resources of presentation types, so every language has
// typed ones with no code of its own.
#pragma once

#include "net/value_codec.hpp"

namespace karat::net {

class Calls {
public:
    /// The match as it is now. Both are null outside one.
    struct Link {
        Session* session = nullptr;
        const EntityNames* names = nullptr;
    };

    Calls(World& world, Log& log, const double& now, std::function<Link()> link)
        : world_(&world), log_(&log), now_(&now), link_(std::move(link)) {}

    void define(std::string_view request, const CallDef& def, CallHandler handler);
    void call(std::int32_t player, std::string_view request, const CallListener& listener,
              double timeout);

    void receive(std::int32_t player, Topic topic, Bytes body);
    /// For one player, or for all with `other_players`.
    void forget(std::int32_t player);
    /// Runs the handlers and listeners of what has arrived.
    void dispatch();
    /// Runs the listeners of the calls that will get no reply.
    void expire();

private:
    struct Definition {
        CallDef def;
        std::shared_ptr<CallHandler> handler; ///< Shared, since it may replace itself.
        bool replies_in_kind = false; ///< Whether the request and the reply are one resource.
    };

    struct Arrival {
        std::int32_t player = 0;
        Topic topic = Topic::Call;
        std::vector<std::byte> body;
    };

    struct Pending {
        std::int32_t player = 0;
        std::string reply;
        CallListener listener;
        double deadline = 0;
        bool is_gone = false;
    };

    [[nodiscard]] const ComponentType& find_type(std::string_view name) const;
    [[nodiscard]] ValueCodec codec() const;
    void write_resource(ByteWriter& out, const ComponentType& type) const;
    void send(std::int32_t player, const Message& message);
    [[nodiscard]] bool may_call(std::int32_t player, Callers callers, const ComponentType& type,
                                Bytes request) const;
    /// These two read and check a message, and return the game's code that is to run for it.
    std::function<void()> take_call(std::int32_t player, ByteReader& in);
    std::function<void()> take_reply(std::int32_t player, ByteReader& in);
    void answer(std::int32_t player, std::uint64_t id, const Definition& definition);
    void reply(std::int32_t player, std::uint64_t id, CallOutcome outcome,
               const ComponentType* type = nullptr);

    World* world_;
    Log* log_;
    const double* now_;
    std::function<Link()> link_;
    std::map<std::string, Definition, std::less<>> definitions_;
    std::deque<Arrival> arrivals_;
    std::map<std::uint64_t, Pending> pending_;
    std::uint64_t last_id_ = 0;
};

} // namespace karat::net
