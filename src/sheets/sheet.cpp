#include "sheets/sheet.hpp"

#include "assets/registry.hpp"
#include "render/textures.hpp"

#include <karat/activity.hpp>

#include <algorithm>
#include <bit>
#include <set>
#include <tuple>

namespace karat {

namespace {

/// What tells a frame from the others, for a SheetFrame or a Sprite.
template <typename Picture>
auto place_of(const Picture& picture) {
    // As bits, since a script can put NaN in a sprite.
    return std::tuple(picture.texture.id,
                      std::bit_cast<std::array<std::uint32_t, 4>>(picture.source),
                      picture.trim_left, picture.trim_top, picture.trim_right, picture.trim_bottom);
}

bool looks_the_same(const SheetFrame& a, const SheetFrame& b) {
    return place_of(a) == place_of(b) && a.rotated == b.rotated && a.size == b.size &&
           a.has_pivot == b.has_pivot && a.pivot == b.pivot;
}

void move_sprites(const SheetData& from, const SheetData& to, World& world) {
    std::map<decltype(place_of(Sprite())), const SheetFrame*> moves;
    for (const SheetFrame& frame : from.frames) {
        const std::optional<std::int32_t> index = to.find_frame(frame.name);
        if (index && !looks_the_same(frame, to.frames[*index])) {
            moves.emplace(place_of(frame), &to.frames[*index]);
        }
    }
    if (moves.empty()) {
        return;
    }
    world.query<Sprite, Optional<const Paused>>().each(
        [&](Sprite& sprite, const Paused* /*paused*/) {
            if (const auto move = moves.find(place_of(sprite)); move != moves.end()) {
                apply_frame(*move->second, sprite);
            }
        });
}

void put_tag(std::vector<SheetTag>& tags, const SheetTag& tag) {
    const auto known = std::ranges::find(tags, tag.name, &SheetTag::name);
    if (known != tags.end()) {
        *known = tag;
    } else {
        tags.push_back(tag);
    }
}

} // namespace

bool SheetData::activate(Activation& activation) {
    stands_in = frames.empty();
    if (stands_in) {
        frames = {{.texture = Textures::missing, .source = {0, 0, 32, 32}, .size = {32, 32}}};
    }
    frame_numbers.clear();
    for (std::int32_t index = 0; index < std::ssize(frames); ++index) {
        frame_numbers.emplace(frames[index].name, index);
    }
    const AssetData* earlier = activation.registry.entry(activation.asset).data.get();
    if (earlier != nullptr && earlier != this) {
        succeed(static_cast<const SheetData&>(*earlier), activation.registry.world);
    }
    return true;
}

void SheetData::succeed(const SheetData& earlier, World& world) {
    for (const SheetTag& tag : earlier.added_tags_) {
        add_tag(tag);
    }
    if (!earlier.stands_in) {
        move_sprites(earlier, *this, world);
    }
}

void SheetData::add_tag(const SheetTag& tag) {
    put_tag(added_tags_, tag);
    // A reload may have left fewer frames, and a later one may bring them back.
    SheetTag fitted = tag;
    for (std::int32_t& index : fitted.frames) {
        index = std::min(index, static_cast<std::int32_t>(frames.size()) - 1);
    }
    put_tag(tags, fitted);
}

std::vector<Fact> SheetData::describe() const {
    std::set<std::uint64_t> pages;
    for (const SheetFrame& frame : frames) {
        pages.insert(frame.texture.id);
    }
    return {
        {"frames", std::ssize(frames)}, {"pages", std::ssize(pages)}, {"tags", std::ssize(tags)}};
}

} // namespace karat
