#include "assets/rig.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace karat::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void write_chain(const Library& library) {
    library.write("maps/cave.sum", R"({"value": 100, "needs": ["..\\sets\\rock é.sum"]})");
    library.write("sets/rock é.sum", R"({"value": 20, "needs": ["art/sheet.sum"]})");
    library.write("sets/art/sheet.sum", R"({"value": 3})");
}

TEST(Assets, AReferenceResolvesFromTheFileThatHoldsIt) {
    Library library;
    write_chain(library);
    const Asset map = library.assets.load("./maps\\cave.sum");
    EXPECT_EQ(library.total(map), 123);
    const AssetInfo info = library.assets.info(map);
    EXPECT_EQ(info.path, "maps/cave.sum");
    EXPECT_THAT(info.dependencies, ElementsAre(asset_named("sets/rock é.sum")));
    EXPECT_THAT(library.errors, IsEmpty());
}

TEST(Assets, StayUntilTheirLastReferenceGoes) {
    Library library;
    write_chain(library);
    Assets& assets = library.assets;
    const Asset map = assets.load("maps/cave.sum");
    EXPECT_EQ(assets.load("maps/cave.sum"), map);
    const Asset sheet = assets.load("sets/art/sheet.sum");
    assets.release(map);
    EXPECT_EQ(assets.loaded().size(), 3U);
    assets.release(map);
    EXPECT_THAT(assets.loaded(), ElementsAre(sheet));
    EXPECT_EQ(assets.state(map), AssetState::Unloaded);
    EXPECT_TRUE(fails_with([&] { assets.release(map); }, ErrorCode::StaleHandle,
                           {"maps/cave.sum", "released"}));
}

TEST(Assets, OneThatOnlyAnotherNeedsCannotBeReleased) {
    Library library;
    write_chain(library);
    const Asset map = library.assets.load("maps/cave.sum");
    const Asset set = library.assets.info(map).dependencies.at(0);
    EXPECT_TRUE(
        fails_with([&] { library.assets.release(set); }, ErrorCode::InvalidState, {"more often"}));
    EXPECT_EQ(library.total(set), 23);
}

TEST(Assets, AreReadAgainOnlyIfAFrameFollowedTheirRelease) {
    Library library;
    write_chain(library);
    library.assets.release(library.assets.load("maps/cave.sum"));
    library.write("sets/art/sheet.sum", R"({"value": 4})");
    const Asset map = library.assets.load("maps/cave.sum");
    EXPECT_EQ(library.total(map), 123);
    library.assets.release(map);
    library.registry.update();
    EXPECT_EQ(library.total(library.assets.load("maps/cave.sum")), 124);
}

TEST(Assets, AMissingReferenceGetsOneErrorThatNamesBothFiles) {
    Library library;
    library.write("a.sum", R"({"value": 1, "needs": ["gone.sum"]})");
    library.write("b.sum", R"({"value": 2, "needs": ["gone.sum"]})");
    EXPECT_EQ(library.total(library.assets.load("a.sum")), -999);
    EXPECT_EQ(library.total(library.assets.load("b.sum")), -998);
    EXPECT_EQ(library.assets.state(asset_named("gone.sum")), AssetState::Failed);
    EXPECT_THAT(library.errors, ElementsAre(AllOf(HasSubstr("gone.sum"), HasSubstr("no such file"),
                                                  HasSubstr("needed by a.sum"))));
}

TEST(Assets, AStrictGameThrowsEachTimeAndKeepsNoReference) {
    Library library({.strict = true, .background = false});
    library.write("a.sum", R"({"value": 1, "needs": ["gone.sum"]})");
    for (int attempt = 0; attempt < 2; ++attempt) {
        EXPECT_TRUE(
            fails_with([&] { library.assets.load("a.sum"); }, ErrorCode::NotFound, {"gone.sum"}));
    }
    library.registry.update();
    EXPECT_THAT(library.assets.loaded(), IsEmpty());
}

