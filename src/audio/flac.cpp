#include "audio/decoder.hpp"

#include <fmt/format.h>
#include <miniaudio_codecs.h>

#include <utility>

namespace karat::audio {

namespace {

class FlacDecoder final : public Decoder {
public:
    explicit FlacDecoder(SoundFile opened) : Decoder(std::move(opened)) {
        restart();
        if (flac_->bitsPerSample == 32) {
            file.fail("32-bit FLAC cannot be read, so save it with 24 bits or fewer",
                      ErrorCode::Unsupported);
        }
        format = {.container = "flac",
                  .samples = fmt::format("s{}", flac_->bitsPerSample),
                  .rate = static_cast<std::int32_t>(flac_->sampleRate),
                  .channels = flac_->channels};
    }

    std::uint64_t length() override {
        if (flac_->totalPCMFrameCount != 0) {
            return flac_->totalPCMFrameCount;
        }
        std::vector<float> unused(PlanarReader::max_frames * flac_->channels);
        std::uint64_t total = 0;
        while (const std::size_t frames = read(unused.data(), PlanarReader::max_frames)) {
            total += frames;
        }
        restart();
        return total;
    }

    std::size_t read(float* samples, std::size_t frames) override {
        const ma_uint64 count = ma_dr_flac_read_pcm_frames_f32(flac_.get(), frames, samples);
        file.rethrow();
        return static_cast<std::size_t>(count);
    }

    void seek(std::uint64_t frame) override {
        // From elsewhere, a failed seek in a damaged file can recurse without end.
        restart();
        if (flac_->totalPCMFrameCount == 0) {
            skip(frame);
        } else if (ma_dr_flac_seek_to_pcm_frame(flac_.get(), frame) == 0) {
            file.fail("the FLAC file is too damaged to seek in");
        }
    }

private:
    static std::size_t on_read(void* user, void* bytes, std::size_t count) {
        return static_cast<SoundFile*>(user)->read_quietly(bytes, count);
    }

    static ma_bool32 on_seek(void* user, int offset, ma_dr_flac_seek_origin origin) {
        SoundFile& source = *static_cast<SoundFile*>(user);
        const std::uint64_t from = origin == ma_dr_flac_seek_origin_start ? 0 : source.position;
        source.position = from + static_cast<std::uint64_t>(offset);
        return source.position <= source.size() ? MA_TRUE : MA_FALSE;
    }

    void restart() {
        file.position = 0;
        flac_.reset(ma_dr_flac_open(on_read, on_seek, &file, nullptr));
        if (!flac_) {
            file.fail("the FLAC file's header is damaged");
        }
        if (format.channels != 0 && std::cmp_not_equal(format.channels, flac_->channels)) {
            file.fail("the file changed while it was being read");
        }
    }

    void skip(std::uint64_t frames) {
        ma_dr_flac_read_pcm_frames_f32(flac_.get(), frames, nullptr);
    }

    std::unique_ptr<ma_dr_flac, decltype(&ma_dr_flac_close)> flac_{nullptr, ma_dr_flac_close};
};

} // namespace

std::unique_ptr<Decoder> open_flac(SoundFile file) {
    return std::make_unique<FlacDecoder>(std::move(file));
}

} // namespace karat::audio
