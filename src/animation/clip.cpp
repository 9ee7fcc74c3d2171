#include "animation/clip.hpp"

#include "animation/clip_frames.hpp"
#include "core/hash.hpp"

namespace karat {

namespace {

constexpr std::size_t max_tracks = 4096;
constexpr std::size_t max_keys = 1'000'000;
constexpr std::size_t max_events = 4096;

/// With neither numbers nor an asset, a key is the text that it has, even an empty one.
FieldKind kind_of(const Keyframe& key) {
    if (key.value.empty() && !key.asset) {
        return FieldKind::Text;
    }
    if (!key.text.empty() || (key.asset && !key.value.empty())) {
        refuse("a key has only one of `value`, `text` and `asset`");
    }
    return key.asset ? FieldKind::Handle : FieldKind::Numbers;
}

Sample sample_of(std::span<const double> numbers, std::string_view what) {
    Sample sample{};
    require_at_most(numbers.size(), sample.size(), "numbers in a key");
    for (const double number : numbers) {
        require_finite(number, what);
    }
    sample.fill(numbers.size() == 1 ? numbers.front() : 0);
    std::ranges::copy(numbers, sample.begin());
    return sample;
}

Sample value_of(const Keyframe& key, World& world) {
    if (key.value.empty()) {
        return handle_sample(key.asset ? key.asset.id : lasting_string(world, key.text).id);
    }
    return sample_of(key.value, "a key's value");
}

/// For the key that the track has just gained.
void add_slopes(Track& track, const Keyframe& key) {
    if (key.slope_in.empty() && key.slope_out.empty()) {
        return;
    }
    for (const std::size_t count : {key.slope_in.size(), key.slope_out.size()}) {
        if (count != 0 && count != key.value.size()) {
            refuse(fmt::format("the key at {} needs one slope for each of its numbers", key.time));
        }
    }
    track.slopes.resize(track.keys.size());
    track.slopes.back() = {sample_of(key.slope_in, "a key's slope"),
                           sample_of(key.slope_out, "a key's slope"), !key.slope_out.empty()};
}

/// A cubic Hermite spline from the key at `index` to the next.
Sample along_spline(const Track& track, std::size_t index, double t) {
    const Track::Key& from = track.keys[index];
    const Track::Key& to = track.keys[index + 1];
    const Sample& leaving = track.slopes[index].out;
    const Sample arriving = index + 1 < track.slopes.size() ? track.slopes[index + 1].in : Sample();
    const double seconds = to_seconds(to.time - from.time);
    const double blend = t * t * (3 - (2 * t));
    Sample value{};
    for (std::size_t lane = 0; lane < value.size(); ++lane) {
        const double bend = (leaving[lane] * (1 - t)) - (arriving[lane] * t);
        value[lane] = from.value[lane] + ((to.value[lane] - from.value[lane]) * blend) +
                      (seconds * t * (1 - t) * bend);
    }
    return track.path->field.kind == FieldKind::Rotation ? to_sample(to_rotation(value)) : value;
}

void add_key(Track& track, const Keyframe& key, World& world) {
    const Track::Key made{
        checked_flicks(key.time, "a key's time"), value_of(key, world), {key.ease, key.bezier}};
    require_valid(made.curve);
    if (!track.keys.empty() && made.time < track.keys.back().time) {
        refuse(fmt::format("the key at {} comes after a later one", key.time));
    }
    const auto width = static_cast<std::uint32_t>(key.value.size());
    if (kind_of(key) != track.kind || (width > 1 && track.width > 1 && width != track.width)) {
        refuse(
            fmt::format("the key at {} has another kind of value than those before it", key.time));
    }
    track.width = std::max(track.width, width);
    track.keys.push_back(made);
    add_slopes(track, key);
}

Track make_track(AnimationContext& context, const ClipTrack& def, NameList& targets) {
    if (def.keys.empty()) {
        refuse("it has no keys");
    }
    require_at_most(def.keys.size(), max_keys, "keys");
    Track track{.path = &context.fields.add(def.field),
                .target = targets.add(lasting_string(context.world, def.target)),
                .kind = kind_of(def.keys.front())};
    for (const Keyframe& key : def.keys) {
        add_key(track, key, context.world);
    }
    return track;
}

Mark make_mark(World& world, const ClipCue& cue, std::span<const ClipFrame> frames) {
    require_finite(cue.value, "its value");
    Flicks time = checked_flicks(cue.time, "its time");
    if (cue.frame != -1) {
        if (cue.frame < 0 || cue.frame >= std::ssize(frames)) {
            refuse(fmt::format("it is at frame {}, and the clip has {}", cue.frame, frames.size()));
        }
        time = cue.frame > 0 ? frames[static_cast<std::size_t>(cue.frame) - 1].end : 0;
    }
    return {time, lasting_string(world, cue.name), cue.value};
}

} // namespace

Sample Track::sample(Flicks time) const {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.begin() || next == keys.end()) {
        return next == keys.begin() ? next->value : keys.back().value;
    }
    const Key& key = *(next - 1);
    const double t = fraction(time - key.time, next->time - key.time);
    const auto index = static_cast<std::size_t>(next - keys.begin()) - 1;
    if (index < slopes.size() && slopes[index].is_spline && !path->field.jumps()) {
        return along_spline(*this, index, t);
    }
    return path->field.mix(key.value, next->value, key.curve.at(t));
}

