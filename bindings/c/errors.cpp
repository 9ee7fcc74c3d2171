#include "c/errors.hpp"

#include "c/results.hpp"

#include <new>
#include <stdexcept>
#include <utility>

namespace karat::c {

namespace {

struct PendingError {
    explicit PendingError(const ErrorInfo& source)
        : error(source), info(error_to_c(source, storage)) {}

    Error error;
    Storage storage;
    karat_ErrorInfo info;
};

std::unique_ptr<PendingError>& pending() {
    thread_local std::unique_ptr<PendingError> error;
    return error;
}

void keep(const ErrorInfo& info) {
    if (!pending()) {
        pending() = std::make_unique<PendingError>(info);
    }
}

ErrorInfo current_exception_info() {
    const auto out_of_memory = [] {
        return ErrorInfo{.code = ErrorCode::LimitExceeded, .message = "there is not enough memory"};
    };
    try {
        throw;
    } catch (const Error& error) {
        return error.info();
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    } catch (const std::length_error&) {
        return out_of_memory();
    } catch (const std::exception& error) {
        return {.code = ErrorCode::InvalidState, .message = error.what()};
    } catch (...) {
        return {.code = ErrorCode::Callback, .message = "a callback threw an unknown exception"};
    }
}

} // namespace

void keep_current_exception(const char* function) noexcept {
    ErrorInfo info = current_exception_info();
    // A C program may look at the error long after the call that caused it.
    if (info.context.empty() && info.code != ErrorCode::Callback) {
        info.context = std::string("in ") + function;
    }
    keep(info);
}

void throw_pending_error() {
    if (pending()) [[unlikely]] {
        throw Error(std::exchange(pending(), nullptr)->error);
    }
}

} // namespace karat::c

using karat::c::pending;

const karat_ErrorInfo* karat_last_error() {
    return pending() ? &pending()->info : nullptr;
}

const char* karat_last_error_text() {
    return pending() ? pending()->error.what() : nullptr;
}

void karat_clear_error() {
    pending().reset();
}

int karat_report_error() {
    return karat::report_errors(karat::c::throw_pending_error);
}

void karat_raise(const karat_ErrorInfo* error) {
    karat::c::guard(__func__, [&] {
        karat::c::keep(karat::c::error_from_c(error));
        return true;
    });
}
