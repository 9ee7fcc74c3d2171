// A type that a reload declares again keeps its values by field name.
#include "ecs/rig.hpp"
#include "ecs/world_reload.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <cstring>
#include <optional>

namespace karat::test {
namespace {

using testing::ElementsAre;
using Type = FieldType;
using Fields = std::vector<FieldDef>;

/// Works on a run-time type, "Stats", as a script would.
class Relayout : public Fixture {
protected:
    void start(const Fields& fields) {
        declare(fields);
        reloader.end_first_run();
        entity = world.spawn(std::array{ComponentData{stats}});
    }
    void declare(const Fields& fields) {
        stats = world.declare({.name = "Stats", .fields = fields});
    }
    void reload(const Fields& fields) {
        reloader.begin(true);
        declare(fields);
        reloader.merge();
    }

    [[nodiscard]] std::size_t offset(std::string_view name) const {
        const ComponentInfo& info = world.component_info(stats);
        return info.offsets.at(std::ranges::find(info.def.fields, name, &FieldDef::name) -
                               info.def.fields.begin());
    }
    template <typename T>
    void put(std::span<std::byte> bytes, std::string_view name, T value) {
        std::memcpy(bytes.data() + offset(name), &value, sizeof value);
    }
    template <typename T>
    T take(const std::byte* bytes, std::string_view name) {
        T value;
        std::memcpy(&value, bytes + offset(name), sizeof value);
        return value;
    }
    template <typename T>
    void set(std::string_view name, T value) {
        put(world.write_component(entity, stats), name, value);
    }
    template <typename T>
    T get(std::string_view name) {
        return take<T>(world.read_component(entity, stats).data(), name);
    }

    /// What a field that holds `value` holds once it has the type `To`.
    template <typename To, typename From>
    To retyped(From value) {
        reload({{"v", detail::Field<From>::type}});
        set("v", value);
        reload({{"v", detail::Field<To>::type}});
        return get<To>("v");
    }

