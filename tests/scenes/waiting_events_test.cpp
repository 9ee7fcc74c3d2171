#include "scenes/rig.hpp"

namespace karat::test {

namespace {

struct Letter {
    String text;
    std::uint8_t stamps = 0;
};
KARAT_COMPONENT(Letter, text, stamps);

/// In each tick, a letter is sent before the level's reader runs and another after it.
class PostRig : public SceneRig {
public:
    explicit PostRig(const GameConfig& config = quiet_config()) : SceneRig(config) {
        add({.name = "early", .scene = "level"}, [this] { post("early"); });
        add_reader({.name = "read", .scene = "level"}, read);
        add({.name = "late", .stage = Stage::PostTick, .scene = "level"}, [this] { post("late"); });
    }

    void post(std::string_view text) {
        world.send(Letter{world.values().string(fmt::format("{} {}", text, world.tick())), 7});
    }
    void add_reader(const SystemDef& def, std::vector<std::string>& texts) {
        add(def, [this, &texts] {
            for (const Letter& letter : world.events<Letter>()) {
                texts.emplace_back(letter.stamps == 7 ? world.values().text(letter.text) : "torn");
            }
        });
    }
    /// Runs the level in tick 0, and pauses it from tick 1.
    void run_and_pause(std::int32_t ticks) {
        scenes.go_to("level");
        tick();
        scenes.push("pause");
        tick(ticks);
    }
    std::vector<std::string> resume() {
        read.clear();
        scenes.pop();
        tick();
        return read;
    }

    std::vector<std::string> read;
};

class WaitingEventsTest : public testing::Test, public PostRig {};

TEST_F(WaitingEventsTest, APausedSystemHearsEachEventOnceAndInOrder) {
    scenes.go_to("level");
    tick();
    for (const std::int32_t length : {1, 2, 5}) {
        scenes.push("pause");
        tick(length);
        scenes.pop();
        tick();
    }
    tick();
    EXPECT_THAT(read, ElementsAre("early 0", "late 0", "early 2", "late 2", "early 5", "late 5",
                                  "early 11", "late 11", "early 12"));
}

TEST_F(WaitingEventsTest, OtherReadersDoNotHearThemAgain) {
    std::vector<std::string> always;
    std::vector<std::string> both;
    std::vector<std::string> menu;
    add_reader({.name = "always"}, always);
    add_reader({.name = "both", .scene = "level pause"}, both);
    add_reader({.name = "menu", .scene = "title"}, menu);
    run_and_pause(4);
    scenes.replace("title");
    tick();
    resume();
    EXPECT_THAT(always, ElementsAre("early 0", "late 0", "early 6"));
    EXPECT_EQ(both, always);
    EXPECT_THAT(menu, IsEmpty());
}

TEST_F(WaitingEventsTest, ParallelSystemsHearThemToo) {
    std::vector<std::string> parallel;
    add_reader({.parallel = true, .access = access<const Letter>(world), .scene = "level"},
               parallel);
    run_and_pause(3);
    resume();
    EXPECT_THAT(parallel, ElementsAre("early 0", "late 0", "early 4"));
}

TEST_F(WaitingEventsTest, ASceneThatStartsAgainHearsNothingOfItsEarlierRun) {
    run_and_pause(3);
    read.clear();
    scenes.go_to("level");
    tick();
    EXPECT_THAT(read, ElementsAre("early 4"));
}

TEST_F(WaitingEventsTest, TheyOutlastTheCollectionOfUnusedValues) {
    add({.scene = "pause"}, [&] { post(std::string(300'000, 'x')); });
    run_and_pause(4);
    scenes.replace("title");
    tick(2);
    EXPECT_THAT(resume(), ElementsAre("late 0", "early 7"));
}

TEST_F(WaitingEventsTest, SnapshotsAndSavedGamesHaveThem) {
    run_and_pause(3);
    Snapshot snapshot;
    world.save(snapshot);
    const std::vector<std::byte> saved = game.saves().to_bytes(world);
    EXPECT_THAT(resume(), ElementsAre("late 0", "early 4"));

    world.restore(snapshot);
    EXPECT_THAT(resume(), ElementsAre("late 0", "early 4"));

    PostRig other;
    other.game.saves().from_bytes(other.world, saved);
    EXPECT_THAT(other.resume(), ElementsAre("late 0", "early 4"));
    EXPECT_EQ(other.world.hash(), world.hash());
}

TEST_F(SceneTest, AContactInTheTickBeforeAPauseIsHeardAfterIt) {
    std::int32_t began = 0;
    add({.scene = "level"}, [&] {
        for (const Contact2D& contact : world.events<Contact2D>()) {
            began += contact.phase == ContactPhase::Enter ? 1 : 0;
        }
        if (world.tick() == 0) {
            world.spawn(Transform2D(), Collider2D{.sensor = true});
            world.spawn(Transform2D(), Body2D{.gravity_scale = 0}, Collider2D());
            scenes.push("pause");
        }
    });
    // Physics goes on, for the menu's own body.
    scenes.on("pause", SceneMoment::Enter, [&](std::string_view) {
        world.spawn(Transform2D{.x = 500}, Body2D(), Collider2D());
    });
    scenes.go_to("level");
    tick(6);
    EXPECT_EQ(began, 0);
    scenes.pop();
    tick();
    EXPECT_EQ(began, 1);
}

} // namespace

} // namespace karat::test