TEST(Assets, ACycleIsNamed) {
    Library library;
    library.write("a.sum", R"({"value": 1, "needs": ["b.sum"]})");
    library.write("b.sum", R"({"value": 1, "needs": ["c.sum"]})");
    library.write("c.sum", R"({"value": 1, "needs": ["a.sum"]})");
    library.write("me.sum", R"({"value": 1, "needs": ["me.sum"]})");
    library.assets.release(library.assets.load("a.sum"));
    library.assets.release(library.assets.load("me.sum"));
    EXPECT_THAT(library.errors, ElementsAre(HasSubstr("c.sum -> a.sum -> b.sum -> c.sum"),
                                            HasSubstr("me.sum -> me.sum")));
    EXPECT_THAT(library.assets.loaded(), IsEmpty());
}

TEST(Assets, AnEndlessChainIsCutShort) {
    Library library;
    for (int i = 0; i < 1000; ++i) {
        library.registry.files.add_text_file(
            fmt::format("{}.sum", i), fmt::format(R"({{"value": 1, "needs": ["{}.sum"]}})", i + 1));
    }
    library.assets.load("0.sum");
    EXPECT_THAT(library.errors, ElementsAre(HasSubstr("chain of more than 64")));
}

TEST(Assets, TheNameAndThenTheContentsChooseTheLoader) {
    Library library;
    library.write("one.JSON", R"({"value": 1})");
    library.write("two.json", R"({"speed": 1})");
    library.write("three.txt", R"({"value": 3})");
    library.write("four.txt", "");
    Assets& assets = library.assets;
    EXPECT_EQ(assets.info(assets.load("one.JSON")).kind, "sum");
    EXPECT_EQ(assets.info(assets.load("two.json")).kind, "config");
    EXPECT_EQ(library.total(assets.load_as("three.txt", "sum")), 3);
    EXPECT_EQ(assets.info(assets.load("four.txt")).error.code, ErrorCode::Unsupported);
    EXPECT_TRUE(fails_with([&] { assets.load_as("two.json", "sum"); }, ErrorCode::InvalidArgument,
                           {"two.json", "config"}));
    EXPECT_TRUE(fails_with([&] { assets.load_as("x", "som"); }, ErrorCode::NotFound, {"sum"}));
    // A missing file has no contents to tell its kind, so its first use does.
    EXPECT_EQ(library.total(assets.load("gone.json")), -1000);
}

TEST(Background, UploadsStayWithinTheBudgetAndProgressNeverFalls) {
    Library library({.background = true});
    for (int i = 0; i < 3; ++i) {
        library.write(fmt::format("level/{}.sum", i),
                      fmt::format(R"({{"value": 1, "needs": ["../{}.sum"]}})", i));
        library.write(fmt::format("{}.sum", i), R"({"value": 1, "bytes": 250})");
    }
    library.write("level/notes.txt", "No loader reads this.");
    library.assets.set_upload_budget(100);
    const std::vector<Asset> level = library.assets.preload({{"level"}});
    ASSERT_EQ(level.size(), 3U);
    EXPECT_EQ(library.assets.state(level[0]), AssetState::Loading);
    EXPECT_EQ(library.registry.for_drawing<Sum>(level[0]), nullptr);

    int frames = 0;
    for (float fraction = 0; fraction < 1 && frames < 1000; ++frames) {
        library.registry.update();
        EXPECT_GE(library.assets.progress().fraction, fraction);
        fraction = library.assets.progress().fraction;
    }
    EXPECT_GE(frames, 8);
    EXPECT_EQ(library.assets.progress().finished, 6);
    EXPECT_EQ(library.registry.for_drawing<Sum>(level[2])->total, 2);
    EXPECT_EQ(count_allocations([&] { library.registry.update(); }), 0U);
}

