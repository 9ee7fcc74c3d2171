// A clip that is ready to play. It knows nothing of 2D but its sprite frames.
#pragma once

#include "animation/built_asset.hpp"
#include "animation/curve.hpp"
#include "animation/timeline.hpp"
#include "core/memory_size.hpp"

#include <karat/sheets.hpp>

#include <string>
#include <vector>

namespace karat {

struct Track {
    struct Key {
        Flicks time = 0;
        Sample value{};
        Curve curve;
    };
    struct Slopes {
        Sample in{};
        Sample out{};
        /// Whether the move from this key follows them.
        bool is_spline = false;
    };

    /// Whether the keys suit the field as it is now.
    [[nodiscard]] bool fits() const {
        const AnimatedField& field = path->field;
        if (kind != FieldKind::Numbers || field.type == nullptr) {
            return field.type != nullptr && field.kind == kind;
        }
        const bool takes_one_for_all = field.kind != FieldKind::Rotation;
        return (field.kind <= FieldKind::Switch) &&
               (width == field.width || (width == 1 && takes_one_for_all));
    }
    /// It holds its first and last values before and after them.
    [[nodiscard]] Sample sample(Flicks time) const;

    const FieldPath* path = nullptr;
    /// An index of the clip's targets.
    std::uint32_t target = 0;
    /// Numbers, text or handles.
    FieldKind kind = FieldKind::Numbers;
    /// How many numbers its widest key has. A key of one number holds it in every lane.
    std::uint32_t width = 1;
    std::vector<Key> keys;
    /// One for each key up to the last that has any.
    std::vector<Slopes> slopes;
};

/// One of the frames that a clip shows.
struct ClipFrame {
    Flicks end = 0;
    std::int32_t index = 0;
    SheetFrame picture;
};

struct Clip {
    using Def = ClipDef;
    static constexpr std::string_view kind = "clip";

    Clip(AnimationContext& context, const ClipDef& def, std::string clip_name);

    [[nodiscard]] Timeline timeline(LoopMode wanted) const {
        return {length, wanted == LoopMode::Automatic ? loop : wanted};
    }
    /// There must be frames.
    [[nodiscard]] const ClipFrame& frame_at(Flicks time) const {
        return *std::ranges::upper_bound(frames.begin(), frames.end() - 1, time, {},
                                         &ClipFrame::end);
    }
    /// Reports, once, a track that does not fit its field.
    void report_misfit(const Track& track, AnimationContext& context) const;
    [[nodiscard]] std::vector<Fact> describe() const;
    [[nodiscard]] std::size_t memory_size() const {
        std::size_t size = capacity_bytes(tracks, marks, frames);
        for (const Track& track : tracks) {
            size += capacity_bytes(track.keys, track.slopes);
        }
        return size;
    }

    std::string name;
    Flicks length = 0;
    LoopMode loop = LoopMode::Once;
    NameList targets;
    std::vector<Track> tracks;
    /// In order of time.
    std::vector<Mark> marks;
    std::vector<ClipFrame> frames;
    /// The target that shows the frames.
    std::uint32_t sprite_target = 0;
};

using ClipAsset = BuiltAsset<Clip>;

/// Every asset that a definition names.
std::vector<Asset> assets_of(const ClipDef& def);

/// The clip of a sheet's tag, or of all its frames if `tag` is empty.
std::shared_ptr<Clip> clip_of_tag(AnimationContext& context, Asset sheet, std::string_view tag);

} // namespace karat
