#include "audio/sound.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <cmath>

namespace karat::audio {

namespace {

/// Calls `use` after each piece, and returns how many frames there were, up to `limit`.
template <typename Use>
std::uint64_t read_pieces(PlanarReader& reader, std::uint64_t limit, Use use) {
    std::uint64_t total = 0;
    while (const std::size_t frames = reader.read(limit - total)) {
        total += frames;
        use();
    }
    return total;
}

} // namespace

std::uint64_t SoundData::frame_at(double seconds) const {
    const double frame = std::round(seconds * format.rate);
    return frame < static_cast<double>(frames) ? static_cast<std::uint64_t>(frame) : frames;
}

double SoundData::seconds_at(std::uint64_t frame) const {
    return static_cast<double>(frame) / format.rate;
}

Loop SoundData::fitted(Loop loop) const {
    loop.end = loop.end == 0 ? frames : std::min(loop.end, frames);
    return loop.start < loop.end ? loop : Loop{0, frames};
}

void Levels::add(std::span<const float> samples) {
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
        sum_of_squares += double{sample} * sample;
    }
    count += samples.size();
}

Sound::Sound(std::span<const float> samples, const SoundDef& def) {
    if (def.channels != 1 && def.channels != 2) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a sound is made with 1 or 2 channels, not {}", def.channels));
    }
    if (def.sample_rate < 1 || def.sample_rate > max_file_rate) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the sample rate is {}, but it must be from 1 to {}", def.sample_rate,
                         max_file_rate));
    }
    const auto channels = static_cast<std::size_t>(def.channels);
    if (samples.size() % channels != 0) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} samples do not make pairs of left and right", samples.size()));
    }
    if (samples.size() / channels > max_memory_frames) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("a sound is made with at most {} frames", max_memory_frames));
    }
    SoundData made{.format = {.container = "code",
                              .samples = "f32",
                              .rate = def.sample_rate,
                              .channels = def.channels},
                   .frames = samples.size() / channels};
    for (std::size_t channel = 0; channel < channels; ++channel) {
        std::vector<float>& side = made.sides[channel];
        side.reserve(samples.size() / channels);
        for (std::size_t index = channel; index < samples.size(); index += channels) {
            require_finite(samples[index], "a sample of the sound");
            side.push_back(tamed(samples[index]));
        }
        levels_.add(side);
    }
    data = std::make_shared<const SoundData>(std::move(made));
}

Sound::Sound(LoadContext& context, double stream_threshold, Log& log)
    : files_(&context.files), log_(&log) {
    PlanarReader reader(open_decoder(context.files, context.path()));
    SoundData loaded{.format = reader.decoder->format, .frames = reader.decoder->length()};
    const std::uint64_t claimed = loaded.frames;
    const std::string_view loss = reader.decoder->loss();
    std::uint64_t found = 0;
    if (loaded.seconds_at(claimed) > stream_threshold || claimed > max_memory_frames) {
        loaded.path = context.path();
        found = reader.read(claimed);
    } else {
        found = loaded.frames = read_pieces(reader, claimed, [&] {
            levels_.add(reader.interleaved());
            for (std::size_t index = 0; index < reader.sides(); ++index) {
                const std::span<const float> piece = reader.side(index);
                loaded.sides[index].insert(loaded.sides[index].end(), piece.begin(), piece.end());
            }
        });
        std::ranges::for_each(loaded.sides, &std::vector<float>::shrink_to_fit);
    }
    if (found == 0 && (claimed > 0 || !loss.empty())) {
        context.fail(fmt::format("{}, and none of it can be read", cut_short));
    }
    if (loaded.frames < claimed) {
        warning_ = fmt::format("{}: {}, and has {} of its {} frames", context.file(), cut_short,
                               found, claimed);
    } else if (!loss.empty()) {
        warning_ = fmt::format("{}: {}", context.file(), loss);
    }
    data = std::make_shared<const SoundData>(std::move(loaded));
}

bool Sound::activate(Activation& /*activation*/) {
    if (!warning_.empty()) {
        log_->warning(warning_);
    }
    return true;
}

std::vector<Fact> Sound::describe() const {
    Levels levels = levels_;
    std::uint64_t frames = data->frames;
    if (data->streams()) {
        PlanarReader reader(open_decoder(*files_, data->path));
        frames = read_pieces(reader, frames, [&] { levels.add(reader.interleaved()); });
    }
    const auto count = static_cast<double>(std::max<std::uint64_t>(levels.count, 1));
    return {{"format", std::string(data->format.container)},
            {"samples", data->format.samples},
            {"rate", std::int64_t{data->format.rate}},
            {"channels", std::int64_t{data->format.channels}},
            {"frames", static_cast<std::int64_t>(frames)},
            {"seconds", data->seconds_at(frames)},
            {"peak", double{levels.peak}},
            {"rms", std::sqrt(levels.sum_of_squares / count)},
            {"storage", std::string(data->streams() ? "streamed" : "memory")}};
}

Loader sound_loader(const std::atomic<double>& stream_threshold, Log& log) {
    return {
        .kind = std::string(Sound::kind),
        .suffixes = {".wav", ".wave", ".rf64", ".ogg", ".oga", ".flac", ".mp3"},
        .parse =
            [&](LoadContext& context) {
                return std::make_unique<Sound>(context, stream_threshold.load(), log);
            },
        .fallback = [] { return std::make_unique<Sound>(std::span<const float>(), SoundDef()); }};
}

} // namespace karat::audio
