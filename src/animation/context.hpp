// What the parts of the animation system share.
#pragma once

#include "animation/field_paths.hpp"
#include "animation/names.hpp"
#include "assets/registry.hpp"
#include "core/fail.hpp"

#include <string_view>

namespace karat {

/// Rejects a definition of a clip, machine or skin.
[[noreturn]] inline void refuse(std::string message) {
    fail(ErrorCode::InvalidArgument, std::move(message));
}

struct SheetFrame;

class AnimationContext {
public:
    AnimationContext(AssetRegistry& registry, Log& log);

    /// For ticks, which carry on past a handle that is stale or of another kind. It waits for the
    /// asset. Null for a null handle, and for such a one, which it reports.
    template <typename Data>
    Data* asset(Asset handle) {
        if (!handle) {
            return nullptr;
        }
        if (assets.find(handle) != nullptr) {
            assets.wait(handle);
        }
        return assets.for_drawing<Data>(handle);
    }

    /// Where `owner`, an asset, finds a component of its target. It logs, once, that the target or
    /// the component is missing, which is no error even in a strict game: limbs come off.
    FieldCell cell(Entity target, const ComponentType& type, String target_name,
                   const std::string& owner) {
        const FieldCell found = find_cell(store, target, type);
        if (!found) [[unlikely]] {
            report_missing(target, type, target_name, owner);
        }
        return found;
    }
    /// It marks a change only if there is one.
    void show_frame(const SheetFrame& frame, FieldCell sprite) const;

    World& world;
    Store& store;
    AssetRegistry& assets;
    const ComponentType& sprite_type;
    FieldPaths fields;
    NameFinder names;

private:
    void report_missing(Entity target, const ComponentType& type, String target_name,
                        const std::string& owner);

    Problems missing_;
};

/// Runs `action`, and starts the message of any error with `where`.
template <typename Action>
auto within(std::string_view where, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        ErrorInfo info = error.info();
        info.message = fmt::format("{}: {}", where, info.message);
        throw Error(std::move(info));
    }
}

void require_at_most(std::size_t count, std::size_t most, std::string_view what);

} // namespace karat
