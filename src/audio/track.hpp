// The mixer's side of a voice: a route through one sound, and the controls that shape it.
#pragma once

#include "audio/ramp.hpp"
#include "audio/resampler.hpp"
#include "audio/stream.hpp"

namespace karat::audio {

/// The frames that are mixed with one reading of the controls.
constexpr std::size_t block_frames = 128;
/// The most frames of a sound that one frame of the mix passes over.
constexpr std::size_t max_step = 32;

enum class Control : std::uint8_t {
    Volume,
    Pitch,
    Pan,
    /// From 0 to 1, along a curve that keeps a crossfade's power steady.
    Fade,
    /// At 0 the track is paused.
    Running,
    /// From 0 to 1. A track ends when this has fallen to 0.
    Presence,
    PlaceGain,
    PlacePan,
    /// At 1, both sides of a stereo sound are mixed together before it is panned.
    Mono,
};

struct Controls {
    Ramp& operator[](Control control) { return ramps[static_cast<std::size_t>(control)]; }
    const Ramp& operator[](Control control) const {
        return ramps[static_cast<std::size_t>(control)];
    }

    /// As `Ramp::move`, but the end of a fade to silence is never put off.
    void move(Control control, float target, std::int64_t frames, std::int64_t least);

    std::array<Ramp, 9> ramps{Ramp(1), Ramp(1), Ramp(0), Ramp(1), Ramp(1),
                              Ramp(1), Ramp(1), Ramp(0), Ramp(0)};
    /// Frames of the mix until it starts.
    std::int64_t delay = 0;
};

/// What the tracks of one block share.
struct Block {
    /// The resampler's history, the frames that a block can pass, and those of its rounding up.
    static constexpr std::size_t input_frames =
        (2 * Resampler::reach) + ((block_frames + 4) * max_step);

    std::int32_t rate = 0;
    std::size_t frames = 0;
    /// Without it, tracks only move on.
    bool is_heard = true;
    Resampler resampler;
    std::array<std::array<float, input_frames>, 2> input{};
    // Each has room for four frames more, which are written and not used.
    std::array<std::array<float, block_frames + 4>, 2> resampled{};
    std::array<std::array<float, block_frames + 4>, 2> mix{};
};

/// A channel's gain at both ends of a block.
struct ChannelGain {
    float start = 1;
    float end = 1;
    bool is_paused = false;
};

/// The game's thread owns it, and sets it up. From when it is started until it is `finished`, the
/// game's thread reads only its atomics and what it set up.
class Track {
public:
    /// Carries on from where another track is, whose `played` was `seen` when this one's route was
    /// chosen. With no `seen`, it takes only the controls.
    void take_over(const Track& earlier, std::optional<std::uint64_t> seen);
    /// Adds a block to the mix. Returns false when the track is over.
    bool mix(Block& block, ChannelGain gain);

    const SoundData* sound = nullptr;
    Stream* stream = nullptr;
    Route route;
    AudioChannel channel = AudioChannel::Effects;
    Controls controls;
    /// Whether its last block ended paused, or with its channel silent.
    bool is_hushed = false;

    /// Frames of the route that have been heard.
    std::atomic<std::uint64_t> played = 0;
    std::atomic<std::uint32_t> underruns = 0;
    std::atomic<bool> finished = false;
    /// In the mixer's list.
    Track* next = nullptr;

private:
    /// For each speaker from its own side of the sound, and then from the other side.
    using Gains = std::array<float, 4>;

    [[nodiscard]] bool is_stopped(bool is_paused) const;
    [[nodiscard]] Gains gains(float channel_gain) const;
    [[nodiscard]] FixedFrames step(std::int32_t rate) const;
    /// How many frames from the play position on can be fetched.
    [[nodiscard]] std::uint64_t supply() const;
    [[nodiscard]] bool is_past_end(std::uint64_t frame) const;
    [[nodiscard]] std::span<const float> piece(std::size_t side, std::uint64_t first,
                                               std::size_t count) const;
    void fetch(std::size_t side, std::int64_t first, std::span<float> samples) const;
    void render(Block& block, std::size_t offset, FixedFrames stride, Gains from, Gains to) const;

    std::uint32_t fraction_ = 0;
    /// Whether its stream ran low, so that it has faded out.
    bool is_starved_ = false;
};

} // namespace karat::audio
