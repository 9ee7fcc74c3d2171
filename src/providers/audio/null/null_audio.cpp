#include "providers/audio/null/factory.hpp"

#include <karat/audio.hpp>

namespace karat {

namespace {

class NullAudio final : public AudioProvider {
public:
    [[nodiscard]] const AudioCapabilities& capabilities() const override { return capabilities_; }
    void start(const AudioFormat& /*format*/, AudioFeed& /*feed*/) override { running_ = true; }
    [[nodiscard]] bool running() override { return running_; }
    void stop() noexcept override { running_ = false; }

private:
    AudioCapabilities capabilities_{.provider = "null"};
    bool running_ = false;
};

} // namespace

std::unique_ptr<AudioProvider> make_null_audio() {
    return std::make_unique<NullAudio>();
}

} // namespace karat
