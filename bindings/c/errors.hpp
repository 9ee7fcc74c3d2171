// No exception crosses the C ABI: each becomes its thread's pending error.
#pragma once

#include <karat.h>
#include <karat/error.hpp>

#include <memory>

namespace karat::c {

class Storage;

/// Makes the exception that is being handled this thread's error, unless it has one.
void keep_current_exception(const char* function) noexcept;
/// Throws and clears this thread's error, if it has one.
void throw_pending_error();

// These two are generated.
ErrorInfo error_from_c(const karat_ErrorInfo* error);
karat_ErrorInfo error_to_c(const ErrorInfo& error, Storage& storage);

/// Runs the body of a C function. If that throws, the result is zero.
template <typename Body>
auto guard(const char* function, Body body) noexcept -> decltype(body()) {
    try {
        return body();
    } catch (...) {
        keep_current_exception(function);
        return {};
    }
}

/// Owns a C callback's `user` pointer.
template <typename Callback>
class CallbackOwner {
public:
    explicit CallbackOwner(Callback callback) : callback_(callback) {}
    CallbackOwner(const CallbackOwner&) = delete;
    CallbackOwner& operator=(const CallbackOwner&) = delete;
    ~CallbackOwner() {
        if (callback_.release != nullptr) {
            callback_.release(callback_.user);
        }
    }

    template <typename... Arguments>
    void invoke(Arguments... arguments) const {
        callback_.call(callback_.user, arguments...);
        throw_pending_error();
    }

private:
    Callback callback_;
};

template <typename Callback>
auto own_callback(Callback callback) {
    return std::make_shared<const CallbackOwner<Callback>>(callback);
}

} // namespace karat::c
