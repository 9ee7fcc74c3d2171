// Takes the engine's callbacks to the JavaScript thread that made them.
#pragma once

#include <karat.h>
#include <node_api.h>

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace karat::node {

/// The closures of one JavaScript thread: the main one, or a worker.
class Closures : public std::enable_shared_from_this<Closures> {
public:
    /// The references are to the SDK's functions that run and forget a closure.
    Closures(napi_env env, napi_ref invoke, napi_ref release)
        : env_(env), invoke_(invoke), release_(release) {}

    /// A number that no other closure in the process has.
    std::uint32_t add(bool is_log_listener);
    /// Hands over what other threads have left. Returns false if a listener failed.
    bool deliver();
    /// For when JavaScript can no longer run.
    void disconnect() { env_ = nullptr; }

    // Any thread may call these.
    void invoke(std::uint32_t closure, bool is_log_listener, const void* frame);
    void release(std::uint32_t closure);

private:
    /// A message for a log listener, or else the news that a closure was released.
    struct Letter {
        std::uint32_t closure = 0;
        karat_LogLevel level{};
        std::optional<std::string> message;
    };

    [[nodiscard]] bool is_own_thread() const { return std::this_thread::get_id() == thread_; }
    void post(Letter letter);
    std::optional<Letter> take_letter();
    bool has_letters();
    bool call(napi_ref function, std::uint32_t closure, const void* frame) const;

    napi_env env_;
    napi_ref invoke_;
    napi_ref release_;
    std::thread::id thread_ = std::this_thread::get_id();
    std::mutex mutex_;
    std::deque<Letter> letters_;
};

} // namespace karat::node
