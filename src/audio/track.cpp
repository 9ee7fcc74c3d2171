#include "audio/track.hpp"

#include "render/lanes.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace karat::audio {

namespace {

constexpr auto relaxed = std::memory_order_relaxed;

/// Adds samples to the mix with a gain that goes from `from` to `to`. It rounds up to four frames.
void add_ramped(const float* samples, float* mix, std::size_t count, float from, float to) {
    const float slope = (to - from) / static_cast<float>(count);
    lanes::Floats gain = lanes::splat(from) + (lanes::Floats{0, 1, 2, 3} * slope);
    for (std::size_t frame = 0; frame < count; frame += 4) {
        lanes::store(mix + frame, lanes::load(mix + frame) + (gain * lanes::load(samples + frame)));
        gain += 4 * slope;
    }
}

} // namespace

void Controls::move(Control control, float target, std::int64_t frames, std::int64_t least) {
    Ramp& ramp = (*this)[control];
    const bool is_stopped_again = control == Control::Fade && target == 0 && ramp.target() == 0;
    if (!is_stopped_again || std::max(frames, least) < ramp.frames_left()) {
        ramp.move(target, frames, least);
    }
}

void Track::take_over(const Track& earlier, std::optional<std::uint64_t> seen) {
    controls = earlier.controls;
    if (seen) {
        played.store(earlier.played.load(relaxed) - *seen, relaxed);
        fraction_ = earlier.fraction_;
    } else if (controls[Control::Running].target() == 0) {
        // The earlier track fades into the pause, and nothing is heard of the new position.
        controls[Control::Running] = Ramp(0);
    }
}

bool Track::is_stopped(bool is_paused) const {
    // Nothing is heard of one that is paused or yet to start, so it need not fade.
    const bool is_silent = is_paused || controls.delay > 0;
    const auto has_fallen = [&](const Ramp& ramp) {
        return is_silent ? ramp.target() == 0 : ramp.is_at(0);
    };
    return has_fallen(controls[Control::Fade]) || has_fallen(controls[Control::Presence]);
}

Track::Gains Track::gains(float channel_gain) const {
    const float fade = controls[Control::Fade].value();
    const float curve = fade < 1 ? static_cast<float>(math::sin(fade * math::pi / 2)) : 1;
    const float gain = channel_gain * curve * controls[Control::Volume].value() *
                       controls[Control::Running].value() * controls[Control::Presence].value() *
                       controls[Control::PlaceGain].value();
    // The far speaker loses power in step with the pan, so the centre leaves a sound as it is.
    const float pan = controls[Control::Pan].value() + controls[Control::PlacePan].value();
    const float left = gain * std::sqrt(std::clamp(1 - pan, 0.0F, 1.0F));
    const float right = gain * std::sqrt(std::clamp(1 + pan, 0.0F, 1.0F));
    const float other = sound->side_count() == 2 ? controls[Control::Mono].value() / 2 : 0;
    return {left * (1 - other), right * (1 - other), left * other, right * other};
}

FixedFrames Track::step(std::int32_t rate) const {
    const double speed = double{controls[Control::Pitch].value()} * sound->format.rate / rate;
    return static_cast<FixedFrames>(std::clamp<double>(speed, 0x1p-32, max_step) * one_frame);
}

std::uint64_t Track::supply() const {
    if (stream == nullptr || stream->complete()) {
        return UINT64_MAX;
    }
    const std::uint64_t written = stream->written();
    return written - std::min(written, played.load(relaxed));
}

bool Track::is_past_end(std::uint64_t frame) const {
    if (stream != nullptr) {
        return stream->complete() && frame >= stream->written();
    }
    return !route.loop && route.start + frame >= sound->frames;
}

std::span<const float> Track::piece(std::size_t side, std::uint64_t first,
                                    std::size_t count) const {
    const auto up_to = [&](std::uint64_t from, std::uint64_t end) {
        return static_cast<std::size_t>(std::min<std::uint64_t>(count, end - std::min(from, end)));
    };
    if (stream != nullptr) {
        return stream->frames(side, first, up_to(first, stream->written()));
    }
    const std::uint64_t frame = std::min(route.frame_after(first), sound->frames);
    return std::span(sound->sides[side])
        .subspan(static_cast<std::size_t>(frame),
                 up_to(frame, route.loop ? route.loop->end : sound->frames));
}

