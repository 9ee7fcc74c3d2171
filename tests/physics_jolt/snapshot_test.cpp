#include "physics_jolt/rig.hpp"

#include "core/hash.hpp"

#include <karat/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace karat::test {
namespace {

/// Seeded changes of every kind to a crowded world. A copy goes on as the original does.
class Churn {
public:
    explicit Churn(std::uint64_t seed) : random_(seed) {}

    void start(Rig& rig, int bodies) {
        const std::vector<Vec3> ground = floor_triangles(8);
        rig.add(still, {}, {.form = Form::Mesh, .points = ground});
        rig.add(kinematic, {0, 0.3F, 0}, box({2, 0.3F, 0.2F}));
        rig.add(still, {2, 1, 2}, box({1, 0.1F, 1}), {}, {.one_way = true});
        for (int index = 0; index < bodies; ++index) {
            add_body(*rig.provider);
        }
    }

    /// Returns a hash of all that the provider said.
    std::uint64_t tick(Rig& rig) {
        physics::Provider<Space>& provider = *rig.provider;
        hash_ = 0;
        // Every third second is quiet, so that bodies sleep.
        if (++ticks_ % 180 < 120) {
            const float angle = static_cast<float>(ticks_) / 50;
            provider.set_target(1, {{0, 0.3F, 0}, math::quat_from_axis_angle({0, 1, 0}, angle)});
            change(provider);
            change(provider);
        }
        physics::StepResult<Space> result;
        rig.settings.substeps = ticks_ % 7 == 0 ? 2 : 1;
        provider.step(rig.settings, result);
        for (const auto& moved : result.moved) {
            mix(moved.body, moved.asleep, moved.pose, moved.motion);
            sleepers += moved.asleep ? 1 : 0;
            blew_up |= std::isnan(moved.pose.position.x);
        }
        provider.touches(any_body(), result.began);
        for (const auto& touch : result.began) {
            mix(touch.a, touch.b, touch.point, touch.normal, touch.speed);
        }
        for (const auto& touch : result.ended) {
            mix(touch.a, touch.b);
        }
        return hash_;
    }

    void change(physics::Provider<Space>& provider) {
        const BodyId body = any_body();
        switch (random_.integer(0, 7)) {
        case 0:
            provider.remove_body(body);
            bodies_.erase(body);
            std::erase_if(joints_, [&](const auto& joint) {
                return joint.second.body == body || joint.second.base == body;
            });
            add_body(provider);
            break;
        case 1:
            add_body(provider);
            break;
        case 2:
        case 3:
            add_joint(provider, body);
            break;
        case 4:
            if (!joints_.empty()) {
                provider.remove_joint(joints_.begin()->first);
                joints_.erase(joints_.begin());
            }
            break;
        case 5:
            if (!joints_.empty()) {
                provider.set_motor(joints_.rbegin()->first, number(-3, 3), number(0, 5));
            }
            break;
        case 6:
            provider.set_pose(body, {place()});
            break;
        default:
            mix(provider.apply_impulse(body, {{number(-3, 3), number(-30, 3), 0}, {0, 0.1F, 0}}));
        }
    }

    int sleepers = 0;
    bool blew_up = false;

private:
    void mix(const auto&... values) {
        ((hash_ = hash_bytes(std::as_bytes(std::span(&values, 1)), hash_)), ...);
    }

    float number(double low, double high) { return static_cast<float>(random_.range(low, high)); }
    Vec3 place() { return {number(-5, 5), number(0.3, 2), number(-5, 5)}; }

    BodyId any_body() {
        const auto last = static_cast<std::int32_t>(bodies_.size()) - 1;
        return *std::next(bodies_.begin(), random_.integer(0, last));
    }

    void add_body(physics::Provider<Space>& provider) {
        static const std::array<Vec3, 4> corners{
            {{0, 0.4F, 0}, {0.4F, -0.1F, 0}, {-0.3F, -0.1F, 0.3F}, {-0.3F, -0.1F, -0.3F}}};
        const std::array<Geometry, 4> shapes{box({0.3F, 0.2F, 0.25F}), ball(0.2F),
                                             capsule(0.15F, 0.2F),
                                             Geometry{.form = Form::Hull, .points = corners}};
        std::vector<Piece> pieces(random_.chance(0.3) ? 2 : 1);
        for (Piece& piece : pieces) {
            piece.geometry = shapes.at(random_.integer(0, 3));
            piece.geometry.pose.position.x = &piece == pieces.data() ? 0 : 0.4F;
            piece.surface = {.entity = {++entities_},
                             .friction = number(0.3, 1),
                             .restitution = number(0, 0.4),
                             .sensor = random_.chance(0.05)};
        }
        BodyId id = 3;
        while (bodies_.contains(id)) {
            ++id;
        }
        provider.add_body(id, random_.chance(0.3) ? bullet : dynamic, {place()}, {}, pieces);
        bodies_.insert(id);
    }

