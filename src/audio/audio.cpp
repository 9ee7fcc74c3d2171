// The calls of Audio. There is no mixer behind them yet.
#include <karat/audio.hpp>

namespace karat {

Asset Audio::create(std::string_view, std::span<const float>, const SoundDef&) {
    static_cast<void>(system_);
    return {};
}
SoundInfo Audio::info(Asset) {
    return {};
}
void Audio::set_stream_threshold(double) {}
Voice Audio::play(Asset, const PlayOptions&) {
    return {};
}
Voice Audio::play_at(Asset, Vec2, const PlayOptions&) {
    return {};
}
Voice Audio::play_on(Asset, Entity, const PlayOptions&) {
    return {};
}
Voice Audio::crossfade(Voice, Asset, double, const PlayOptions&) {
    return {};
}
Voice Audio::play_music(Asset, const MusicOptions&) {
    return {};
}
void Audio::stop_music(double) {}
Voice Audio::music() const {
    return {};
}
void Audio::stop(Voice, double) {}
void Audio::pause(Voice) {}
void Audio::resume(Voice) {}
void Audio::seek(Voice, double) {}
void Audio::set_volume(Voice, float, double) {}
void Audio::set_pitch(Voice, float, double) {}
void Audio::set_pan(Voice, float, double) {}
void Audio::set_looping(Voice, bool) {}
void Audio::place(Voice, Vec2) {}
VoiceState Audio::state(Voice) const {
    return {};
}
double Audio::time(Voice) const {
    return {};
}
void Audio::set_channel_volume(AudioChannel, float, double) {}
float Audio::channel_volume(AudioChannel) const {
    return {};
}
void Audio::set_channel_muted(AudioChannel, bool) {}
bool Audio::channel_muted(AudioChannel) const {
    return {};
}
void Audio::set_channel_paused(AudioChannel, bool) {}
bool Audio::channel_paused(AudioChannel) const {
    return {};
}
void Audio::stop_channel(AudioChannel, double) {}
void Audio::set_listener(Entity) {}
void Audio::place_listener(Vec2) {}
std::vector<float> Audio::mix(double) {
    return {};
}
void Audio::set_capturing(bool) {}
std::vector<float> Audio::take_capture() {
    return {};
}
AudioCapabilities Audio::capabilities() const {
    return {};
}
AudioStats Audio::stats() const {
    return {};
}

} // namespace karat
