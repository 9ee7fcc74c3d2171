#include "providers/gpu/gl/timer.hpp"

#include <utility>

namespace karat::gl {

void Timer::begin_frame() {
    if (open_frame()) {
        slots_[slot()].used = 0;
    }
}

void Timer::begin_copy() {
    if (is_timing() && !is_running_) {
        start_query();
    }
}

void Timer::begin_pass(std::string_view label) {
    stop_query();
    if (add_pass(label)) {
        start_query();
    }
}

void Timer::end_frame() {
    stop_query();
    close_frame();
}

bool Timer::has_finished(std::size_t slot) {
    // Queries finish in order.
    const auto& [queries, used] = slots_[slot];
    return ask(queries[used - 1], GL_QUERY_RESULT_AVAILABLE) != GL_FALSE;
}

std::optional<double> Timer::read(std::size_t slot, std::span<gpu::PassTime> passes) {
    const auto& [queries, used] = slots_[slot];
    const std::size_t first_pass = used - passes.size();
    double total = 0;
    for (std::size_t index = 0; index < used; ++index) {
        const double milliseconds = ask(queries[index], GL_QUERY_RESULT) / 1e6;
        total += milliseconds;
        if (index >= first_pass) {
            passes[index - first_pass].milliseconds = milliseconds;
        }
    }
    const bool clock_jumped = device_->gl.is_es && device_->gl.integer(GL_GPU_DISJOINT_EXT) != 0;
    return clock_jumped ? std::nullopt : std::optional(total);
}

void Timer::start_query() {
    auto& [queries, used] = slots_[slot()];
    if (used == queries.size()) {
        queries.emplace_back(*device_, Kind::Query);
    }
    device_->gl.BeginQuery(GL_TIME_ELAPSED_EXT, queries[used++].name());
    is_running_ = true;
}

void Timer::stop_query() {
    if (std::exchange(is_running_, false)) {
        device_->gl.EndQuery(GL_TIME_ELAPSED_EXT);
    }
}

GLuint Timer::ask(const Object& query, GLenum name) const {
    GLuint value = 0;
    device_->gl.GetQueryObjectuiv(query.name(), name, &value);
    return value;
}

} // namespace karat::gl
