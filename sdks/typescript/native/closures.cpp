#include "closures.hpp"

#include "frames/frames.h"

#include <array>
#include <unordered_map>
#include <utility>

namespace karat::node {

namespace {

struct LogFrame {
    karat_LogLevel level;
    karat_TextView message;
};

struct Closure {
    std::shared_ptr<Closures> owner;
    bool is_log_listener = false;
};

struct ClosureTable {
    std::mutex mutex;
    std::unordered_map<std::uint32_t, Closure> closures;
    std::uint32_t last = 0;
};

ClosureTable& closure_table() {
    // Never destroyed, since the engine's threads may log while the process exits.
    static auto* const table = new ClosureTable();
    return *table;
}

Closure find_closure(std::uint32_t closure) {
    const std::scoped_lock lock(closure_table().mutex);
    return closure_table().closures.at(closure);
}

Closure take_closure(std::uint32_t closure) {
    const std::scoped_lock lock(closure_table().mutex);
    return std::move(closure_table().closures.extract(closure).mapped());
}

void fail_callback(const char* message) {
    karat_ErrorInfo error = karat_error_info_default();
    error.code = KARAT_ERROR_CODE_CALLBACK;
    error.message = message;
    karat_raise(&error);
}

} // namespace

std::uint32_t Closures::add(bool is_log_listener) {
    ClosureTable& table = closure_table();
    const std::scoped_lock lock(table.mutex);
    while (table.last == 0 || table.closures.contains(table.last)) {
        ++table.last;
    }
    table.closures[table.last] = {shared_from_this(), is_log_listener};
    return table.last++;
}

bool Closures::deliver() {
    while (const std::optional<Letter> letter = take_letter()) {
        if (!letter->message) {
            call(release_, letter->closure, nullptr);
            continue;
        }
        const LogFrame frame{letter->level, {letter->message->data(), letter->message->size()}};
        invoke(letter->closure, true, &frame);
        if (karat_last_error() != nullptr) {
            return false;
        }
    }
    return true;
}

void Closures::invoke(std::uint32_t closure, bool is_log_listener, const void* frame) {
    if (is_own_thread()) {
        if (!call(invoke_, closure, frame)) {
            fail_callback("JavaScript could not run a callback");
        }
    } else if (is_log_listener) {
        const auto& [level, message] = *static_cast<const LogFrame*>(frame);
        post({closure, level, std::string(message.data, message.count)});
    } else {
        fail_callback("a JavaScript callback can run only on the thread that made it");
    }
}

void Closures::release(std::uint32_t closure) {
    // A listener must first get the messages that wait for it.
    if (is_own_thread() && !has_letters()) {
        call(release_, closure, nullptr);
    } else {
        post({.closure = closure});
    }
}

void Closures::post(Letter letter) {
    const std::scoped_lock lock(mutex_);
    letters_.push_back(std::move(letter));
}

std::optional<Closures::Letter> Closures::take_letter() {
    const std::scoped_lock lock(mutex_);
    if (letters_.empty()) {
        return std::nullopt;
    }
    Letter letter = std::move(letters_.front());
    letters_.pop_front();
    return letter;
}

bool Closures::has_letters() {
    const std::scoped_lock lock(mutex_);
    return !letters_.empty();
}

bool Closures::call(napi_ref function, std::uint32_t closure, const void* frame) const {
    napi_handle_scope scope = nullptr;
    if (env_ == nullptr || napi_open_handle_scope(env_, &scope) != napi_ok) {
        return false;
    }
    napi_value callee = nullptr;
    napi_value number = nullptr;
    napi_value address = nullptr;
    napi_get_reference_value(env_, function, &callee);
    napi_create_uint32(env_, closure, &number);
    napi_create_int64(env_, reinterpret_cast<std::intptr_t>(frame), &address);
    const std::array arguments{number, address};
    const napi_status status =
        napi_call_function(env_, callee, callee, arguments.size(), arguments.data(), nullptr);
    napi_close_handle_scope(env_, scope);
    return status == napi_ok;
}

} // namespace karat::node

void karat_frames_invoke(uint32_t closure, const void* frame) {
    const auto [owner, is_log_listener] = karat::node::find_closure(closure);
    owner->invoke(closure, is_log_listener, frame);
}

void karat_frames_release(uint32_t closure) {
    karat::node::take_closure(closure).owner->release(closure);
}
