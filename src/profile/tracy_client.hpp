// Tracy's client library. It opens a port as it loads, so no game links it.
#pragma once

#include "profile/zone_table.hpp"

namespace karat::profile {

class TracyClient {
public:
    /// Tracy's TracyCZoneCtx.
    struct Context {
        std::uint32_t id = 0;
        std::int32_t active = 0;
    };

    /// Loads the library for the rest of the process, or throws.
    TracyClient();

    [[nodiscard]] Context begin_zone(const ZoneRecord& zone) const;
    /// On the same thread, latest first.
    void end_zone(Context context) const { end_zone_(context); }
    void end_frame() const { mark_frame_(nullptr); }
    /// `name` is a literal.
    void plot(const char* name, std::uint64_t value) const {
        plot_(name, static_cast<double>(value));
    }

private:
    // From TracyC.h.
    std::uint64_t (*make_location_)(std::uint32_t line, const char* file, std::size_t file_size,
                                    const char* function, std::size_t function_size,
                                    std::uint32_t color) = nullptr;
    Context (*begin_zone_)(std::uint64_t location, std::int32_t active) = nullptr;
    void (*end_zone_)(Context context) = nullptr;
    void (*mark_frame_)(const char* name) = nullptr;
    void (*plot_)(const char* name, double value) = nullptr;
};

} // namespace karat::profile