TEST(Background, AskingForTheDataWaitsForIt) {
    Library library({.background = true}, 2);
    write_chain(library);
    EXPECT_EQ(library.total(library.assets.load("maps/cave.sum")), 123);
}

TEST(Background, AnyOrderOfCallsGivesTheSameDataAndFreesEverything) {
    constexpr int file_count = 12;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        Library library({.background = true}, static_cast<std::int32_t>(seed % 3));
        library.assets.set_upload_budget(64);
        std::mt19937_64 random(seed);
        const auto below = [&](std::size_t count) { return random() % count; };
        std::vector<std::int32_t> totals;
        for (int i = 0; i < file_count; ++i) {
            const std::uint64_t needed = below(totals.size() + 1);
            const bool needs = needed < totals.size();
            totals.push_back(i + (needs ? totals[needed] : 0));
            library.registry.files.add_text_file(
                fmt::format("{}.json", i),
                fmt::format(R"({{"value": {}, "bytes": 100, "needs": [{}]}})", i,
                            needs ? fmt::format(R"("{}.json")", needed) : ""));
        }
        std::vector<std::pair<Asset, std::int32_t>> held;
        for (int step = 0; step < 300; ++step) {
            const std::uint64_t action = held.empty() ? 0 : below(6);
            const std::uint64_t file = below(file_count);
            const auto some = held.begin() + static_cast<int>(below(held.size() + 1) / 2);
            if (action == 0) {
                held.emplace_back(library.assets.load(fmt::format("{}.json", file)), totals[file]);
            } else if (action == 1) {
                library.assets.release(some->first);
                held.erase(some);
            } else if (action == 2) {
                ASSERT_EQ(library.total(some->first), some->second);
            } else if (action == 3) {
                library.assets.reload(some->first);
            } else {
                library.registry.update();
            }
        }
        for (const auto& [asset, total] : held) {
            library.assets.release(asset);
        }
        library.registry.update();
        EXPECT_THAT(library.assets.loaded(), IsEmpty());
        EXPECT_THAT(library.errors, IsEmpty());
        EXPECT_EQ(library.assets.progress().fraction, 1);
    }
}

TEST(Reloading, ASaveCascadesToWhatNeedsTheFileAndNoFurther) {
    Library library({.background = false, .hot_reload = true});
    write_chain(library);
    library.write("other.sum", R"({"value": 5})");
    library.write("both.sum",
                  R"({"value": 0, "needs": ["maps/cave.sum", "sets/art/sheet.sum", "other.sum"]})");
    const Asset both = library.assets.load("both.sum");
    library.write("sets/art/sheet.sum", R"({"value": 4})");
    library.registry.update();
    EXPECT_EQ(library.total(both), 124 + 4 + 5);
    EXPECT_EQ(library.assets.info(both).version, 2U);
    EXPECT_EQ(library.assets.info(asset_named("other.sum")).version, 1U);
}

TEST(Reloading, ABrokenSaveKeepsTheEarlierDataEvenWhenStrict) {
    Library library({.strict = true, .background = false, .hot_reload = true});
    library.write("a.sum", R"({"value": 1})");
    const Asset asset = library.assets.load("a.sum");
    library.write("a.sum", "{\n\"value\": 2,\n");
    library.registry.update();
    library.registry.update();
    EXPECT_EQ(library.total(asset), 1);
    EXPECT_THAT(library.errors, ElementsAre(HasSubstr("a.sum:3")));
    library.write("a.sum", R"({"value": 3})");
    library.registry.update();
    EXPECT_EQ(library.total(asset), 3);
    EXPECT_EQ(library.assets.info(asset).error.message, "");
}

TEST(Reloading, MakingAMissingFileRepairsWhatNeedsIt) {
    Library library({.background = false, .hot_reload = true});
    library.write("a.sum", R"({"value": 1, "needs": ["late.sum"]})");
    const Asset asset = library.assets.load("a.sum");
    library.write("late.sum", R"({"value": 2})");
    library.registry.update();
    EXPECT_EQ(library.total(asset), 3);
    library.write("a.sum", R"({"value": 7})");
    library.registry.update();
    EXPECT_THAT(library.assets.loaded(), ElementsAre(asset));
}