    WorldReload reloader{world};
    Values& values = world.values();
    ComponentId stats;
    Entity entity;
};

TEST_F(Relayout, KeepsFieldsThatAreAddedToRemovedFromAndReordered) {
    start({{"gone", Type::F64}, {"hp", Type::I32}, {"alive", Type::Bool}});
    const Entities crowd = world.spawn_batch(700, std::array{ComponentData{stats}});
    for (std::int32_t number = 0; const Entity member : crowd) {
        put(world.write_component(member, stats), "hp", number);
        if (number++ % 2 == 0) {
            world.add(member, Frozen{});
        }
    }
    set("alive", true);
    const ComponentId old_id = stats;

    reloader.begin(true);
    ComponentDef def{.name = "Stats",
                     .fields = {{"alive", Type::Bool}, {"mana", Type::U8}, {"hp", Type::I32}}};
    def.defaults.resize(8);
    def.defaults[1] = std::byte{30};
    EXPECT_EQ(world.declare(def), old_id);
    reloader.merge();

    EXPECT_TRUE(get<bool>("alive"));
    world.spawn_batch(5000, std::array{ComponentData{stats}});
    for (std::int32_t number = 0; const Entity member : crowd) {
        entity = member;
        ASSERT_EQ(get<std::int32_t>("hp"), number++);
        ASSERT_EQ(get<std::uint8_t>("mana"), 30);
    }
}

TEST_F(Relayout, ReorderingKeepsTheHash) {
    start({{"a", Type::U8}, {"b", Type::F64}});
    set("a", std::uint8_t{1});
    set("b", 2.5);
    const std::uint64_t hash = world.hash();
    reload({{"b", Type::F64}, {"a", Type::U8}});
    EXPECT_EQ(world.hash(), hash);
}

TEST_F(Relayout, ConvertsNumbersAndVectors) {
    start({});
    EXPECT_EQ(retyped<double>(1.5F), 1.5);
    EXPECT_EQ(retyped<float>(std::int32_t{-7}), -7);
    EXPECT_EQ(retyped<std::int32_t>(-2.9), -2);
    EXPECT_EQ(retyped<std::uint8_t>(std::int32_t{300}), 255);
    EXPECT_EQ(retyped<std::uint64_t>(std::int8_t{-1}), 0U);
    EXPECT_EQ(retyped<std::int64_t>(1e300), INT64_MAX);
    EXPECT_EQ(retyped<std::int64_t>(std::uint64_t{INT64_MAX - 1}), INT64_MAX - 1);
    EXPECT_EQ(retyped<std::int16_t>(std::nan("")), 0);
    EXPECT_EQ(retyped<bool>(0.25), true);
    EXPECT_EQ(retyped<float>(true), 1);
    EXPECT_EQ(retyped<Vec3>(Vec2{1, 2}), (Vec3{1, 2, 0}));
    EXPECT_EQ(retyped<Vec2>(Vec4{1, 2, 3, 4}), (Vec2{1, 2}));
}

TEST_F(Relayout, ResetsAFieldOfAnUnrelatedType) {
    start({});
    EXPECT_EQ(retyped<String>(std::uint64_t{5}), String());
    EXPECT_EQ(retyped<double>(values.string("five")), 0);
    EXPECT_EQ(retyped<Entity>(std::int64_t{5}), Entity());
}

TEST_F(Relayout, KeepsStringsListsAndMapsThroughACollection) {
    using Bag = MapOf<String, std::int32_t>;
    start({{"name", Type::String},
           {"path", Type::List, Type::I32},
           {"bag", Type::Map, Type::I32, Type::String},
           {"tags", Type::List, Type::I32}});
    tick();
    set("name", values.string("Zoë"));
    set("path", values.list<std::int32_t>({3, -4}));
    set("bag", values.set(Bag(), values.string("potion"), 3));
    set("tags", values.list<std::int32_t>({1}));

    reload({{"tags", Type::List, Type::String},
            {"bag", Type::Map, Type::I32},
            {"path", Type::List, Type::F64},
            {"name", Type::String}});
    static_cast<void>(values.string(std::string(1'000'000, 'x')));
    const std::size_t held = values.count();
    tick();
    ASSERT_LT(values.count(), held);

    EXPECT_EQ(values.text(get<String>("name")), "Zoë");
    EXPECT_THAT(values.items(get<ListOf<double>>("path")), ElementsAre(3, -4));
    EXPECT_EQ(values.get(get<Bag>("bag"), values.string("potion")), 3);
    EXPECT_EQ(get<List>("tags"), List());
}

TEST_F(Relayout, ConvertsAMapsKeysAndDropsAStaleList) {
    start({{"map", Type::Map, Type::I32, Type::I8}, {"list", Type::List, Type::I32}});
    set("map", values.set(MapOf<std::int8_t, std::int32_t>(), -3, 8));
    set("list", List{12345});
    reload({{"map", Type::Map, Type::F32, Type::I64}, {"list", Type::List, Type::F32}});
    EXPECT_EQ(values.get(get<MapOf<std::int64_t, float>>("map"), -3), 8);
    EXPECT_EQ(get<List>("list"), List());
}

TEST_F(Relayout, ConvertsResourcesAndUnreadEvents) {
    start({{"hp", Type::I32}});
    std::vector<double> heard;
    add({}, [&] {
        const ColumnView events = world.read_events(stats);
        for (std::size_t row = 0; row < events.count && world.tick() > 0; ++row) {
            heard.push_back(take<double>(events.data + (row * events.stride), "hp"));
        }
    });
    const auto send = [&](std::int32_t hp) { world.send_event({stats, detail::bytes_of(hp)}); };
    world.set_resource({stats, detail::bytes_of(std::int32_t{40})});
    send(1);
    tick();
    send(2);
    send(3);

    reload({{"mana", Type::U8}, {"hp", Type::F64}});
    world.send_event({stats});
    tick(2);
    EXPECT_EQ(take<double>(world.read_resource(stats).data(), "hp"), 40);
    EXPECT_THAT(heard, ElementsAre(2, 3, 0));
}

TEST_F(Relayout, GivesANewFieldTheValueThatTheTopLevelSets) {
    const auto top_level = [&](const Fields& fields) {
        declare(fields);
        entity = world.spawn(std::array{ComponentData{stats}});
        world.set_resource({stats});
        for (const FieldDef& field : fields) {
            set(field.name, 3);
            put(world.write_resource(stats), field.name, 4);
        }
    };
    top_level({{"score", Type::I32}});
    reloader.end_first_run();
    set("score", 90);
    put(world.write_resource(stats), "score", 91);

    reloader.begin(true);
    top_level({{"lives", Type::I32}, {"score", Type::I32}});
    EXPECT_FALSE(reloader.needs_second_run());
    reloader.merge();
    EXPECT_EQ(get<std::int32_t>("score"), 90);
    EXPECT_EQ(get<std::int32_t>("lives"), 3);
    EXPECT_EQ(take<std::int32_t>(world.read_resource(stats).data(), "score"), 91);
    EXPECT_EQ(take<std::int32_t>(world.read_resource(stats).data(), "lives"), 4);
}

TEST_F(Relayout, ThatIsAbandonedLosesNothing) {
    start({{"hp", Type::F64}, {"name", Type::String}});
    set("hp", 0.1);
    set("name", values.string("Ann"));
    world.set_resource({stats, world.read_component(entity, stats)});
    world.send_event({stats, world.read_component(entity, stats)});
    const std::byte* address = world.read_resource(stats).data();
    const std::uint64_t hash = world.hash();

    reloader.begin(true);
    declare({{"hp", Type::I8}});
    world.spawn_batch(100, std::array{ComponentData{stats}});
    reloader.abandon();
    EXPECT_EQ(world.hash(), hash);
    EXPECT_EQ(get<double>("hp"), 0.1);
    EXPECT_EQ(world.read_resource(stats).data(), address);
    EXPECT_EQ(world.component_info(stats).layout_version, 0U);
}

TEST_F(Relayout, LeavesAKeptColumnInItsOldLayout) {
    start({{"hp", Type::F64}});
    std::optional<QueryRun> run(std::in_place, world,
                                world.make_query(std::array{QueryTerm{stats, TermKind::Write}}));
    run->next();
    auto* old_value = reinterpret_cast<double*>(run->column(0).data);
    const KeptMemory kept = run->keep_column(0);
    run.reset();
    set("hp", 6.0);

    reload({{"hp", Type::U8}});
    *old_value = 1e9;
    EXPECT_EQ(get<std::uint8_t>("hp"), 6);
}

TEST_F(Relayout, RefusesWhatItCannotDo) {
    start({{"hp", Type::I32}});
    Snapshot old;
    world.save(old);
    reload({{"hp", Type::F32}});
    EXPECT_TRUE(fails_with([&] { world.restore(old); }, ErrorCode::InvalidState, {"Stats"}));
    EXPECT_TRUE(fails_with([&] { declare({}); }, ErrorCode::InvalidArgument, {"other fields"}));

    reloader.begin(true);
    EXPECT_TRUE(fails_with([&] { world.declare({.name = "Transform2D"}); },
                           ErrorCode::InvalidArgument, {"other fields"}));
    EXPECT_TRUE(fails_with([&] { world.declare({.name = "Stats", .presentation = true}); },
                           ErrorCode::InvalidState, {"restart"}));
    EXPECT_TRUE(fails_with([&] { declare({}); }, ErrorCode::InvalidArgument, {"other fields"}));
    reloader.abandon();
}

} // namespace
} // namespace karat::test
