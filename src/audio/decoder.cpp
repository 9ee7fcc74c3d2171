#include "audio/decoder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <ranges>

namespace karat::audio {

namespace {

constexpr std::size_t least_window = 8192;

/// The length of the ID3v2 tag that these ten bytes start, or 0.
std::uint64_t id3_length(std::string_view header) {
    if (header.size() < 10 || !header.starts_with("ID3")) {
        return 0;
    }
    std::uint64_t length = 0;
    for (const unsigned char digit : header.substr(6, 4)) {
        length = (length << 7U) | (digit & 0x7FU);
    }
    const bool has_footer = (static_cast<unsigned char>(header[5]) & 0x10U) != 0;
    return length + (has_footer ? 20 : 10);
}

std::vector<Speaker> usual_speakers(std::int32_t channels) {
    using enum Speaker;
    std::vector speakers{Left, Right, Centre, Bass, RearLeft, RearRight, RearLeft, RearRight};
    if (channels == 4) {
        speakers = {Left, Right, RearLeft, RearRight};
    } else if (channels == 5) {
        speakers = {Left, Right, Centre, RearLeft, RearRight};
    } else if (channels == 7) {
        speakers = {Left, Right, Centre, Bass, Centre, RearLeft, RearRight};
    }
    return speakers;
}

/// How much of a speaker each side gets, as in ITU-R BS.775.
std::array<float, 2> downmix_weights(Speaker speaker) {
    constexpr float half_power = std::numbers::sqrt2_v<float> / 2;
    constexpr std::array<std::array<float, 2>, 6> weights{
        {{1, 0}, {0, 1}, {half_power, half_power}, {0, 0}, {half_power, 0}, {0, half_power}}};
    return weights[static_cast<std::size_t>(speaker)];
}

std::unique_ptr<Decoder> open_by_contents(SoundFile file) {
    const std::string_view magic = file.peek(0, 4);
    if (magic == "RIFF" || magic == "RIFX" || magic == "RF64" || magic == "BW64") {
        return open_wav(std::move(file));
    }
    if (magic == "fLaC") {
        return open_flac(std::move(file));
    }
    if (magic == "OggS") {
        return open_vorbis(std::move(file));
    }
    // MP3 has no signature, so it is whatever is left.
    return open_mp3(std::move(file));
}

} // namespace

std::uint64_t big_endian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (const unsigned char byte : bytes) {
        value = (value << 8U) | byte;
    }
    return value;
}

float tamed(float sample) {
    constexpr float loudest = 1000;
    return std::abs(sample) > 1e-15F ? std::clamp(sample, -loudest, loudest) : 0;
}

SoundFile::SoundFile(const FileSystem& files, const std::string& path)
    : stream_(files.open(path)), name_(files.locate(path).name) {
    while (const std::uint64_t tag = id3_length(peek(0, 10))) {
        start_ += std::min(tag, size());
    }
}

std::string_view SoundFile::peek(std::uint64_t offset, std::size_t count) {
    if (offset >= size()) {
        return {};
    }
    count = static_cast<std::size_t>(std::min<std::uint64_t>(count, size() - offset));
    offset += start_;
    const std::uint64_t window_end = window_offset_ + window_.size();
    if (offset < window_offset_ || offset + count > window_end) {
        const bool overlaps = offset >= window_offset_ && offset < window_end;
        const auto kept = static_cast<std::size_t>(overlaps ? window_end - offset : 0);
        window_.erase(0, window_.size() - kept);
        window_.resize(std::max(count, least_window));
        window_offset_ = offset;
        const auto rest = std::as_writable_bytes(std::span(window_).subspan(kept));
        window_.resize(kept + stream_->read(offset + kept, rest));
    }
    return std::string_view(window_).substr(static_cast<std::size_t>(offset - window_offset_),
                                            count);
}

std::size_t SoundFile::read(std::span<std::byte> bytes) {
    const std::string_view found = peek(position, bytes.size());
    std::ranges::copy(std::as_bytes(std::span(found)), bytes.begin());
    position += found.size();
    return found.size();
}

std::size_t SoundFile::read_quietly(void* bytes, std::size_t count) noexcept {
    try {
        return failure_ ? 0 : read({static_cast<std::byte*>(bytes), count});
    } catch (...) {
        failure_ = std::current_exception();
        return 0;
    }
}

void SoundFile::rethrow() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

Error SoundFile::error(std::string message, ErrorCode code) const {
    return Error({.code = code, .message = std::move(message), .file = name_});
}

void SoundFile::fail(std::string message, ErrorCode code) const {
    rethrow();
    throw error(std::move(message), code);
}

std::unique_ptr<Decoder> open_decoder(const FileSystem& files, const std::string& path) {
    std::unique_ptr<Decoder> decoder = open_by_contents(SoundFile(files, path));
    FileFormat& format = decoder->format;
    if (format.channels < 1 || format.channels > max_file_channels) {
        decoder->file.fail(fmt::format("the sound has {} channels, and it must have from 1 to {}",
                                       format.channels, max_file_channels),
                           ErrorCode::LimitExceeded);
    }
    if (format.rate < 1 || format.rate > max_file_rate) {
        decoder->file.fail(fmt::format("the sample rate is {}, and it must be from 1 to {}",
                                       format.rate, max_file_rate),
                           ErrorCode::LimitExceeded);
    }
    if (format.speakers.empty() || format.channels <= 2) {
        format.speakers = usual_speakers(format.channels);
    }
    format.speakers.resize(static_cast<std::size_t>(format.channels), Speaker::Centre);
    return decoder;
}

PlanarReader::PlanarReader(std::unique_ptr<Decoder> opened)
    : decoder(std::move(opened)), interleaved_(max_frames * decoder->format.speakers.size()),
      planes_(max_frames * sides()) {}

std::size_t PlanarReader::read(std::uint64_t frames) {
    const std::vector<Speaker>& speakers = decoder->format.speakers;
    const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(frames, max_frames));
    frames_ = wanted > 0 ? decoder->read(interleaved_.data(), wanted) : 0;
    for (float& sample : std::span(interleaved_).first(frames_ * speakers.size())) {
        sample = tamed(sample);
    }
    for (std::size_t index = 0; index < sides(); ++index) {
        const std::span plane = std::span(planes_).subspan(index * max_frames, frames_);
        std::ranges::fill(plane, 0.0F);
        for (std::size_t channel = 0; channel < speakers.size(); ++channel) {
            const float weight = downmix_weights(speakers[channel])[index];
            for (std::size_t frame = 0; frame < frames_ && weight > 0; ++frame) {
                plane[frame] += weight * interleaved_[(frame * speakers.size()) + channel];
            }
        }
    }
    return frames_;
}

} // namespace karat::audio