TEST(Loaders, OfAGameLoadReloadAndUnloadWithTheirDependencies) {
    Library library;
    library.write("talk/intro.Talk", "voice.sum");
    library.write("talk/voice.sum", R"({"value": 7})");
    Assets& assets = library.assets;
    std::vector<std::string> calls;
    assets.add_loader(
        {.kind = "talk", .suffixes = {".TALK"}},
        [&](Asset asset, std::string_view path) {
            const Asset voice = assets.load_dependency(asset, assets.files().read_text(path));
            calls.push_back(fmt::format("load {} {}", path, library.total(voice)));
        },
        [&](Asset, std::string_view path) { calls.push_back(fmt::format("unload {}", path)); });
    const Asset talk = assets.load("talk/intro.Talk");
    library.write("talk/voice.sum", R"({"value": 8})");
    assets.reload(asset_named("talk/voice.sum"));
    assets.release(talk);
    library.registry.update();
    EXPECT_THAT(calls, ElementsAre("load talk/intro.Talk 7", "load talk/intro.Talk 8",
                                   "unload talk/intro.Talk"));

    library.write("loop.talk", "loop.talk");
    EXPECT_EQ(assets.state(assets.load("loop.talk")), AssetState::Failed);
    EXPECT_THAT(library.errors, ElementsAre(HasSubstr("loop.talk -> loop.talk")));
    EXPECT_TRUE(fails_with([&] { assets.add_loader({"config"}, [](Asset, std::string_view) {}); },
                           ErrorCode::InvalidArgument));
}

TEST(Reloading, ThatFailsStillFollowsTheFilesThatItNowNeeds) {
    Library library({.strict = true, .background = false, .hot_reload = true});
    library.write("a.sum", R"({"value": 1})");
    const Asset asset = library.assets.load("a.sum");
    library.write("a.sum", R"({"value": 1, "needs": ["late.sum"]})");
    EXPECT_TRUE(fails_with([&] { library.registry.update(); }, ErrorCode::NotFound, {"late.sum"}));
    library.registry.update();
    EXPECT_EQ(library.total(asset), 1);
    library.write("late.sum", R"({"value": 2})");
    library.registry.update();
    EXPECT_EQ(library.total(asset), 3);
}

TEST(Assets, ThatFailedAreTriedAgainAfterAReleaseOrWithANewLoader) {
    Library library;
    Assets& assets = library.assets;
    assets.release(assets.load("late.sum"));
    library.write("late.sum", R"({"value": 2})");
    EXPECT_EQ(library.total(assets.load("late.sum")), 2);

    library.write("a.talk", "");
    EXPECT_EQ(assets.state(assets.load("a.talk")), AssetState::Failed);
    assets.add_loader({"talk", {".talk"}}, [](Asset, std::string_view) {});
    EXPECT_EQ(assets.state(assets.load("a.talk")), AssetState::Ready);
}

TEST(Loaders, MayPreloadButCannotLoadWhileUnloading) {
    Library library;
    Assets& assets = library.assets;
    library.write("a.talk", "");
    library.write("b.sum", R"({"value": 2})");
    assets.add_loader(
        {"talk", {".talk"}}, [&](Asset, std::string_view) { assets.preload({{"b.sum"}}); },
        [&](Asset, std::string_view) { assets.load("b.sum"); });
    assets.release(assets.load("a.talk"));
    EXPECT_THAT(library.errors, IsEmpty());
    library.registry.update();
    EXPECT_THAT(library.errors, ElementsAre(HasSubstr("unload function cannot load 'b.sum'")));
    assets.load("a.talk");
    library.registry.clear();
    EXPECT_EQ(library.errors.size(), 1U);
}

} // namespace
} // namespace karat::test
