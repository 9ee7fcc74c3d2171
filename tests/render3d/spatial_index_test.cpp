// The index against a plain list, through any history of changes.
#include "render3d/lens.hpp"
#include "render3d/spatial_index.hpp"

#include <karat/random.hpp>

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace karat::render3d {
namespace {

class Index : public testing::Test {
protected:
    float up_to(float most) { return static_cast<float>(random.bits() % 10'000) * most / 10'000; }
    Vec3 anywhere() { return {up_to(200) - 100, up_to(20), up_to(200) - 100}; }

    void place(std::uint32_t slot) {
        spheres[slot] = {anywhere(), up_to(2)};
        index.place(slot, spheres[slot], slot % 7);
    }

    Frustum any_view() {
        const WorldTransform3D pose = to_affine(math::looking_at(anywhere(), anywhere()));
        return Lens::of({.z_far = 60}, pose, 1.5F).value_or(Lens()).frustum();
    }

    std::multiset<std::uint32_t> found_in(const Frustum& view) {
        std::multiset<std::uint32_t> found;
        index.gather(view, leaves);
        for (const Leaf* leaf : leaves) {
            const std::uint32_t touching = leaf->touching(view);
            for (std::uint32_t lane = 0; lane < Leaf::capacity; ++lane) {
                if ((touching >> lane & 1U) != 0) {
                    found.insert(leaf->slot[lane]);
                    EXPECT_EQ(leaf->kind[lane], leaf->slot[lane] % 7);
                }
            }
        }
        return found;
    }

    Random random{1};
    SpatialIndex index;
    std::map<std::uint32_t, Sphere> spheres;
    std::vector<const Leaf*> leaves;
};

TEST_F(Index, FindsWhatAPlainListDoes) {
    for (int round = 0; round < 40; ++round) {
        const std::uint32_t first = random.bits() % 4000;
        const std::uint32_t count = random.bits() % (round % 2 == 0 ? 2000 : 50);
        const bool removes = random.bits() % 3 == 0;
        for (std::uint32_t slot = first; slot < first + count; ++slot) {
            if (removes) {
                spheres.erase(slot);
                index.remove(slot);
            } else {
                place(slot);
            }
        }
        for (std::uint32_t frames = 1 + (random.bits() % 100); frames > 0; --frames) {
            index.settle();
        }
        const Frustum view = any_view();
        std::multiset<std::uint32_t> expected;
        for (const auto& [slot, sphere] : spheres) {
            if (view.touches(sphere)) {
                expected.insert(slot);
            }
        }
        ASSERT_EQ(found_in(view), expected) << "in round " << round;
    }
}

TEST_F(Index, TakesBackWhatHasComeToRestAndLetsGoOfWhatIsGone) {
    constexpr std::uint32_t count = 6400;
    const Frustum view = any_view();
    const auto leaves_after = [&](int frames) {
        for (; frames > 0; --frames) {
            index.settle();
        }
        index.gather(view, leaves);
        return leaves.size();
    };
    for (const std::size_t most : {50, 200}) {
        for (std::uint32_t slot = 0; slot < count; ++slot) {
            place(slot);
        }
        const std::size_t at_once = leaves_after(1);
        EXPECT_LE(at_once, most);
        EXPECT_GT(at_once, most / 20);
    }
    EXPECT_LE(leaves_after(130), 50);
    for (std::uint32_t slot = 10; slot < count; ++slot) {
        index.remove(slot);
    }
    EXPECT_LE(leaves_after(130), 1);
    EXPECT_EQ(index.leaf_count(), 1);
}

} // namespace
} // namespace karat::render3d