    void add_joint(physics::Provider<Space>& provider, BodyId body) {
        const BodyId other = any_body();
        Joint joint{.kind = static_cast<JointKind>(random_.integer(0, 3)),
                    .body = body,
                    .base = other == body || random_.chance(0.3) ? physics::no_body : other,
                    .anchor = {0.3F, 0, 0},
                    .base_anchor = {0, 0.6F, 0},
                    .axis = {0, 0, 1},
                    .length = 1,
                    .limited = random_.chance(0.5),
                    .min = 0.2F,
                    .max = 1.5F,
                    .frequency = random_.chance(0.5) ? 2.0F : 0.0F,
                    .collide = random_.chance(0.5)};
        physics::JointId id = 0;
        while (joints_.contains(id)) {
            ++id;
        }
        provider.add_joint(id, joint);
        joints_[id] = joint;
    }

    Random random_;
    std::set<BodyId> bodies_;
    std::map<physics::JointId, Joint> joints_;
    std::uint64_t entities_ = 10;
    std::uint64_t hash_ = 0;
    int ticks_ = 0;
};

std::vector<std::uint64_t> churn_hashes(Rig& rig, int bodies, int ticks) {
    Churn churn(5);
    rig.states.clear();
    churn.start(rig, bodies);
    std::vector<std::uint64_t> hashes(ticks);
    std::ranges::generate(hashes, [&] { return churn.tick(rig); });
    return hashes;
}

TEST(JoltSnapshots, ARestoreAtAnyTickGoesOnAsTheFirstRunDid) {
    constexpr int ticks = 240;
    struct Moment {
        std::shared_ptr<const void> saved;
        Churn churn;
        std::uint64_t hash = 0;
    };
    Rig rig;
    Churn churn(1);
    churn.start(rig, 50);
    std::vector<Moment> moments;
    for (int tick = 0; tick < ticks; ++tick) {
        // A copy is then also made between a change and its step.
        if (tick % 20 == 19 && tick < 120) {
            churn.change(*rig.provider);
        }
        moments.push_back({rig.provider->save(), churn});
        moments.back().hash = churn.tick(rig);
    }
    EXPECT_GT(churn.sleepers, 0);

    Random random(2);
    for (int trial = 0; trial < 60; ++trial) {
        const int first = random.integer(0, ticks - 12);
        rig.provider->restore(moments[first].saved);
        churn = moments[first].churn;
        for (int tick = first; tick < first + 12; ++tick) {
            if (tick > first && tick % 20 == 19 && tick < 120) {
                churn.change(*rig.provider);
            }
            ASSERT_EQ(churn.tick(rig), moments[tick].hash) << first << " to " << tick;
        }
    }
}

TEST(JoltSnapshots, ThreadsChangeNothingAndNorDoesAnEarlierWorld) {
    Rig alone;
    const std::vector<std::uint64_t> expected = churn_hashes(alone, 280, 40);
    Rig shared(3);
    churn_hashes(shared, 30, 5);
    shared.provider->restore(nullptr);
    EXPECT_EQ(churn_hashes(shared, 280, 40), expected);
}

TEST(JoltSnapshots, ABlowUpLeavesNoTraceAfterARestore) {
    Rig rig;
    Churn churn(58); // Its joints come to pull against each other so hard that Jolt gives up.
    churn.start(rig, 25);
    const Churn at_first = churn;
    const std::shared_ptr<const void> saved = rig.provider->save();
    std::vector<std::uint64_t> hashes;
    while (!churn.blew_up) {
        ASSERT_LT(hashes.size(), 400);
        hashes.push_back(churn.tick(rig));
    }
    hashes.pop_back();
    rig.provider->restore(saved);
    churn = at_first;
    for (const std::uint64_t hash : hashes) {
        ASSERT_EQ(churn.tick(rig), hash);
    }
}

TEST(JoltSnapshots, GrowingChangesNothing) {
    const auto run = [](bool grow) {
        Rig rig;
        Churn churn(3);
        churn.start(rig, 40);
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick < 60; ++tick) {
            if (grow && tick == 30) {
                rig.provider->add_body(5000, still, {}, {}, {});
            }
            hashes.push_back(churn.tick(rig));
        }
        return hashes;
    };
    EXPECT_EQ(run(true), run(false));
}

TEST(JoltSnapshots, ACopyOfALargeWorldOutlastsAResetAndItsProvider) {
    std::shared_ptr<const void> saved;
    Rig rig;
    for (int index = 0; index < 3000; ++index) {
        rig.add(still, {static_cast<float>(index), 0, 0}, ball(0.4F));
    }
    saved = rig.provider->save();
    rig.provider->restore(nullptr);
    EXPECT_TRUE(rig.overlap(ball(1, {2999, 0, 0}), 0).empty());
    rig.provider->restore(saved);
    EXPECT_EQ(rig.cast({.pose = {{-1, 0, 0}}}, {4000, 0, 0}).size(), 3000);
}

} // namespace
} // namespace karat::test
