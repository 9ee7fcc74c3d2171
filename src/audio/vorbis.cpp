#include "audio/decoder.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <cerrno>
#include <charconv>

namespace karat::audio {

namespace {

std::vector<Speaker> vorbis_speakers(std::int32_t channels) {
    using enum Speaker;
    switch (channels) {
    case 3:
        return {Left, Centre, Right};
    case 5:
    case 6:
        return {Left, Centre, Right, RearLeft, RearRight, Bass};
    case 7:
        return {Left, Centre, Right, RearLeft, RearRight, Centre, Bass};
    case 8:
        return {Left, Centre, Right, RearLeft, RearRight, RearLeft, RearRight, Bass};
    default:
        return {};
    }
}

class VorbisDecoder final : public Decoder {
public:
    explicit VorbisDecoder(SoundFile opened) : Decoder(std::move(opened)) {
        if (file.peek(28, 8) == "OpusHead") {
            file.fail("the Ogg file holds Opus, and only Vorbis can be read",
                      ErrorCode::Unsupported);
        }
        if (ov_open_callbacks(&file, &ogg_.state, nullptr, 0,
                              {on_read, on_seek, nullptr, on_tell}) != 0) {
            file.fail("the Ogg file is damaged, or does not hold Vorbis");
        }
        const vorbis_info& info = *ov_info(&ogg_.state, 0);
        format = {.container = "ogg",
                  .samples = "vorbis",
                  .rate = static_cast<std::int32_t>(std::min<std::int64_t>(info.rate, INT32_MAX)),
                  .channels = info.channels,
                  .speakers = vorbis_speakers(info.channels)};
        format.loop.start = number_in_tag("LOOPSTART");
        const std::uint64_t loop_length = number_in_tag("LOOPLENGTH");
        format.loop.end =
            loop_length > 0 ? format.loop.start + loop_length : number_in_tag("LOOPEND");
        if (ov_streams(&ogg_.state) > 1) {
            // Opening a chain passes over a first link that has only one page of sound.
            seek(0);
        }
    }

    std::uint64_t length() override {
        std::uint64_t total = 0;
        for (int link = 0; has_format(link); ++link) {
            total += static_cast<std::uint64_t>(
                std::max<ogg_int64_t>(ov_pcm_total(&ogg_.state, link), 0));
        }
        return total;
    }

    std::string_view loss() override {
        for (int link = 0; link < ov_streams(&ogg_.state); ++link) {
            if (!has_format(link)) {
                return format_changes;
            }
        }
        return has_last_page() ? "" : cut_short;
    }

    std::size_t read(float* samples, std::size_t frames) override {
        float** planes = nullptr;
        int link = 0;
        long count = OV_HOLE;
        while (count == OV_HOLE) {
            count = ov_read_float(&ogg_.state, &planes, static_cast<int>(frames), &link);
        }
        file.rethrow();
        if (count <= 0 || !has_format(link)) {
            return 0;
        }
        for (long frame = 0; frame < count; ++frame) {
            for (std::int32_t channel = 0; channel < format.channels; ++channel) {
                *samples++ = planes[channel][frame];
            }
        }
        return static_cast<std::size_t>(count);
    }

    void seek(std::uint64_t frame) override {
        if (ov_pcm_seek(&ogg_.state, static_cast<ogg_int64_t>(std::min(frame, length()))) != 0) {
            file.fail("the Ogg file is too damaged to seek in");
        }
    }

private:
    struct Ogg {
        Ogg() = default;
        Ogg(const Ogg&) = delete;
        Ogg& operator=(const Ogg&) = delete;
        ~Ogg() { ov_clear(&state); }

        OggVorbis_File state{};
    };

    static std::size_t on_read(void* bytes, std::size_t size, std::size_t count, void* user) {
        const std::size_t found = static_cast<SoundFile*>(user)->read_quietly(bytes, size * count);
        errno = 0; // Or the end of the file would count as a failure.
        return found / size;
    }

    static int on_seek(void* user, ogg_int64_t offset, int origin) {
        SoundFile& source = *static_cast<SoundFile*>(user);
        if (origin != SEEK_CUR) {
            source.position = origin == SEEK_END ? source.size() : 0;
        }
        source.position += static_cast<std::uint64_t>(offset);
        return 0;
    }

    static long on_tell(void* user) {
        return static_cast<long>(static_cast<SoundFile*>(user)->position);
    }

    /// A chain of streams ends where its format changes.
    bool has_format(int link) {
        const vorbis_info* info = ov_info(&ogg_.state, link);
        return info != nullptr && info->channels == format.channels && info->rate == format.rate;
    }

    /// Whether the file's final page is whole, and marked as the end of its stream.
    bool has_last_page() {
        constexpr std::size_t longest_page = 65'307;
        constexpr std::size_t header_size = 27;
        std::string_view page = file.peek(
            file.size() - std::min<std::uint64_t>(file.size(), longest_page), longest_page);
        const std::size_t start = page.rfind("OggS");
        if (start == std::string_view::npos) {
            return true; // Something long follows it, such as a picture.
        }
        page.remove_prefix(start);
        if (page.size() < header_size || (little_endian(page.substr(5, 1)) & 4U) == 0) {
            return false;
        }
        const std::size_t segments = static_cast<unsigned char>(page[header_size - 1]);
        std::size_t size = header_size + segments;
        for (const unsigned char segment : page.substr(header_size, segments)) {
            size += segment;
        }
        // If it counts frames and none were found, its checksum has failed.
        return size <= page.size() && (length() > 0 || little_endian(page.substr(6, 8)) == 0);
    }

    std::uint64_t number_in_tag(const char* name) {
        const char* found = vorbis_comment_query(ov_comment(&ogg_.state, 0), name, 0);
        const std::string_view text = found != nullptr ? found : "";
        std::uint32_t number = 0;
        std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
        return number;
    }

    Ogg ogg_;
};

} // namespace

std::unique_ptr<Decoder> open_vorbis(SoundFile file) {
    return std::make_unique<VorbisDecoder>(std::move(file));
}

} // namespace karat::audio
