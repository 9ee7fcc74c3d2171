// The changes are a list in Valkey, and each is published as it is appended. Commands and
// subscriptions share one RESP3 connection, so that changes and mail keep their order.
#include "core/as_text.hpp"
#include "core/fail.hpp"
#include "serve/store.hpp"
#include "serve/valkey_connection.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <random>

namespace karat::serve {

namespace {

// The number grows whenever a Change, a checkpoint, mail or the Directory's rules do.
constexpr std::string_view checkpoint_key = "karat:1:checkpoint";
constexpr std::string_view changes_key = "karat:1:changes"; // Also their channel.
constexpr std::string_view mail_channel = "karat:1:mail:";

// An entry is "NUMBER MILLISECONDS CHANGE".
constexpr std::string_view append_script = R"(
local number = (redis.call('HGET', KEYS[1], 'number') or 0) + redis.call('LLEN', KEYS[2]) + 1
local time = redis.call('TIME')
local entry = string.format('%.0f %.0f ', number, time[1] * 1000 + time[2] / 1000) .. ARGV[1]
redis.call('RPUSH', KEYS[2], entry)
return redis.call('PUBLISH', KEYS[2], entry))";

constexpr std::string_view checkpoint_script = R"(
local covered = ARGV[1] - (redis.call('HGET', KEYS[1], 'number') or 0)
if covered > 0 and covered <= redis.call('LLEN', KEYS[2]) then
  redis.call('HSET', KEYS[1], 'number', ARGV[1], 'state', ARGV[2])
  redis.call('LTRIM', KEYS[2], covered, -1)
end
return 0)";

constexpr std::string_view load_script = R"(
return {redis.call('HGET', KEYS[1], 'number') or '0', redis.call('HGET', KEYS[1], 'state') or '',
        redis.call('LRANGE', KEYS[2], 0, -1)})";

constexpr double reconnect_seconds = 0.25;
constexpr std::size_t max_valkey_backlog = std::size_t{256} << 20U;

std::vector<std::byte> to_bytes(std::string_view text) {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
    return {bytes.begin(), bytes.end()};
}

std::string_view text_of(const redisReply* reply) {
    return {reply->str, reply->len};
}

/// Also removes the space after it.
std::uint64_t take_number(std::string_view& text) {
    std::uint64_t number = 0;
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(std::min(text.size(), static_cast<std::size_t>(end - text.data()) + 1));
    return number;
}

struct ValkeyAddress {
    network::Address server;
    std::string user = "default";
    std::string password;
};

ValkeyAddress parse_valkey_address(std::string_view text) {
    ValkeyAddress address;
    const std::string_view scheme = network::scheme_of(text);
    std::string_view rest = text.substr(scheme.empty() ? 0 : scheme.size() + 3);
    if (const std::size_t at = rest.rfind('@'); at != std::string_view::npos) {
        const std::size_t colon = rest.substr(0, at).find(':');
        const std::size_t password = colon == std::string_view::npos ? 0 : colon + 1;
        if (password > 1) {
            address.user = rest.substr(0, colon);
        }
        address.password = rest.substr(password, at - password);
        rest.remove_prefix(at + 1);
    }
    const auto server = network::Address::parse(fmt::format("{}://{}", scheme, rest));
    if ((scheme != "valkey" && scheme != "redis") || !server || !server->path.empty()) {
        // It is not quoted, since it may hold a password.
        fail(ErrorCode::InvalidArgument,
             "the Valkey address is not valkey://[[USER]:PASSWORD@]HOST:PORT");
    }
    address.server = *server;
    return address;
}

class ValkeyStore final : public Store {
public:
    ValkeyStore(ValkeyAddress address, double patience)
        : address_(std::move(address)), patience_(patience) {}

    void append(std::span<const std::byte> change) override {
        if (is_loaded_) {
            ask({"EVAL", append_script, "2", checkpoint_key, changes_key, as_text(change)});
        }
    }

    void post(std::uint64_t instance, std::span<const std::byte> mail) override {
        if (is_loaded_) {
            ask({"PUBLISH", fmt::format("{}{:x}", mail_channel, instance), as_text(mail)});
        }
    }

    void checkpoint(std::span<const std::byte> state) override {
        if (is_loaded_) {
            ask({"EVAL", checkpoint_script, "2", checkpoint_key, changes_key,
                 std::to_string(last_change_), as_text(state)});
        }
    }

