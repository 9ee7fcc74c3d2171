// What every benchmark program shares. `PROGRAM SCENE SUBJECT` prints one line of JSON.
#pragma once

#include <karat/time.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <vector>

namespace karat::bench {

inline double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// The median time of one call, in milliseconds.
template <typename Function>
double median_ms(int repetitions, Function function) {
    std::vector<double> times;
    for (int i = 0; i < repetitions; ++i) {
        const Stopwatch stopwatch;
        function();
        times.push_back(stopwatch.milliseconds());
    }
    return median(std::move(times));
}

/// Every subject of a scene must give the same `checksum`.
inline void print_result(double ms, std::string_view checksum) {
    fmt::print("{{\"ms\": {}, \"checksum\": \"{}\"}}\n", ms, checksum);
}

} // namespace karat::bench
