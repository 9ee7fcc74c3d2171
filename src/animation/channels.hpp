// Everything that a machine's clips move, each listed once. Clips blend in channels and not in
// tracks, so one that moves "x,y" blends with one that moves only "x".
#pragma once

#include "animation/clip.hpp"

#include <memory>
#include <span>
#include <vector>

namespace karat {

/// One number of one target, or a whole quaternion or handle.
struct Channel {
    /// A hash of its target's name and its first lane. Its other lanes take the keys that follow.
    std::uint64_t key = 0;
    /// An index of the machine's targets.
    std::uint32_t target = 0;
    AnimatedField field;
};

class Channels {
public:
    struct Feed {
        const Track* track = nullptr;
        /// An index of `all` for each of the track's lanes, or just one if they move as a whole.
        std::array<std::uint32_t, 4> channels{};
        std::uint32_t count = 0;
    };
    struct ClipFeeds {
        std::vector<Feed> feeds;
        std::uint32_t sprite_target = 0;
    };

    /// Does nothing unless a component has been declared or changed since it last ran.
    void update(AnimationContext& context, std::span<const std::shared_ptr<const Clip>> clips,
                const NameList& targets);

    /// In order of key.
    std::vector<Channel> all;
    /// One for each clip.
    std::vector<ClipFeeds> by_clip;

private:
    std::uint64_t fields_version_ = 0;
};

} // namespace karat
