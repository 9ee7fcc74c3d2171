// A connection to Valkey on which no call waits, except to look up a host's name.
#pragma once

#include "transport/address.hpp"

#include <hiredis/hiredis.h>

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace karat::serve {

class ValkeyConnection {
public:
    struct Free {
        void operator()(redisContext* context) const { redisFree(context); }
        void operator()(redisReply* reply) const { freeReplyObject(reply); }
    };
    using Reply = std::unique_ptr<redisReply, Free>;

    explicit ValkeyConnection(const network::Address& address);

    void send(std::initializer_list<std::string_view> command);
    void flush();
    /// A bounded share of the replies and pushes that have come.
    std::vector<Reply> receive();

    /// Empty until it has failed, after which calls do nothing.
    [[nodiscard]] std::string_view failure() const;
    [[nodiscard]] std::size_t backlog() const;

private:
    std::unique_ptr<redisContext, Free> context_;
};

} // namespace karat::serve
