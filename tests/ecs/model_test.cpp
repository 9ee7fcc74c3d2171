// Applies random changes to a world and to a simple model, and compares the two.
#include "ecs/model.hpp"
#include "ecs/rig.hpp"

#include <array>
#include <optional>

namespace karat::test {
namespace {

class AgainstAModel : public testing::TestWithParam<std::uint64_t> {
public:
    void step() {
        const std::int32_t kind = random_.integer(0, 19);
        if (kind == 0) {
            Saved& saved = pick_saved();
            world_.save(saved.snapshot);
            saved.model = model_;
            saved.hash = world_.hash();
        } else if (kind == 1) {
            restore(pick_saved());
        } else if (kind < 8) {
            change_during_a_query();
        } else {
            change();
        }
    }

    void compare() {
        ASSERT_EQ(world_.entity_count(), model_.entities.size());
        world_.propagate_transforms();
        const Entities changed = matching<Changed<Health>>(world_);
        Entities thawed;
        Entities added;
        for (auto& [id, state] : model_.entities) {
            const Entity entity{id};
            ASSERT_NO_FATAL_FAILURE(compare_entity(entity, state));
            if (state.health && !state.frozen) {
                thawed.push_back(entity);
            }
            if (std::exchange(state.health_added, false) && state.health) {
                added.push_back(entity);
            }
            if (std::exchange(state.health_changed, false) && state.health) {
                ASSERT_TRUE(std::ranges::binary_search(changed, id, {}, &Entity::id));
            }
        }
        ASSERT_EQ((matching<const Health, Without<Frozen>>(world_)), thawed);
        ASSERT_EQ(matching<Added<Health>>(world_), added);
        for (const Entity entity : ever_spawned_) {
            ASSERT_EQ(world_.alive(entity), model_.has(entity));
        }
    }

private:
    struct Saved {
        Snapshot snapshot;
        std::optional<Model> model;
        std::uint64_t hash = 0;
    };

    void compare_entity(Entity entity, const ModelEntity& state) {
        ASSERT_EQ(world_.has<Frozen>(entity), state.frozen);
        ASSERT_EQ(world_.has<Health>(entity), state.health.has_value());
        ASSERT_EQ(world_.has<Transform2D>(entity), state.x.has_value());
        ASSERT_EQ(world_.parent(entity), state.parent);
        ASSERT_EQ(world_.children(entity), state.children);
        if (state.health) {
            ASSERT_EQ(world_.read<Health>(entity).points, *state.health);
        }
        const bool derived = state.x && (state.parent || !state.children.empty());
        ASSERT_EQ(world_.has<WorldTransform2D>(entity), derived);
        ASSERT_EQ(world_.world_transform_2d(entity).position.x, model_.world_x(entity));
        if (derived) {
            ASSERT_EQ(world_.read<WorldTransform2D>(entity).position.x, model_.world_x(entity));
        }
    }

    Saved& pick_saved() { return saved_[random_.bits() % saved_.size()]; }

    void restore(const Saved& saved) {
        if (saved.model) {
            world_.restore(saved.snapshot);
            model_ = *saved.model;
            EXPECT_EQ(world_.hash(), saved.hash);
        }
    }

    /// A live entity, which may be one that is waiting for a query to end.
    Entity pick() {
        if (!waiting_entities_.empty() && random_.chance(0.3)) {
            return waiting_entities_[random_.bits() % waiting_entities_.size()];
        }
        const auto count = static_cast<std::int32_t>(model_.entities.size());
        return {std::next(model_.entities.begin(), random_.integer(0, count - 1))->first};
    }

    /// Changes the model when the world does. A change to an entity that is gone is dropped.
    void expect(Entity subject, const std::function<void()>& effect) {
        const auto guarded = [this, subject, effect] {
            if (!subject || model_.has(subject)) {
                effect();
            }
        };
        if (deferring_) {
            waiting_effects_.emplace_back(guarded);
        } else {
            guarded();
        }
    }

    void change_during_a_query() {
        QueryRun run(world_, world_.query<const Health>().id());
        deferring_ = true;
        for (std::int32_t i = random_.integer(1, 12); i > 0; --i) {
            change();
        }
        EXPECT_EQ(world_.entity_count(), model_.entities.size());
        deferring_ = false;
        run.end();
        for (const auto& effect : std::exchange(waiting_effects_, {})) {
            effect();
        }
        waiting_entities_.clear();
    }

    void change() {
        static constexpr std::array changes{
            &AgainstAModel::spawn,         &AgainstAModel::despawn,    &AgainstAModel::set_health,
            &AgainstAModel::set_transform, &AgainstAModel::set_frozen, &AgainstAModel::write,
            &AgainstAModel::reparent,      &AgainstAModel::reparent,   &AgainstAModel::clone};
        (this->*changes[model_.entities.empty() ? 0 : random_.bits() % changes.size()])();
    }

