#include "animation/context.hpp"

#include "core/hash.hpp"
#include "sheets/sheet.hpp"

#include <array>

namespace karat {

AnimationContext::AnimationContext(AssetRegistry& registry, Log& log)
    : world(registry.world), store(world.impl().store), assets(registry),
      sprite_type(store.types.get(world.id<Sprite>())), fields(world), names(world),
      missing_(log, false) {}

void AnimationContext::show_frame(const SheetFrame& frame, FieldCell sprite) const {
    Sprite& stored = sprite.column->as<Sprite>()[sprite.row];
    if (!shows_frame(frame, stored)) {
        apply_frame(frame, stored);
        sprite.column->written.mark_row(sprite.row, store.now());
    }
}

void AnimationContext::report_missing(Entity target, const ComponentType& type, String target_name,
                                      const std::string& owner) {
    const std::array subject{hash_text(owner), target_name.id, target ? type.name_hash : 0};
    missing_.report(hash_bytes(std::as_bytes(std::span(subject))), [&] {
        const std::string_view name = world.values().text(target_name);
        const std::string who = name.empty() ? "its entity" : fmt::format("'{}'", name);
        return Error({.code = ErrorCode::NotFound,
                      .message = target ? fmt::format("'{}' animates {} on {}, which has none",
                                                      owner, type.name(), who)
                                        : fmt::format("'{}' animates {}, but no descendant of its "
                                                      "entity has that Name",
                                                      owner, who)});
    });
}

void require_at_most(std::size_t count, std::size_t most, std::string_view what) {
    if (count > most) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("there are {} {}, and the limit is {}", count, what, most));
    }
}

} // namespace karat
