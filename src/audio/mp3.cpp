// MP3. miniaudio decodes each frame. Finding the frames is done here, since its own reader keeps
// the encoder's delay and padding, which would leave a gap in a loop, and seeks by decoding.
#include "audio/decoder.hpp"

#include <miniaudio_codecs.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace karat::audio {

namespace {

/// How far from the start the first frame may be, in bytes.
constexpr std::uint64_t mp3_search_limit = 65'536;
/// Samples by which every decoder's output is late.
constexpr std::uint64_t mp3_decoder_delay = 529;
/// A frame can borrow 511 bytes from earlier ones, which at the lowest bit rates are this many.
constexpr std::uint64_t mp3_warm_up_frames = 48;

struct Mp3Header {
    std::int32_t rate = 0;
    std::int32_t channels = 0;
    std::size_t samples = 0;
    std::size_t bytes = 0;

    [[nodiscard]] bool goes_with(const Mp3Header& other) const {
        return rate == other.rate && samples == other.samples;
    }
};

/// Empty unless these four bytes start a Layer III frame with a stated bit rate.
std::optional<Mp3Header> parse_mp3_header(std::string_view bytes) {
    constexpr std::array<std::size_t, 16> mpeg1_kbps{0,   32,  40,  48,  56,  64,  80,  96,
                                                     112, 128, 160, 192, 224, 256, 320, 0};
    constexpr std::array<std::size_t, 16> mpeg2_kbps{0,  8,  16, 24,  32,  40,  48,  56,
                                                     64, 80, 96, 112, 128, 144, 160, 0};
    constexpr std::array<std::size_t, 4> mpeg1_rates{44'100, 48'000, 32'000, 0};
    // By version: 2.5, none, 2 and 1.
    constexpr std::array<std::size_t, 4> rate_divisors{4, 0, 2, 1};

    const auto bits = static_cast<std::uint32_t>(big_endian(bytes));
    const std::size_t divisor = rate_divisors[(bits >> 19U) & 3U];
    const std::size_t kbps = (divisor == 1 ? mpeg1_kbps : mpeg2_kbps)[(bits >> 12U) & 15U];
    const std::size_t full_rate = mpeg1_rates[(bits >> 10U) & 3U];
    if ((bits & 0xFFE6'0000U) != 0xFFE2'0000U || divisor == 0 || kbps == 0 || full_rate == 0) {
        return std::nullopt;
    }
    const std::size_t rate = full_rate / divisor;
    const std::size_t samples = divisor == 1 ? 1152 : 576;
    return Mp3Header{.rate = static_cast<std::int32_t>(rate),
                     .channels = ((bits >> 6U) & 3U) == 3 ? 1 : 2,
                     .samples = samples,
                     .bytes = (samples * kbps * 125 / rate) + ((bits >> 9U) & 1U)};
}

class Mp3Decoder final : public Decoder {
public:
    explicit Mp3Decoder(SoundFile opened) : Decoder(std::move(opened)) {
        const std::optional<Mp3Header> first = find_run(mp3_search_limit);
        if (!first) {
            file.fail(file.size() == 0 ? "the file holds no sound"
                                       : "it is not a WAV, Ogg Vorbis, FLAC or MP3 sound");
        }
        first_ = *first;
        format = {
            .container = "mp3", .samples = "mp3", .rate = first_.rate, .channels = first_.channels};
        const bool is_tag = read_encoder_tag(std::string(file.peek(file.position, first_.bytes)));
        start_ = file.position + (is_tag ? first_.bytes : 0);
        seek(0);
    }

    std::uint64_t length() override {
        // In files that were joined, the tag describes only the first.
        file.position =
            start_ + stated_bytes_ - std::min<std::uint64_t>(stated_bytes_, first_.bytes);
        if (frame_count_ == 0 || find_run(UINT64_MAX)) {
            file.position = start_;
            frame_count_ = std::max(frame_count_, skip_frames(UINT64_MAX));
        }
        seek(0);
        const std::uint64_t all = frame_count_ * first_.samples;
        return all - std::min(all, leading_ + trailing_);
    }

    std::string_view loss() override { return has_other_format_ ? format_changes : ""; }

    std::size_t read(float* samples, std::size_t frames) override {
        while (used_ >= first_.samples) {
            if (!decode_frame()) {
                return 0;
            }
            used_ -= first_.samples;
        }
        frames = std::min(frames, first_.samples - used_);
        for (const std::size_t end = used_ + frames; used_ < end; ++used_) {
            // A file may change between mono and stereo.
            for (std::size_t channel = 0; std::cmp_less(channel, format.channels); ++channel) {
                *samples++ = decoded_[(used_ * decoded_channels_) + (channel % decoded_channels_)];
            }
        }
        return frames;
    }

    void seek(std::uint64_t frame) override {
        const std::uint64_t target = frame + leading_;
        const std::uint64_t skipped =
            std::max(target / first_.samples, mp3_warm_up_frames) - mp3_warm_up_frames;
        file.position = start_;
        skip_frames(skipped);
        ma_dr_mp3dec_init(&state_);
        used_ = first_.samples + static_cast<std::size_t>(target - (skipped * first_.samples));
    }

private:
    /// Moves to the next header that two more follow, or the end does, since chance can make one.
    std::optional<Mp3Header> find_run(std::uint64_t limit) {
        for (; file.position < std::min(limit, file.size()); ++file.position) {
            const std::optional<Mp3Header> header = parse_mp3_header(file.peek(file.position, 4));
            if (header && starts_run(*header)) {
                if (first_.rate == 0 || header->goes_with(first_)) {
                    return header;
                }
                has_other_format_ = true;
            }
        }
        return std::nullopt;
    }

    bool starts_run(const Mp3Header& header) {
        constexpr std::size_t longest_frame = 1441;
        std::string_view rest = file.peek(file.position, (2 * longest_frame) + 4);
        for (std::int32_t count = 0; count < 3; ++count) {
            const std::optional<Mp3Header> next = parse_mp3_header(rest.substr(0, 4));
            if (!next || !next->goes_with(header)) {
                return count > 1 && (rest.empty() || rest.starts_with("TAG"));
            }
            rest.remove_prefix(std::min(next->bytes, rest.size()));
        }
        return true;
    }

    /// Moves past anything that is not a whole frame.
    std::optional<Mp3Header> next_header() {
        std::optional<Mp3Header> header = parse_mp3_header(file.peek(file.position, 4));
        if (!header || !header->goes_with(first_)) {
            header = find_run(UINT64_MAX);
        }
        return header && file.position + header->bytes <= file.size() ? header : std::nullopt;
    }

    std::uint64_t skip_frames(std::uint64_t count) {
        for (std::uint64_t skipped = 0; skipped < count; ++skipped) {
            const std::optional<Mp3Header> header = next_header();
            if (!header) {
                return skipped;
            }
            file.position += header->bytes;
        }
        return count;
    }

    /// A frame that cannot be decoded is silent, so that later ones keep their times.
    bool decode_frame() {
        const std::optional<Mp3Header> header = next_header();
        if (!header) {
            return false;
        }
        const std::string_view bytes = file.peek(file.position, header->bytes);
        file.position += header->bytes;
        ma_dr_mp3dec_frame_info info{};
        if (ma_dr_mp3dec_decode_frame(&state_, reinterpret_cast<const ma_uint8*>(bytes.data()),
                                      static_cast<int>(bytes.size()), decoded_.data(),
                                      &info) == 0) {
            decoded_.fill(0);
        }
        decoded_channels_ = static_cast<std::size_t>(header->channels);
        return true;
    }

    /// Whether the first frame is an encoder's description of the file, and not sound.
    bool read_encoder_tag(std::string_view frame) {
        const auto take = [&](std::size_t count) {
            const std::string_view taken = frame.substr(0, count);
            frame.remove_prefix(taken.size());
            return big_endian(taken);
        };
        // It follows the side information, whose size depends on the format.
        const std::string_view front = frame.substr(0, 42);
        const std::size_t tag = std::min(front.find("Xing"), front.find("Info"));
        if (tag == std::string_view::npos) {
            return front.find("VBRI") == 36;
        }
        take(tag + 4);
        const std::uint64_t fields = take(4);
        frame_count_ = take((fields & 1U) != 0 ? 4 : 0);
        stated_bytes_ = take((fields & 2U) != 0 ? 4 : 0);
        // The table of contents and the quality.
        take(((fields & 4U) != 0 ? 100 : 0) + ((fields & 8U) != 0 ? 4 : 0));
        const bool has_lame_fields = frame.size() >= 24 && frame[0] != 0;
        if (has_lame_fields) {
            take(21);
            const std::uint64_t gaps = take(3);
            leading_ = (gaps >> 12U) + mp3_decoder_delay;
            trailing_ = std::max(gaps & 0xFFFU, mp3_decoder_delay) - mp3_decoder_delay;
        }
        return true;
    }

    Mp3Header first_;
    /// Where the first frame of sound is.
    std::uint64_t start_ = 0;
    /// Both are 0 if unknown. The bytes include the tag's own frame.
    std::uint64_t frame_count_ = 0;
    std::uint64_t stated_bytes_ = 0;
    bool has_other_format_ = false;
    /// Samples that the encoder added.
    std::uint64_t leading_ = 0;
    std::uint64_t trailing_ = 0;

    ma_dr_mp3dec state_{};
    std::array<float, MA_DR_MP3_MAX_SAMPLES_PER_FRAME> decoded_{};
    std::size_t decoded_channels_ = 1;
    /// How much of `decoded_` has been read. After a seek, it reaches into frames to come.
    std::size_t used_ = 0;
};

} // namespace

std::unique_ptr<Decoder> open_mp3(SoundFile file) {
    return std::make_unique<Mp3Decoder>(std::move(file));
}

} // namespace karat::audio