Clip::Clip(AnimationContext& context, const ClipDef& def, std::string clip_name)
    : name(std::move(clip_name)) {
    require_enum(def.loop, LoopMode::PingPong, "loop mode");
    require_at_most(def.tracks.size(), max_tracks, "tracks");
    require_at_most(def.events.size(), max_events, "events");

    FrameSequence sequence = frame_sequence(context.assets, def);
    if (def.base) {
        if (def.sheet) {
            refuse("it has a `base` or a `sheet`, but not both");
        }
        std::string own_name = std::move(name);
        *this = *context.assets.get<ClipAsset>(def.base).built;
        name = std::move(own_name);
    } else {
        frames = std::move(sequence.frames);
        loop = sequence.loop;
    }
    loop = def.loop != LoopMode::Automatic ? def.loop : loop;
    if (def.sheet && !frames.empty()) {
        sprite_target = targets.add(lasting_string(context.world, def.sprite));
        length = frames.back().end;
    }
    for (const ClipTrack& track : def.tracks) {
        tracks.push_back(within(fmt::format("the track for '{}'", track.field),
                                [&] { return make_track(context, track, targets); }));
        length = std::max(length, tracks.back().keys.back().time);
    }
    for (const ClipCue& cue : def.events) {
        marks.push_back(within(fmt::format("the event '{}'", cue.name),
                               [&] { return make_mark(context.world, cue, frames); }));
        length = std::max(length, marks.back().time);
    }
    std::ranges::stable_sort(marks, {}, &Mark::time);

    if (const Flicks stated = checked_flicks(def.seconds, "`seconds`"); stated > 0) {
        length = stated;
    }
    if (!marks.empty() && marks.back().time > length) {
        refuse(fmt::format("the event '{}' comes after the clip's end",
                           context.world.values().text(marks.back().name)));
    }
}

void Clip::report_misfit(const Track& track, AnimationContext& context) const {
    context.assets.problems.report(hash_text(name) ^ track.path->id.id, [&] {
        const AnimatedField& field = track.path->field;
        ErrorInfo info = track.path->problem;
        if (field.type != nullptr) {
            const std::string numbers = fmt::format("{} numbers", field.width);
            const std::string_view handle =
                field.kind == FieldKind::Text ? "a `text`" : "an `asset`";
            info = {.message =
                        fmt::format("cannot animate '{}': each key needs {}", track.path->text,
                                    field.kind <= FieldKind::Switch ? numbers : handle)};
        }
        info.file = name;
        return Error(std::move(info));
    });
}

std::vector<Fact> Clip::describe() const {
    return {{"seconds", to_seconds(length)},
            {"tracks", std::ssize(tracks)},
            {"frames", std::ssize(frames)},
            {"events", std::ssize(marks)}};
}

std::vector<Asset> assets_of(const ClipDef& def) {
    std::vector<Asset> assets{def.sheet, def.base};
    for (const ClipTrack& track : def.tracks) {
        for (const Keyframe& key : track.keys) {
            assets.push_back(key.asset);
        }
    }
    return assets;
}

std::shared_ptr<Clip> clip_of_tag(AnimationContext& context, Asset sheet, std::string_view tag) {
    return std::make_shared<Clip>(context, ClipDef{.sheet = sheet, .tag = std::string(tag)},
                                  context.assets.entry(sheet).path);
}

} // namespace karat
