#include "ecs/rig.hpp"

#include <array>
#include <cmath>
#include <string>

namespace karat::test {
namespace {

struct Label {
    String text;
};
KARAT_COMPONENT(Label, text);

struct Bag {
    MapOf<String, ListOf<String>> pockets;
};
KARAT_COMPONENT(Bag, pockets);

class FieldValues : public Fixture {
public:
    Values& values = world.values();

    Numbers numbers(ListOf<std::int32_t> list) {
        const std::span<const std::int32_t> items = values.items(list);
        return {items.begin(), items.end()};
    }
    /// Runs a tick that ends in a collection.
    void collect() {
        std::ignore = values.string(std::string(std::size_t{1} << 20U, 'x'));
        tick();
    }
    bool is_freed(String string) {
        return fails_with([&] { return values.text(string); }, ErrorCode::StaleHandle, {"string"});
    }
};

TEST_F(FieldValues, AreNamedByTheirContents) {
    World other;
    std::ignore = other.values().string("something else first");
    EXPECT_EQ(values.string("épée"), other.values().string("épée"));
    EXPECT_NE(values.string("a"), values.string("b"));
    EXPECT_EQ(values.text(values.string("épée")), "épée");
    EXPECT_EQ(values.string(""), String{});
    EXPECT_EQ(values.text({}), "");
    EXPECT_EQ(values.list<float>({NAN}), values.list<float>({-NAN}));
}

TEST_F(FieldValues, ListsAreEditedByCopy) {
    const ListOf<std::int32_t> list = values.list({1, 2, 3});
    EXPECT_EQ(numbers(values.push(list, 4)), (Numbers{1, 2, 3, 4}));
    EXPECT_EQ(numbers(values.set(list, 1, 9)), (Numbers{1, 9, 3}));
    EXPECT_EQ(numbers(values.erase(list, 0)), (Numbers{2, 3}));
    EXPECT_EQ(numbers(list), (Numbers{1, 2, 3}));
    const ListOf<std::int32_t> empty;
    EXPECT_EQ(values.erase(values.push(empty, 1), 0), empty);
}

TEST_F(FieldValues, MapsAreSortedByKey) {
    MapOf<std::int32_t, std::int32_t> map;
    for (const std::int32_t key : {5, -2, 300, 5}) {
        map = values.set(map, key, key * 2);
    }
    EXPECT_TRUE(std::ranges::equal(values.keys(map), Numbers{-2, 5, 300}));
    EXPECT_EQ(values.get(map, -2), -4);
    EXPECT_EQ(values.get(map, 0), std::nullopt);
    EXPECT_EQ(values.erase(map, 0), map);
    EXPECT_TRUE(std::ranges::equal(values.items(values.erase(map, 5)), Numbers{-4, 600}));

    const Numbers keys{300, 5, -2, 5};
    const Numbers items{600, 0, -4, 10};
    EXPECT_EQ(values.make_map({FieldType::I32, std::as_bytes(std::span(keys))},
                              {FieldType::I32, std::as_bytes(std::span(items))}),
              map.map);

    MapOf<String, bool> words;
    for (const char* word : {"pear", "apple", "fig"}) {
        words = values.set(words, values.string(word), true);
    }
    std::string joined;
    for (const String word : values.keys(words)) {
        joined += values.text(word);
    }
    EXPECT_EQ(joined, "applefigpear");
}

TEST_F(FieldValues, RefuseMisuse) {
    const ListOf<std::int32_t> list = values.list({1, 2});
    const std::array<std::byte, 4> bytes{};
    const auto invalid = [](auto action) { return fails_with(action, ErrorCode::InvalidArgument); };
    EXPECT_TRUE(invalid([&] { return values.set(list, 2, 0); }));
    EXPECT_TRUE(invalid([&] { return values.erase(list, SIZE_MAX); }));
    EXPECT_TRUE(invalid([&] { return values.items(ListOf<float>{list.list}); }));
    EXPECT_TRUE(invalid([&] { return values.make_list({FieldType::F64, bytes}); }));
    EXPECT_TRUE(invalid([&] { return values.make_list({FieldType{99}, bytes}); }));
    EXPECT_TRUE(invalid([&] { return values.set(MapOf<float, bool>{}, 1, true); }));
    EXPECT_TRUE(
        invalid([&] { return values.make_map({FieldType::I32, bytes}, {FieldType::U8, bytes}); }));
    EXPECT_TRUE(is_freed(String{list.list.id}));
}

TEST_F(FieldValues, LiveWhileTheWorldRefersToThem) {
    const String from_setup = values.string("set-up");
    tick();
    const String unused = values.string("unused");
    const String pocket = values.string("pocket");
    const String coin = values.string("coin");
    const String title = values.string("title");
    const String shout = values.string("shout");
    const Entity hero = world.spawn(Bag{values.set(Bag{}.pockets, pocket, values.list({coin}))});
    world.set_resource(Label{title});
    world.send(Label{shout});
    collect();
    EXPECT_TRUE(is_freed(unused));
    for (const String kept : {from_setup, pocket, coin, title, shout}) {
        EXPECT_FALSE(is_freed(kept));
    }

    world.despawn(hero);
    world.remove_resource(world.id<Label>());
    collect();
    EXPECT_EQ(values.text(from_setup), "set-up");
    EXPECT_EQ(values.count(), 1U);
}

TEST_F(FieldValues, ComeBackWithASnapshot) {
    tick();
    const String name = values.string("Ada");
    const Entity hero = world.spawn(Label{name});
    Snapshot snapshot;
    world.save(snapshot);
    world.despawn(hero);
    collect();
    ASSERT_TRUE(is_freed(name));
    world.restore(snapshot);
    collect();
    EXPECT_EQ(values.text(world.read<Label>(hero).text), "Ada");
}

TEST_F(FieldValues, DoNotPileUp) {
    const EntityRef label = world.spawn(Label{});
    add({}, [&] {
        label.get<Label>().text =
            values.string(std::string(1000, 'x') + std::to_string(world.tick()));
    });
    tick(3000);
    EXPECT_LT(values.count(), 300U);
    EXPECT_TRUE(values.text(label.read<Label>().text).ends_with("2999"));
}

} // namespace
} // namespace karat::test
