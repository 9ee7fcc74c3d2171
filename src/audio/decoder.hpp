// Turns a sound file into samples, a piece at a time.
#pragma once

#include "core/bytes.hpp"
#include <karat/error.hpp>
#include <karat/file_system.hpp>

#include <cstdint>
#include <exception>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat::audio {

constexpr std::int32_t max_file_channels = 64;
constexpr std::int32_t max_file_rate = 768'000;
constexpr std::string_view cut_short = "the sound is damaged or cut short";
constexpr std::string_view format_changes =
    "the file joins sounds of different formats, and only those like the first are played";

/// Frames from `start` up to `end`.
struct Loop {
    std::uint64_t start = 0;
    std::uint64_t end = 0;

    [[nodiscard]] std::uint64_t length() const { return end - start; }
};

/// Where a channel of a file is heard, as far as stereo can tell.
enum class Speaker : std::uint8_t { Left, Right, Centre, Bass, RearLeft, RearRight };

struct FileFormat {
    std::string_view container;
    /// Such as "s16" or "vorbis".
    std::string samples;
    std::int32_t rate = 0;
    std::int32_t channels = 0;
    /// One for each channel. A decoder leaves it empty for the usual order of WAV and FLAC.
    std::vector<Speaker> speakers;
    /// As the file marks it, unchecked. An end of 0 is the sound's end.
    Loop loop;
};

/// A file with a position, which starts after any ID3 tags.
class SoundFile {
public:
    SoundFile(const FileSystem& files, const std::string& path);

    [[nodiscard]] std::uint64_t size() const { return stream_->size() - start_; }
    std::size_t read(std::span<std::byte> bytes);
    /// Up to `count` bytes from `offset`. They last until the next call.
    std::string_view peek(std::uint64_t offset, std::size_t count);
    /// For a C library's callback: a failure reads nothing, and is kept for `rethrow`.
    std::size_t read_quietly(void* bytes, std::size_t count) noexcept;
    void rethrow() const;
    [[nodiscard]] Error error(std::string message, ErrorCode code = ErrorCode::BadFormat) const;
    [[noreturn]] void fail(std::string message, ErrorCode code = ErrorCode::BadFormat) const;

    std::uint64_t position = 0;

private:
    std::unique_ptr<FileStream> stream_;
    std::string name_;
    std::uint64_t start_ = 0;
    /// Bytes from `window_offset_` on, so that small steps back do not seek.
    std::string window_;
    std::uint64_t window_offset_ = 0;
    std::exception_ptr failure_;
};

class Decoder {
public:
    explicit Decoder(SoundFile opened) : file(std::move(opened)) {}
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    virtual ~Decoder() = default;

    /// The frames that the file claims, or else those counted in it. Ask before reading.
    virtual std::uint64_t length() = 0;
    /// Why `length` leaves some of the sound out, if it does. Ask after that.
    virtual std::string_view loss() { return {}; }
    /// Writes up to `frames` interleaved frames, and returns how many. 0 is the end.
    virtual std::size_t read(float* samples, std::size_t frames) = 0;
    virtual void seek(std::uint64_t frame) = 0;

    SoundFile file;
    FileFormat format;
};

/// Chooses by the file's contents, and checks its format.
std::unique_ptr<Decoder> open_decoder(const FileSystem& files, const std::string& path);

std::unique_ptr<Decoder> open_wav(SoundFile file);
std::unique_ptr<Decoder> open_flac(SoundFile file);
std::unique_ptr<Decoder> open_vorbis(SoundFile file);
std::unique_ptr<Decoder> open_mp3(SoundFile file);

std::uint64_t big_endian(std::string_view bytes);

/// Makes any float safe to mix: not NaN, huge or denormal.
float tamed(float sample);

/// Decodes the next frames into mono or stereo, with an array for each side.
class PlanarReader {
public:
    static constexpr std::size_t max_frames = 2048;

    explicit PlanarReader(std::unique_ptr<Decoder> opened);

    /// Returns how many frames it has put in `side`. 0 is the end.
    std::size_t read(std::uint64_t frames);
    [[nodiscard]] std::size_t sides() const { return decoder->format.channels == 1 ? 1 : 2; }
    [[nodiscard]] std::span<const float> side(std::size_t index) const {
        return std::span(planes_).subspan(index * max_frames, frames_);
    }
    /// The same frames, with all of the file's channels.
    [[nodiscard]] std::span<const float> interleaved() const {
        return std::span(interleaved_).first(frames_ * decoder->format.speakers.size());
    }

    std::unique_ptr<Decoder> decoder;

private:
    std::vector<float> interleaved_;
    std::vector<float> planes_;
    std::size_t frames_ = 0;
};

} // namespace karat::audio