    void spawn() {
        const std::int32_t value = random_.integer(1, 99);
        const Transform2D transform{.x = static_cast<float>(value)};
        // The first batch fills more than one chunk in some runs.
        const std::size_t count = ever_spawned_.empty() && GetParam() % 4 == 0 ? 300 : 3;
        const Entities entities = count == 3 && random_.chance(0.5)
                                      ? Entities{world_.spawn(transform, Health{value})}
                                      : world_.spawn_many(count, Health{value}, transform);
        for (const Entity entity : entities) {
            ever_spawned_.push_back(entity);
            if (deferring_) {
                waiting_entities_.push_back(entity);
            }
            expect({}, [this, entity, value] {
                EXPECT_TRUE(model_.entities.try_emplace(entity.id, ModelEntity{.x = value}).second);
                model_.set_health(entity, value);
            });
        }
    }

    void despawn() {
        const Entities entities = random_.chance(0.7) ? Entities{pick()} : Entities{pick(), pick()};
        if (entities.size() == 1) {
            world_.despawn(entities[0]);
        } else {
            world_.despawn_batch(entities);
        }
        for (const Entity entity : entities) {
            expect(entity, [this, entity] { model_.despawn(entity); });
        }
    }

    void set_health() {
        const Entity entity = pick();
        const std::int32_t points = random_.integer(-50, 99);
        if (points < 0) {
            world_.remove<Health>(entity);
            expect(entity, [this, entity] { model_[entity].health.reset(); });
        } else {
            world_.add(entity, Health{points});
            expect(entity, [this, entity, points] { model_.set_health(entity, points); });
        }
    }

    void set_transform() {
        const Entity entity = pick();
        const std::int32_t x = random_.integer(-50, 99);
        if (x < 0) {
            world_.remove<Transform2D>(entity);
            expect(entity, [this, entity] { model_[entity].x.reset(); });
        } else {
            world_.add(entity, Transform2D{.x = static_cast<float>(x)});
            expect(entity, [this, entity, x] { model_[entity].x = x; });
        }
    }

    void set_frozen() {
        const Entity entity = pick();
        const bool frozen = random_.chance(0.5);
        if (frozen) {
            world_.add(entity, Frozen{});
        } else {
            world_.remove<Frozen>(entity);
        }
        expect(entity, [this, entity, frozen] { model_[entity].frozen = frozen; });
    }

    /// Writes never wait.
    void write() {
        const Entity entity = pick();
        if (world_.has<Health>(entity)) {
            model_.set_health(entity, ++world_.get<Health>(entity).points);
        }
        if (world_.has<Transform2D>(entity)) {
            world_.get<Transform2D>(entity).x += 1;
            *model_[entity].x += 1;
        }
    }

    void reparent() {
        const Entity child = pick();
        const Entity parent = random_.chance(0.15) ? Entity{} : pick();
        if (child == parent || model_.is_within(parent, child)) {
            EXPECT_TRUE(
                fails_with([&] { world_.set_parent(child, parent); }, ErrorCode::InvalidArgument));
            return;
        }
        world_.set_parent(child, parent);
        expect(child, [this, child, parent] {
            if (parent && !model_.has(parent)) {
                model_.despawn(child);
            } else if (!model_.is_within(parent, child)) {
                model_.set_parent(child, parent);
            }
        });
    }

    /// The model learns the ids of copied descendants from the world, so this cannot wait.
    void clone() {
        if (!deferring_) {
            const Entity original = pick();
            copy_tree(original, world_.clone(original), model_[original].parent);
        }
    }

    void copy_tree(Entity original, Entity copy, Entity parent) {
        ASSERT_FALSE(model_.has(copy));
        ever_spawned_.push_back(copy);
        model_.copy(original, copy, parent);
        const Entities copies = world_.children(copy);
        ASSERT_EQ(copies.size(), model_[original].children.size());
        for (std::size_t i = 0; i < copies.size(); ++i) {
            copy_tree(model_[original].children[i], copies[i], copy);
        }
    }

    World world_;
    Model model_;
    Random random_{GetParam()};
    std::array<Saved, 3> saved_;
    Entities ever_spawned_;
    bool deferring_ = false;
    Entities waiting_entities_;
    std::vector<std::function<void()>> waiting_effects_;
};

TEST_P(AgainstAModel, AWorldAgreesAfterRandomChanges) {
    for (int round = 0; round < 200; ++round) {
        // Changes also pile up between comparisons.
        for (int i = 0; i <= round % 3; ++i) {
            step();
        }
        ASSERT_NO_FATAL_FAILURE(compare()) << "round " << round;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, AgainstAModel, testing::Range<std::uint64_t>(0, 12));

} // namespace
} // namespace karat::test
