#include "scenes/stack.hpp"

#include <algorithm>
#include <ranges>

namespace karat::scenes {

namespace {

constexpr unsigned beside_flag = 1;
constexpr unsigned pauses_flag = 2;
constexpr unsigned hides_flag = 4;

} // namespace

Stack::Stack(World& world) : world_(&world) {
    world.id<SceneStack>();
    world.id<SceneRequests>();
    world.id<SceneTransition>();
    world.id<SceneEvent>();
}

std::span<const Entry> Stack::entries() const {
    const auto stored = resource_or_default<SceneStack>(*world_);
    if (stored == decoded_from_) {
        return decoded_;
    }
    const Values& values = world_->values();
    const std::span names = values.items(stored.scenes);
    const std::span arguments = values.items(stored.arguments);
    const std::span entered = values.items(stored.entered);
    const std::span flags = values.items(stored.flags);
    // A saved game that was edited by hand may have lists of different lengths.
    decoded_.resize(std::min({names.size(), arguments.size(), entered.size(), flags.size()}));
    for (std::size_t i = 0; i < decoded_.size(); ++i) {
        decoded_[i] = {.scene = names[i],
                       .argument = arguments[i],
                       .entered = entered[i],
                       .beside = (flags[i] & beside_flag) != 0,
                       .pauses_below = (flags[i] & pauses_flag) != 0,
                       .hides_below = (flags[i] & hides_flag) != 0};
    }
    decoded_from_ = stored;
    return decoded_;
}

void Stack::store(std::span<const Entry> entries) {
    Values& values = world_->values();
    SceneStack stored;
    for (const Entry& entry : entries) {
        const unsigned flags = (entry.beside ? beside_flag : 0) |
                               (entry.pauses_below ? pauses_flag : 0) |
                               (entry.hides_below ? hides_flag : 0);
        stored.scenes = values.push(stored.scenes, entry.scene);
        stored.arguments = values.push(stored.arguments, entry.argument);
        stored.entered = values.push(stored.entered, entry.entered);
        stored.flags = values.push(stored.flags, static_cast<std::uint8_t>(flags));
    }
    world_->set_resource(stored);
    settle_owner();
}

const Entry* Stack::find(String scene) const {
    const std::span all = entries();
    const auto found = std::ranges::find(all, scene, &Entry::scene);
    return found != all.end() ? &*found : nullptr;
}

const Entry* Stack::top() const {
    for (const Entry& entry : std::views::reverse(entries())) {
        if (!entry.beside) {
            return &entry;
        }
    }
    return nullptr;
}

SceneStatus Stack::status(String scene) const {
    const SceneTransition running = transition();
    SceneStatus status{.loaded = scene == String(),
                       .paused = running.phase == TransitionPhase::Covering && running.freeze};
    for (const Entry& entry : std::views::reverse(entries())) {
        if (entry.scene == scene) {
            status.loaded = true;
            status.entered = entry.entered;
            break;
        }
        status.paused |= entry.pauses_below;
        status.hidden |= entry.hides_below;
    }
    return status;
}

void Stack::add(const Entry& entry) {
    const std::span before = entries();
    std::vector<Entry> after(before.begin(), before.end());
    after.push_back(entry);
    store(after);
}

void Stack::remove(String scene) {
    const std::span before = entries();
    std::vector<Entry> after(before.begin(), before.end());
    std::erase_if(after, [&](const Entry& entry) { return entry.scene == scene; });
    store(after);
}

void Stack::settle_owner() {
    if (entries().empty()) {
        world_->remove_resource(world_->id<InScene>());
    } else {
        world_->set_resource(InScene{top() != nullptr ? top()->scene : String()});
    }
}

SceneTransition Stack::transition() const {
    return resource_or_default<SceneTransition>(*world_);
}

void Stack::set_transition(const SceneTransition& transition) {
    if (transition.phase == TransitionPhase::None) {
        world_->remove_resource(world_->id<SceneTransition>());
    } else {
        world_->set_resource(transition);
    }
}

} // namespace karat::scenes
