#include "serve/valkey_connection.hpp"

namespace karat::serve {

namespace {

constexpr int most_reads_at_once = 512; // Of 16 KiB each.

} // namespace

ValkeyConnection::ValkeyConnection(const network::Address& address)
    : context_(redisConnectNonBlock(address.host.c_str(), address.port)) {}

void ValkeyConnection::send(std::initializer_list<std::string_view> command) {
    if (!failure().empty()) {
        return;
    }
    std::vector<const char*> words;
    std::vector<std::size_t> sizes;
    for (const std::string_view word : command) {
        words.push_back(word.data()); // NOLINT(bugprone-suspicious-stringview-data-usage)
        sizes.push_back(word.size());
    }
    redisAppendCommandArgv(context_.get(), static_cast<int>(words.size()), words.data(),
                           sizes.data());
}

void ValkeyConnection::flush() {
    if (failure().empty()) {
        redisBufferWrite(context_.get(), nullptr);
    }
}

std::vector<ValkeyConnection::Reply> ValkeyConnection::receive() {
    std::vector<Reply> replies;
    for (int reads = 0; reads < most_reads_at_once && failure().empty(); ++reads) {
        const redisReader& reader = *context_->reader;
        const std::size_t unread = reader.len - reader.pos;
        if (redisBufferRead(context_.get()) != REDIS_OK || reader.len - reader.pos == unread) {
            break;
        }
        void* reply = nullptr;
        while (redisGetReplyFromReader(context_.get(), &reply) == REDIS_OK && reply != nullptr) {
            replies.emplace_back(static_cast<redisReply*>(reply));
        }
    }
    return replies;
}

std::string_view ValkeyConnection::failure() const {
    if (!context_) {
        return "out of memory";
    }
    return context_->err != 0 ? static_cast<const char*>(context_->errstr) : "";
}

std::size_t ValkeyConnection::backlog() const {
    return failure().empty() ? sdslen(context_->obuf) : 0;
}

} // namespace karat::serve
