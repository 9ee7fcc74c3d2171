#include "core/fail.hpp"
#include "providers/audio/web_audio/factory.hpp"

#include <karat/audio.hpp>

#include <vector>

namespace karat {

// In web_audio.js. It calls `render` between the game's frames, for one block at a time.
extern "C" {
bool karat_speaker_start(int sample_rate, int channels, int block_frames,
                         const float* (*render)(void* provider), void* provider);
void karat_speaker_stop(void* provider);
}

namespace {

class WebAudio final : public AudioProvider {
public:
    ~WebAudio() override { stop(); }

    [[nodiscard]] const AudioCapabilities& capabilities() const override { return capabilities_; }

    void start(const AudioFormat& format, AudioFeed& feed) override {
        constexpr int block_frames = 512;
        stop();
        block_.resize(static_cast<std::size_t>(block_frames) * format.channels);
        if (!karat_speaker_start(format.sample_rate, format.channels, block_frames, render, this)) {
            fail(ErrorCode::Unsupported, "there is no Web Audio here");
        }
        feed_ = &feed;
        capabilities_.device = "the browser";
    }

    [[nodiscard]] bool running() override { return feed_ != nullptr; }

    void stop() noexcept override {
        karat_speaker_stop(this);
        feed_ = nullptr;
    }

private:
    static const float* render(void* provider) {
        auto& self = *static_cast<WebAudio*>(provider);
        self.feed_->render(self.block_);
        return self.block_.data();
    }

    AudioCapabilities capabilities_{.provider = "web_audio", .audible = true};
    AudioFeed* feed_ = nullptr;
    std::vector<float> block_;
};

} // namespace

std::unique_ptr<AudioProvider> make_web_audio() {
    return std::make_unique<WebAudio>();
}

} // namespace karat
