#include "fuzz/targets/fake_valkey.hpp"

#include "fuzz/targets/input.hpp"
#include "serve/store.hpp"

#include <fmt/format.h>
#include <hiredis/hiredis.h>

#include <utility>

namespace karat::fuzz {

// The linker puts these in place of hiredis's three functions that use the socket.
// NOLINTBEGIN(misc-use-internal-linkage)
redisContext* connect_to_nothing(const char* host, int port) __asm__("__wrap_redisConnectNonBlock");
int read_from_input(redisContext* context) __asm__("__wrap_redisBufferRead");
int write_to_nothing(redisContext* context, int* done) __asm__("__wrap_redisBufferWrite");
// NOLINTEND(misc-use-internal-linkage)

namespace {

std::string_view unread_reply;

/// An array if `kind` is '*', and a push if it is '>'.
std::string reply_of(char kind, std::initializer_list<std::string_view> texts) {
    std::string reply = fmt::format("{}{}\r\n", kind, texts.size());
    for (const std::string_view text : texts) {
        reply += fmt::format("${}\r\n{}\r\n", text.size(), text);
    }
    return reply;
}

} // namespace

redisContext* connect_to_nothing(const char* /*host*/, int /*port*/) {
    redisContext* context = redisConnectFd(REDIS_INVALID_FD);
    // It makes room for as many as are announced.
    context->reader->maxelements = 1000;
    return context;
}

int read_from_input(redisContext* context) {
    const std::string reply(std::exchange(unread_reply, {}));
    return redisReaderFeed(context->reader, reply.data(), reply.size());
}

int write_to_nothing(redisContext* /*context*/, int* /*done*/) {
    return REDIS_OK;
}

bool read_valkey(std::span<const std::string_view> parts) {
    std::unique_ptr<serve::Store> store;
    if (parts.empty() || !attempt([&] { store = serve::make_valkey_store(parts[0], 5); })) {
        return false;
    }
    std::vector<serve::StoreEvent> events;
    double now = 0;
    for (const std::string_view part : parts.subspan(1)) {
        unread_reply = part;
        store->poll(now += 1, events);
        store->append(as_data("change"));
        store->post(2, as_data("mail"));
        store->checkpoint(as_data("state"));
        store->flush();
    }
    return !events.empty() && events.back().kind == serve::StoreEvent::Kind::Mail;
}

std::string valkey_sample() {
    return fmt::format("{0}valkey://ann:secret@127.0.0.1:6379{0}%1\r\n+proto\r\n:3\r\n{1}"
                       "{0}*3\r\n$1\r\n4\r\n$5\r\nstate\r\n{2}{0}:1\r\n{3}{0}{4}",
                       separator, reply_of('>', {"subscribe", "karat:1:changes", "1"}),
                       reply_of('*', {"5 100 a", "6 200 b"}),
                       reply_of('>', {"message", "karat:1:changes", "7 300 c"}),
                       reply_of('>', {"message", "karat:1:mail:1", "mail"}));
}

} // namespace karat::fuzz
