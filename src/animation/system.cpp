#include "animation/system.hpp"

#include "animation/files.hpp"
#include "render/renderer.hpp"

namespace karat {

namespace {

template <typename Built>
Loader loader_of(AnimationContext& context, typename Built::Def (*read)(LoadContext&),
                 typename Built::Def fallback = {}) {
    return {
        .kind = std::string(Built::kind),
        .suffixes = {fmt::format(".{}.json", Built::kind), fmt::format(".{}.toml", Built::kind)},
        .parse =
            [&context, read](LoadContext& file) {
                return std::make_unique<BuiltAsset<Built>>(context, read(file));
            },
        .fallback =
            [&context, def = std::move(fallback)] {
                return std::make_unique<BuiltAsset<Built>>(context, def);
            }};
}

/// A chequerboard, where the skin should have been.
SkinDef missing_skin() {
    constexpr float side = 32;
    return {.texture = Textures::missing,
            .origin = {side / 2, side / 2},
            .bones = {{.name = "root", .joint = {side / 2, side / 2}}},
            .grid = {0, 0, side, side},
            .grid_spacing = side};
}

} // namespace

AnimationSystem::AnimationSystem(Renderer& renderer, Schedule& schedule, Log& log)
    : textures(renderer.textures), context(renderer.assets, log) {
    context.assets.add_loader(loader_of<Clip>(context, read_clip));
    context.assets.add_loader(loader_of<Machine>(context, read_machine));
    context.assets.add_loader(loader_of<Skin>(context, read_skin, missing_skin()));
    renderer.sources.push_back(&skin_drawing);
    schedule.add_system({.name = "karat.animation", .stage = Stage::PostTick},
                        [this](double dt) { tick(dt); });
}

void AnimationSystem::tick(double dt) {
    const Flicks step = to_flicks(dt);
    context.fields.refresh();
    // Where two move one field, the later one wins.
    skeletons.tick();
    animators.tick(step);
    players.tick(step);
    tweens.tick(step);
}

} // namespace karat
