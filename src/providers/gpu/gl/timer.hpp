// Times frames with queries of elapsed time, the only kind that browsers have. They cannot nest,
// so a frame's time is the sum of its copies' and its passes'.
#pragma once

#include "providers/gpu/common/frame_timer.hpp"
#include "providers/gpu/gl/device.hpp"

namespace karat::gl {

class Timer final : public gpu::FrameTimer {
public:
    explicit Timer(Device& device) : device_(&device) {}

    void begin_frame();
    void begin_copy();
    /// The pass lasts until the next one, or the end of the frame.
    void begin_pass(std::string_view label);
    void end_frame();

private:
    struct Slot {
        /// One for any copies, and then one for each pass. They are made as needed, and kept.
        std::vector<Object> queries;
        std::size_t used = 0;
    };

    bool has_finished(std::size_t slot) override;
    std::optional<double> read(std::size_t slot, std::span<gpu::PassTime> passes) override;

    void start_query();
    void stop_query();
    [[nodiscard]] GLuint ask(const Object& query, GLenum name) const;

    Device* device_;
    std::array<Slot, slot_count> slots_;
    bool is_running_ = false;
};

} // namespace karat::gl
