// How the engine tells a profiler what it is doing. With none, a zone costs one test.
#pragma once

#include <karat/profiler.hpp>

#include <string_view>

namespace karat {

class ZoneSink {
public:
    virtual ~ZoneSink() = default;

    /// Any thread may call these, in pairs. `name` need only last for the call.
    virtual void open_zone(std::string_view name, ZoneKind kind) = 0;
    virtual void close_zone() noexcept = 0;
};

class Zone {
public:
    Zone(ZoneSink* sink, std::string_view name, ZoneKind kind = ZoneKind::Engine) : sink_(sink) {
        if (sink_ != nullptr) [[unlikely]] {
            sink_->open_zone(name, kind);
        }
    }
    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;
    ~Zone() {
        if (sink_ != nullptr) [[unlikely]] {
            sink_->close_zone();
        }
    }

private:
    ZoneSink* sink_;
};

} // namespace karat
