#include <karat/log.hpp>

#include "core/fail.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <atomic>
#include <mutex>
#include <string>
#include <utility>

namespace karat {

namespace {

spdlog::level::level_enum to_spdlog(LogLevel level) {
    // The two enums agree from Trace to Error, and nothing is written at Off.
    return static_cast<spdlog::level::level_enum>(level);
}

} // namespace

struct Log::Impl {
    // Not in spdlog's registry, which is global: each game has its own logs.
    spdlog::logger console;
    std::atomic<LogLevel> level{LogLevel::Info};
    std::recursive_mutex mutex;
    std::shared_ptr<const LogListener> listener;
    LogListener observer;

    explicit Impl(std::string_view name)
        : console(std::string(name), std::make_shared<spdlog::sinks::stderr_color_sink_mt>()) {
        console.set_pattern("%T.%e %n %^%l%$: %v");
        console.set_level(spdlog::level::trace);
    }
};

Log::Log(std::string_view name, LogLevel level) : impl_(std::make_unique<Impl>(name)) {
    set_level(level);
}

Log::~Log() = default;

void Log::write(LogLevel level, std::string_view message) {
    require_enum(level, LogLevel::Error, "level for a log message");
    if (level < impl_->level) {
        return;
    }
    const std::scoped_lock lock(impl_->mutex);
    if (impl_->observer) {
        impl_->observer(level, message);
    }
    if (impl_->listener) {
        // Held here, because the listener may replace itself.
        const std::shared_ptr<const LogListener> listener = impl_->listener;
        (*listener)(level, message);
    } else {
        impl_->console.log(to_spdlog(level), message);
    }
}

LogLevel Log::level() const {
    return impl_->level;
}

void Log::set_level(LogLevel level) {
    require_enum(level, LogLevel::Off, "log level");
    impl_->level = level;
}

void Log::set_listener(LogListener listener) {
    const std::scoped_lock lock(impl_->mutex);
    impl_->listener = listener ? std::make_shared<LogListener>(std::move(listener)) : nullptr;
}

void Log::set_observer(LogListener observer) {
    const std::scoped_lock lock(impl_->mutex);
    impl_->observer = std::move(observer);
}

} // namespace karat