/// Copies frames of the route. Before and after it there is silence.
void Track::fetch(std::size_t side, std::int64_t first, std::span<float> samples) const {
    auto done = static_cast<std::size_t>(std::max<std::int64_t>(-first, 0));
    std::ranges::fill(samples.first(done), 0.0F);
    while (done < samples.size()) {
        const std::span<const float> next_piece =
            piece(side, static_cast<std::uint64_t>(first) + done, samples.size() - done);
        if (next_piece.empty()) {
            break;
        }
        std::ranges::copy(next_piece, &samples[done]);
        done += next_piece.size();
    }
    std::ranges::fill(samples.subspan(done), 0.0F);
}

void Track::render(Block& block, std::size_t offset, FixedFrames stride, Gains from,
                   Gains to) const {
    const std::size_t count = block.frames - offset;
    const bool is_exact = stride == one_frame && fraction_ == 0;
    const std::size_t margin = is_exact ? 0 : Resampler::reach;
    const std::size_t length =
        static_cast<std::size_t>((fraction_ + (stride * (count + 3))) / one_frame) + (2 * margin);
    const std::uint64_t position = played.load(relaxed);

    std::array<const float*, 2> samples{};
    for (std::size_t side = 0; side < sound->side_count(); ++side) {
        // The frames are used where they lie, unless they cross an end of the sound, loop or ring.
        std::span<const float> frames;
        if (position >= margin) {
            frames = piece(side, position - margin, length);
        }
        if (frames.size() < length) {
            frames = std::span(block.input[side]).first(length);
            fetch(side, static_cast<std::int64_t>(position - margin),
                  std::span(block.input[side]).first(length));
        }
        samples[side] = frames.data() + margin;
    }
    const bool is_stereo = sound->side_count() == 2;
    if (!is_exact) {
        block.resampler.run(samples, fraction_, stride,
                            {block.resampled[0].data(), block.resampled[1].data()}, count);
        samples = {block.resampled[0].data(), block.resampled[1].data()};
    }
    for (std::size_t side = 0; side < 2; ++side) {
        add_ramped(samples[is_stereo ? side : 0], &block.mix[side][offset], count, from[side],
                   to[side]);
        if (is_stereo && (from[2 + side] != 0 || to[2 + side] != 0)) {
            add_ramped(samples[1 - side], &block.mix[side][offset], count, from[2 + side],
                       to[2 + side]);
        }
    }
}

bool Track::mix(Block& block, ChannelGain gain) {
    const bool is_paused = gain.is_paused || controls[Control::Running].is_at(0);
    if (is_stopped(is_paused)) {
        return false;
    }
    is_hushed = is_paused;
    if (is_paused) {
        return true;
    }
    const auto offset =
        static_cast<std::size_t>(std::min(controls.delay, static_cast<std::int64_t>(block.frames)));
    controls.delay -= static_cast<std::int64_t>(offset);
    const std::size_t count = block.frames - offset;
    if (count == 0) {
        controls[Control::Running] = Ramp(controls[Control::Running].target());
        return true;
    }

    if (stream != nullptr) {
        stream->release(std::max<std::uint64_t>(played.load(relaxed), Resampler::reach) -
                        Resampler::reach);
    }
    const FixedFrames stride = step(block.rate);
    const std::uint64_t needed = (stride * block_frames / one_frame) + Resampler::reach + 1;
    const std::uint64_t available = supply();
    // A stream that is about to run dry fades out while it still can, and waits.
    const bool was_starved = std::exchange(is_starved_, available < 2 * needed);
    if (is_starved_ && !was_starved) {
        underruns.fetch_add(1, relaxed);
    }
    const Gains from = gains(was_starved ? 0 : gain.start);
    for (Ramp& ramp : controls.ramps) {
        ramp.advance(static_cast<std::int64_t>(count));
    }
    is_hushed = gain.end == 0 || controls[Control::Running].is_at(0);
    if (is_starved_ && was_starved) {
        return true;
    }
    const Gains to = gains(is_starved_ ? 0 : gain.end);
    if (block.is_heard && (from != Gains{} || to != Gains{})) {
        render(block, offset, stride, from, to);
    }

    const FixedFrames reached = fraction_ + (stride * count);
    const std::uint64_t position = played.load(relaxed) + (reached / one_frame);
    fraction_ = static_cast<std::uint32_t>(reached);
    played.store(position, relaxed);
    return !is_past_end(position) && !is_stopped(false);
}

} // namespace karat::audio
