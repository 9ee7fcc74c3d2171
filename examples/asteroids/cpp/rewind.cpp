#include "asteroids.hpp"

#include <algorithm>
#include <vector>

using namespace karat;

namespace {

/// The latest snapshots, oldest first. Their memory is used again and again.
class History {
public:
    void update(World& world, bool rewinding) {
        // Frames can be shorter than ticks.
        const std::uint64_t passed = world.tick() - shown_tick_;
        if (passed > 0 && rewinding && count_ > 0) {
            go_back(world, shown_tick_ - std::min(shown_tick_, 2 * passed));
        } else if (passed > 0) {
            remember(world);
        }
        shown_tick_ = world.tick();
        world.resource<Rewind>() = {rewinding, static_cast<float>(count_) / capacity};
    }

private:
    static constexpr std::size_t capacity = 300;

    void remember(const World& world) {
        if (count_ == capacity) {
            std::ranges::rotate(snapshots_, snapshots_.begin() + 1);
            --count_;
        }
        world.save(snapshots_[count_++]);
    }

    void go_back(World& world, std::uint64_t tick) {
        while (count_ > 1 && snapshots_[count_ - 1].tick() > tick) {
            --count_;
        }
        world.restore(snapshots_[count_ - 1]);
    }

    std::vector<Snapshot> snapshots_{capacity};
    std::size_t count_ = 0;
    std::uint64_t shown_tick_ = 0;
};

} // namespace

void add_rewind(Game& game) {
    ComponentDef status = describe<Rewind>();
    status.presentation = true;
    game.world().declare(status);
    game.world().set_resource(Rewind{});
    game.schedule().add_system({.name = "rewind", .stage = Stage::Update},
                               [&game, history = std::make_shared<History>()](double) {
                                   history->update(game.world(),
                                                   game.input().action_down("rewind"));
                               });
}
