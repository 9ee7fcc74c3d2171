// WAV in its RIFF, RIFX and RF64 forms: integers of any width, floats, A-law and mu-law.
#include "audio/decoder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace karat::audio {

namespace {

constexpr std::uint64_t wav_integer = 1;
constexpr std::uint64_t wav_microsoft_adpcm = 2;
constexpr std::uint64_t wav_float = 3;
constexpr std::uint64_t wav_a_law = 6;
constexpr std::uint64_t wav_mu_law = 7;
constexpr std::uint64_t wav_ima_adpcm = 0x11;
constexpr std::uint64_t wav_extensible = 0xFFFE;
/// A chunk's size when it is in the "ds64" chunk, or when the writer did not know it.
constexpr std::uint64_t unstated_size = 0xFFFF'FFFF;
/// Writers to a pipe cannot know the size, and state about 2 GiB or more.
constexpr std::uint64_t least_guessed_size = 0x7FFF'0000;
constexpr std::int32_t max_wav_chunks = 10'000;

// Both as in ITU-T G.711.
float from_a_law(std::uint64_t byte) {
    const std::uint64_t code = byte ^ 0x55U;
    const std::uint64_t segment = (code >> 4U) & 7U;
    const std::uint64_t step = ((code & 15U) << 4U) + 8;
    const auto size = static_cast<float>(segment == 0 ? step : (step + 256) << (segment - 1));
    return ((code & 0x80U) != 0 ? size : -size) / 32768;
}

float from_mu_law(std::uint64_t byte) {
    const std::uint64_t code = ~byte;
    const auto size =
        static_cast<float>(((((code & 15U) << 3U) + 132) << ((code >> 4U) & 7U)) - 132);
    return ((code & 0x80U) != 0 ? -size : size) / 32768;
}

std::vector<Speaker> speakers_in_mask(std::uint64_t mask) {
    using enum Speaker;
    constexpr std::array by_bit{Left,     Right,  Centre,    Bass,     RearLeft,  RearRight,
                                Left,     Right,  Centre,    RearLeft, RearRight, Centre,
                                RearLeft, Centre, RearRight, RearLeft, Centre,    RearRight};
    std::vector<Speaker> speakers;
    for (std::size_t bit = 0; bit < by_bit.size(); ++bit) {
        if (((mask >> bit) & 1U) != 0) {
            speakers.push_back(by_bit[bit]);
        }
    }
    return speakers;
}

class WavDecoder final : public Decoder {
public:
    explicit WavDecoder(SoundFile opened) : Decoder(std::move(opened)) {
        format.container = "wav";
        is_big_endian_ = file.peek(0, 4) == "RIFX";
        if (file.peek(8, 4) != "WAVE") {
            file.fail("it is a RIFF file, but not a WAV sound");
        }
        read_chunks();
        if (frame_bytes_ == 0 || data_start_ == 0) {
            file.fail(
                fmt::format("the WAV file has no '{}' chunk", frame_bytes_ == 0 ? "fmt " : "data"));
        }
    }

    std::uint64_t length() override { return data_size_ / frame_bytes_; }

    std::string_view loss() override { return is_cut_short_ ? cut_short : ""; }

    std::size_t read(float* samples, std::size_t frames) override {
        frames = static_cast<std::size_t>(std::min<std::uint64_t>(frames, length() - frame_));
        const std::string_view bytes =
            file.peek(data_start_ + (frame_ * frame_bytes_), frames * frame_bytes_);
        frames = bytes.size() / frame_bytes_;
        for (std::size_t at = 0; at < frames * frame_bytes_; at += sample_bytes_) {
            *samples++ = to_sample(to_number({&bytes[at], sample_bytes_}));
        }
        frame_ += frames;
        return frames;
    }

    void seek(std::uint64_t frame) override { frame_ = std::min(frame, length()); }

private:
    [[nodiscard]] std::uint64_t to_number(std::string_view bytes) const {
        return is_big_endian_ ? big_endian(bytes) : little_endian(bytes);
    }
    std::uint64_t number_at(std::uint64_t offset, std::size_t bytes) {
        return to_number(file.peek(offset, bytes));
    }

    [[nodiscard]] float to_sample(std::uint64_t bits) const {
        if (encoding_ == wav_integer) {
            // Samples of one byte are unsigned. Bits that are not used are the low ones.
            const std::uint64_t widened = (sample_bytes_ == 1 ? bits ^ 0x80U : bits)
                                          << (64 - (8 * sample_bytes_));
            return static_cast<float>(static_cast<std::int64_t>(widened)) * 0x1p-63F;
        }
        if (encoding_ == wav_float) {
            return sample_bytes_ == 4
                       ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                       : static_cast<float>(std::clamp(std::bit_cast<double>(bits), -1e30, 1e30));
        }
        return encoding_ == wav_a_law ? from_a_law(bits) : from_mu_law(bits);
    }

