// The sound asset: samples in memory, or what is needed to stream a file.
#pragma once

#include "assets/loader.hpp"
#include "audio/decoder.hpp"
#include "core/memory_size.hpp"

#include <karat/audio.hpp>
#include <karat/log.hpp>

#include <array>
#include <atomic>

namespace karat::audio {

/// The most frames that are kept in memory for one sound.
constexpr std::uint64_t max_memory_frames = std::uint64_t{1} << 26U;

/// It never changes, and voices keep it after its asset has gone.
struct SoundData {
    FileFormat format;
    std::uint64_t frames = 0;
    /// Left and right. Mono has only the first, and a stream has neither.
    std::array<std::vector<float>, 2> sides;
    /// The file to stream. Empty for a sound in memory.
    std::string path;

    [[nodiscard]] bool streams() const { return !path.empty(); }
    [[nodiscard]] std::size_t side_count() const { return format.channels == 1 ? 1 : 2; }
    /// The frame at a time, and no later than the end.
    [[nodiscard]] std::uint64_t frame_at(double seconds) const;
    [[nodiscard]] double seconds_at(std::uint64_t frame) const;
    /// The part of `loop` that is in the sound, or else the whole sound.
    [[nodiscard]] Loop fitted(Loop loop) const;
};

/// The loudness of all of a sound's channels.
struct Levels {
    void add(std::span<const float> samples);

    float peak = 0;
    double sum_of_squares = 0;
    std::uint64_t count = 0;
};

class Sound final : public AssetData {
public:
    static constexpr std::string_view kind = "sound";

    /// Checks its arguments.
    Sound(std::span<const float> samples, const SoundDef& def);
    Sound(LoadContext& context, double stream_threshold, Log& log);

    bool activate(Activation& activation) override;
    /// It reads all of a streamed file.
    [[nodiscard]] std::vector<Fact> describe() const override;
    [[nodiscard]] std::size_t memory_size() const override {
        return capacity_bytes(data->sides[0], data->sides[1]);
    }

    std::shared_ptr<const SoundData> data;

private:
    Levels levels_;
    const FileSystem* files_ = nullptr;
    Log* log_ = nullptr;
    std::string warning_;
};

/// The references outlive the loader.
Loader sound_loader(const std::atomic<double>& stream_threshold, Log& log);

} // namespace karat::audio
