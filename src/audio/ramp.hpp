#pragma once

#include <algorithm>
#include <cstdint>

namespace karat::audio {

/// A value that moves in straight lines, and never jumps.
class Ramp {
public:
    explicit Ramp(float value = 1) : target_(value) {}

    [[nodiscard]] float value() const { return target_ + travel_.offset() + smoothing_.offset(); }
    [[nodiscard]] float target() const { return target_; }
    [[nodiscard]] std::int64_t frames_left() const { return travel_.frames_left; }
    [[nodiscard]] bool is_at(float value) const {
        return target_ == value && travel_.frames_left == 0 && smoothing_.frames_left == 0;
    }

    /// Takes `frames` to get there. With none, later moves start from the target, as if it had
    /// jumped, and the jump is smoothed over `least` frames on top of them.
    void move(float target, std::int64_t frames, std::int64_t least) {
        if (frames == 0) {
            smoothing_ = Decay::of(value() - target, least);
            travel_ = {};
        } else {
            travel_ = Decay::of(target_ + travel_.offset() - target, std::max(frames, least));
        }
        target_ = target;
    }

    void advance(std::int64_t frames) {
        travel_.frames_left = std::max<std::int64_t>(travel_.frames_left - frames, 0);
        smoothing_.frames_left = std::max<std::int64_t>(smoothing_.frames_left - frames, 0);
    }

private:
    /// A distance from the target that shrinks to nothing.
    struct Decay {
        static Decay of(float distance, std::int64_t frames) {
            return frames > 0 ? Decay{distance / static_cast<float>(frames), frames} : Decay{};
        }
        [[nodiscard]] float offset() const { return slope * static_cast<float>(frames_left); }

        float slope = 0;
        std::int64_t frames_left = 0;
    };

    float target_;
    Decay travel_;
    Decay smoothing_;
};

} // namespace karat::audio
