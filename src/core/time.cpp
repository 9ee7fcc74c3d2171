#include <karat/time.hpp>

#include <chrono>
#include <utility>

namespace karat {

namespace {

std::int64_t now_nanoseconds() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double to_seconds(std::int64_t nanoseconds) {
    return static_cast<double>(nanoseconds) / 1e9;
}

} // namespace

Stopwatch::Stopwatch() : start_nanoseconds_(now_nanoseconds()) {}

double Stopwatch::seconds() const {
    return to_seconds(now_nanoseconds() - start_nanoseconds_);
}

double Stopwatch::milliseconds() const {
    return seconds() * 1000;
}

double Stopwatch::restart() {
    const std::int64_t previous = std::exchange(start_nanoseconds_, now_nanoseconds());
    return to_seconds(start_nanoseconds_ - previous);
}

} // namespace karat