    void poll(double now, std::vector<StoreEvent>& events) override {
        now_ = now;
        if (!connection_ && now >= next_attempt_) {
            open();
        }
        if (!connection_) {
            return;
        }
        std::string failure = receive(events);
        if (!failure.empty()) {
            connection_.reset();
            is_loaded_ = false;
            next_attempt_ = now + reconnect_seconds;
            events.push_back({.kind = StoreEvent::Kind::Lost, .text = std::move(failure)});
        }
    }

    void flush() override {
        if (connection_) {
            connection_->flush();
        }
    }

    [[nodiscard]] std::size_t backlog() const override {
        return connection_ ? connection_->backlog() : 0;
    }

private:
    void ask(std::initializer_list<std::string_view> command) {
        if (unanswered_++ == 0) {
            waiting_since_ = now_;
        }
        connection_->send(command);
    }

    void open() {
        // Mail may have been lost, so nobody must take this for the instance that it was.
        std::random_device random;
        instance_ = (std::uint64_t{random()} << 32U) | random() | 1U;
        unanswered_ = 0;
        connection_.emplace(address_.server);
        if (address_.password.empty()) {
            ask({"HELLO", "3"});
        } else {
            ask({"HELLO", "3", "AUTH", address_.user, address_.password});
        }
        // Only pushes answer it.
        connection_->send(
            {"SUBSCRIBE", changes_key, fmt::format("{}{:x}", mail_channel, instance_)});
        ask({"EVAL", load_script, "2", checkpoint_key, changes_key});
    }

    /// Returns why the server is lost, if it is.
    std::string receive(std::vector<StoreEvent>& events) {
        for (const ValkeyConnection::Reply& reply : connection_->receive()) {
            if (reply->type == REDIS_REPLY_ERROR) {
                return std::string(text_of(reply.get()));
            }
            if (!(reply->type == REDIS_REPLY_PUSH ? take_push(*reply, events)
                                                  : take_answer(*reply, events))) {
                return "its data is not what it was";
            }
        }
        if (unanswered_ > 0 && now_ - waiting_since_ > patience_) {
            return "it does not answer";
        }
        return std::string(backlog() > max_valkey_backlog ? "it does not keep up"
                                                          : connection_->failure());
    }

    bool take_answer(const redisReply& reply, std::vector<StoreEvent>& events) {
        --unanswered_;
        waiting_since_ = now_;
        if (is_loaded_ || unanswered_ > 0) {
            return true;
        }
        if (reply.type != REDIS_REPLY_ARRAY || reply.elements != 3) {
            return false;
        }
        is_loaded_ = true;
        std::string_view number = text_of(reply.element[0]);
        last_change_ = take_number(number);
        events.push_back({.kind = StoreEvent::Kind::Loaded,
                          .instance = instance_,
                          .data = to_bytes(text_of(reply.element[1]))});
        return std::ranges::all_of(
            std::span(reply.element[2]->element, reply.element[2]->elements),
            [&](const redisReply* entry) { return take_entry(text_of(entry), events); });
    }

    bool take_push(const redisReply& push, std::vector<StoreEvent>& events) {
        // What is published before the load is part of it.
        if (!is_loaded_ || push.elements != 3 || text_of(push.element[0]) != "message") {
            return true;
        }
        if (text_of(push.element[1]) == changes_key) {
            return take_entry(text_of(push.element[2]), events);
        }
        events.push_back(
            {.kind = StoreEvent::Kind::Mail, .data = to_bytes(text_of(push.element[2]))});
        return true;
    }

    bool take_entry(std::string_view entry, std::vector<StoreEvent>& events) {
        if (take_number(entry) != ++last_change_) {
            return false;
        }
        const std::uint64_t time_ms = take_number(entry);
        events.push_back({.time_ms = time_ms, .data = to_bytes(entry)});
        return true;
    }

    ValkeyAddress address_;
    double patience_;
    std::optional<ValkeyConnection> connection_;
    bool is_loaded_ = false;
    std::uint64_t instance_ = 0;
    std::uint64_t last_change_ = 0;
    std::size_t unanswered_ = 0;
    double waiting_since_ = 0;
    double next_attempt_ = 0;
    double now_ = 0;
};

} // namespace

std::unique_ptr<Store> make_valkey_store(std::string_view address, double patience) {
    return std::make_unique<ValkeyStore>(parse_valkey_address(address), patience);
}

} // namespace karat::serve