    /// The size in the RIFF header is often wrong, so the file's own counts.
    void read_chunks() {
        std::uint64_t large_data_size = 0;
        std::uint64_t at = 12;
        for (std::int32_t count = 0; count < max_wav_chunks && at + 8 <= file.size(); ++count) {
            const std::string name(file.peek(at, 4));
            std::uint64_t size = number_at(at + 4, 4);
            at += 8;
            if (name == "ds64") {
                large_data_size = number_at(at + 8, 8);
            } else if (name == "fmt " && frame_bytes_ == 0) {
                read_format(at, size);
            } else if (name == "smpl" && size >= 60 && number_at(at + 28, 4) > 0) {
                // It names the loop's last frame.
                format.loop = {number_at(at + 44, 4), number_at(at + 48, 4) + 1};
            } else if (name == "data" && data_start_ == 0) {
                const bool unfinished = size == 0 && number_at(4, 4) + 8 <= at;
                if (size == unstated_size || unfinished) {
                    size = large_data_size != 0 ? large_data_size : file.size() - at;
                }
                data_start_ = at;
                data_size_ = std::min(size, file.size() - at);
                is_cut_short_ = data_size_ < size && size < least_guessed_size;
            }
            at += std::min(size, file.size());
            // Chunks are padded to an even size with a zero, but some writers leave it out.
            at += size % 2 == 1 && number_at(at, 1) <= ' ' ? 1 : 0;
        }
    }

    void read_format(std::uint64_t at, std::uint64_t size) {
        if (size < 16 || at + size > file.size()) {
            file.fail("the WAV file's 'fmt ' chunk is cut short");
        }
        encoding_ = number_at(at, 2);
        const auto channels = static_cast<std::size_t>(number_at(at + 2, 2));
        format.channels = static_cast<std::int32_t>(channels);
        format.rate =
            static_cast<std::int32_t>(std::min<std::uint64_t>(number_at(at + 4, 4), INT32_MAX));
        const std::uint64_t bits = number_at(at + 14, 2);
        const bool is_extensible = encoding_ == wav_extensible && size >= 40;
        if (is_extensible) {
            format.speakers = speakers_in_mask(number_at(at + 20, 4));
            // Big-endian writers disagree on how to swap the first field of this GUID.
            encoding_ = std::max(number_at(at + 24, 2), number_at(at + 26, 2));
        }
        const std::uint64_t padded_bytes = channels > 0 ? number_at(at + 12, 2) / channels : 0;
        sample_bytes_ = static_cast<std::size_t>(std::max((bits + 7) / 8, padded_bytes));
        frame_bytes_ = sample_bytes_ * std::max<std::size_t>(channels, 1);
        format.samples = name_of_samples(bits) + (is_extensible ? " extensible" : "");
    }

    [[nodiscard]] std::string name_of_samples(std::uint64_t bits) const {
        if (encoding_ == wav_integer && bits > 0 && sample_bytes_ <= 8) {
            return fmt::format("{}{}", sample_bytes_ == 1 ? 'u' : 's', bits);
        }
        if (encoding_ == wav_float && (sample_bytes_ == 4 || sample_bytes_ == 8)) {
            return fmt::format("f{}", 8 * sample_bytes_);
        }
        if ((encoding_ == wav_a_law || encoding_ == wav_mu_law) && sample_bytes_ == 1) {
            return encoding_ == wav_a_law ? "a-law" : "mu-law";
        }
        if (encoding_ == wav_microsoft_adpcm || encoding_ == wav_ima_adpcm) {
            file.fail("the WAV file holds ADPCM, which cannot be read, so save it as PCM",
                      ErrorCode::Unsupported);
        }
        file.fail(
            fmt::format("the WAV file has {}-bit samples of encoding {}, and only PCM, float, "
                        "A-law and mu-law can be read",
                        bits, encoding_),
            ErrorCode::Unsupported);
    }

    bool is_big_endian_ = false;
    bool is_cut_short_ = false;
    std::uint64_t encoding_ = 0;
    std::size_t sample_bytes_ = 0;
    std::size_t frame_bytes_ = 0;
    std::uint64_t data_start_ = 0;
    std::uint64_t data_size_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace

std::unique_ptr<Decoder> open_wav(SoundFile file) {
    return std::make_unique<WavDecoder>(std::move(file));
}

} // namespace karat::audio
