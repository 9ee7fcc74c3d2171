#include "animation/channels.hpp"

#include <bit>
#include <tuple>

namespace karat {

namespace {

std::vector<Channel> channels_of(const Track& track, String target_name, const NameList& targets) {
    const AnimatedField& field = track.path->field;
    const auto channel_of = [&](const AnimatedField& part) {
        const std::uint64_t key = part.lanes[0].key + (std::rotl(target_name.id, 1) << 2U);
        return Channel{key, targets.index_of(target_name), part};
    };
    if (field.kind != FieldKind::Numbers && field.kind != FieldKind::Switch) {
        return {channel_of(field)};
    }
    std::vector<Channel> channels;
    channels.reserve(field.width);
    for (const Lane& lane : std::span(field.lanes).first(field.width)) {
        channels.push_back(channel_of({field.type, field.kind, 1, {lane}}));
    }
    return channels;
}

/// A quaternion and its x alone have one key.
auto identity(const Channel& channel) {
    return std::tuple(channel.key, channel.field.width);
}

} // namespace

void Channels::update(AnimationContext& context, std::span<const std::shared_ptr<const Clip>> clips,
                      const NameList& targets) {
    if (fields_version_ == context.fields.version()) [[likely]] {
        return;
    }
    all.clear();
    for (const auto& clip : clips) {
        for (const Track& track : clip->tracks) {
            if (track.fits()) {
                std::ranges::copy(channels_of(track, clip->targets[track.target], targets),
                                  std::back_inserter(all));
            } else {
                clip->report_misfit(track, context);
            }
        }
    }
    std::ranges::sort(all, {}, identity);
    all.erase(std::ranges::unique(all, {}, identity).begin(), all.end());

    by_clip.clear();
    for (const auto& clip : clips) {
        ClipFeeds& fed = by_clip.emplace_back();
        fed.sprite_target =
            clip->frames.empty() ? 0 : targets.index_of(clip->targets[clip->sprite_target]);
        for (const Track& track : clip->tracks) {
            if (!track.fits()) {
                continue;
            }
            Feed& feed = fed.feeds.emplace_back(&track);
            for (const Channel& channel :
                 channels_of(track, clip->targets[track.target], targets)) {
                const auto found = std::ranges::lower_bound(all, identity(channel), {}, identity);
                feed.channels[feed.count++] = static_cast<std::uint32_t>(found - all.begin());
            }
        }
    }
    fields_version_ = context.fields.version();
}

} // namespace karat
