#include "assets/rig.hpp"
#include "support/errors.hpp"

#include <karat/config.hpp>

#include <gmock/gmock.h>

#include <random>

namespace karat::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(FileSystem, LaterMountsAndMemoryCoverEarlierOnes) {
    const std::string root = fresh_folder();
    write_text_file(root + "/game/a.txt", "game");
    write_text_file(root + "/game/.git/b.txt", "hidden");
    write_text_file(root + "/mod/a.txt", "\xEF\xBB\xBFmod");
    FileSystem files;
    files.mount(root + "/game/");
    files.mount("../mod", "extra\\é");
    EXPECT_THAT(files.list(), ElementsAre("a.txt", "extra/é/a.txt"));
    EXPECT_THAT(files.list("extra"), ElementsAre("extra/é/a.txt"));
    files.mount("../mod");
    EXPECT_EQ(files.read_text("a.txt"), "mod");
    files.add_text_file("./a.txt", "memory");
    EXPECT_EQ(files.read_text("a.txt"), "memory");
    files.remove_file("a.txt");
    files.unmount("../mod");
    EXPECT_EQ(files.read_text("a.txt"), "game");
    EXPECT_EQ(files.locate("extra/é/a.txt").name, root + "/mod/a.txt");
    EXPECT_TRUE(fails_with([&] { return files.read("c.txt"); }, ErrorCode::NotFound,
                           {root + "/game/c.txt"}));
    EXPECT_TRUE(fails_with([&] { files.mount("nothing"); }, ErrorCode::NotFound, {"nothing"}));
}

TEST(Packs, HoldTheSameFilesAsTheirFolder) {
    const std::string root = fresh_folder();
    write_text_file(root + "/game/art/héros 1.txt", std::string(100'000, 'x'));
    write_text_file(root + "/game/empty.png", "");
    write_text_file(root + "/game/.secret", "no");
    const std::string pack = root + "/game/game.pack";
    EXPECT_THAT(write_pack(root + "/game", pack), ElementsAre("art/héros 1.txt", "empty.png"));
    const std::vector<std::byte> first = read_file(pack);
    EXPECT_LT(first.size(), 1000U);
    std::filesystem::last_write_time(root + "/game/empty.png", {});
    write_pack(root + "/game", pack);
    EXPECT_EQ(read_file(pack), first);

    FileSystem files;
    files.mount(pack);
    files.mount("art", "inner");
    EXPECT_THAT(files.list(), ElementsAre("art/héros 1.txt", "empty.png", "inner/héros 1.txt"));
    EXPECT_EQ(files.read("inner\\héros 1.txt").size(), 100'000U);
    EXPECT_EQ(files.read_text("empty.png"), "");
    EXPECT_EQ(files.locate("empty.png").name, pack + "/empty.png");
}

TEST(Packs, CannotNameAFileOutsideThem) {
    Library library;
    library.write("game/readme.txt", "");
    library.write("private.sum", R"({"value": 1})");
    library.write("mod/a.sum", R"({"value": 1, "needs": ["../private.sum"]})");
    write_pack(library.folder + "/mod", library.folder + "/mod.pack");
    library.registry.files.unmount(library.folder);
    library.registry.files.mount(library.folder + "/game");
    library.registry.files.mount("../mod.pack");
    EXPECT_EQ(library.assets.state(library.assets.load("a.sum")), AssetState::Failed);
    EXPECT_THAT(library.errors, ElementsAre(HasSubstr("outside its pack")));
}

TEST(Packs, ThatAreDamagedGiveAnErrorAndNeverWrongBytes) {
    const std::string root = fresh_folder();
    const std::string text = "The quick brown fox. The quick brown fox. The quick brown fox.";
    write_text_file(root + "/game/a.txt", text);
    write_text_file(root + "/game/b.png", text);
    write_pack(root + "/game", root + "/good.pack");
    const std::vector<std::byte> good = read_file(root + "/good.pack");
    int refused = 0;
    for (std::size_t index = 0; index < good.size() * 2; ++index) {
        std::vector<std::byte> bytes = good;
        bytes[index / 2] ^= std::byte{0x81};
        bytes.resize(index % 2 == 0 ? bytes.size() : index / 2);
        write_file(root + "/bad.pack", bytes);
        try {
            FileSystem files;
            files.mount(root + "/bad.pack");
            EXPECT_EQ(files.read_text("a.txt") + files.read_text("b.png"), text + text) << index;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), HasSubstr("bad.pack"));
            ++refused;
        }
    }
    EXPECT_GT(refused, static_cast<int>(good.size()));
}

constexpr std::string_view toml = "\xEF\xBB\xBFtitle = 'Été'\r\nsizes = {'1.5x' = 2.5}\r\n"
                                  "day = 2026-01-02\r\n[[waves]]\r\ncount = 3\r\nboss = true\r\n"
                                  "art = '..\\art\\imp.png'\r\n";
constexpr std::string_view json = R"({"title": "Été", "sizes": {"1.5x": 2.5}, // Comments are fine.
    "day": "2026-01-02", "waves": [{"count": 3.0, "boss": true, "art": "../art/imp.png"}]})";

TEST(Configs, ReadTheSameFromTomlAndJson) {
    Library library;
    library.write("data/a.toml", toml);
    library.write("data/a.json", json);
    for (const char* path : {"data/a.toml", "data/a.json"}) {
        SCOPED_TRACE(path);
        const Config config(library.assets, path);
        EXPECT_THAT(config.keys(), ElementsAre("title", "sizes", "day", "waves"));
        EXPECT_EQ(config.text("title") + config.text("day"), "Été2026-01-02");
        EXPECT_EQ(config.number(R"(sizes["1.5x"])"), 2.5);
        EXPECT_EQ(config.integer("waves[0].count"), 3);
        EXPECT_TRUE(config.boolean("waves[0].boss"));
        EXPECT_EQ(config.path("waves[0].art"), "art/imp.png");
        EXPECT_EQ(config.size("waves"), 1U);
        EXPECT_EQ(config.integer_or("waves[1].count", 9), 9);
        EXPECT_EQ(config.number_or("no.such[2].key", 0.5), 0.5);
        EXPECT_TRUE(fails_with([&] { return config.text("waves[0].count"); }, ErrorCode::BadFormat,
                               {path, "`waves[0].count`", "must be text"}));
        EXPECT_TRUE(fails_with([&] { return config.number("speed"); }, ErrorCode::NotFound,
                               {path, "`speed`"}));
        EXPECT_TRUE(fails_with([&] { return config.number("waves[x]"); },
                               ErrorCode::InvalidArgument, {"waves[x]"}));
    }
    EXPECT_TRUE(library.assets.loaded().empty());
}

TEST(Configs, ThatAreBrokenNameTheLineAndGiveFallbacks) {
    Library library;
    library.write("bad.toml", "a = 1\nb = \n");
    library.write("deep.json", std::string(1'000'000, '['));
    const Config config(library.assets, "bad.toml");
    EXPECT_EQ(config.integer_or("a", 5), 5);
    EXPECT_TRUE(fails_with([&] { return config.integer("a"); }, ErrorCode::BadFormat, {"TOML"}));
    library.assets.load("deep.json");
    EXPECT_THAT(library.errors, ElementsAre(HasSubstr("bad.toml:2"), HasSubstr("nested")));
}

TEST(Configs, SurviveAnyDamage) {
    std::mt19937_64 random(1);
    int refused = 0;
    for (int round = 0; round < 4000; ++round) {
        const bool is_toml = round % 2 == 0;
        std::string text(is_toml ? toml : json);
        text[random() % text.size()] = static_cast<char>(random());
        text.resize(round % 3 == 0 ? random() % text.size() : text.size());
        try {
            is_toml ? Document::from_toml(text, "name") : Document::from_json(text, "name");
        } catch (const Error& error) {
            EXPECT_EQ(error.info().file, "name");
            EXPECT_GT(error.info().line, 0);
            ++refused;
        }
    }
    EXPECT_GT(refused, 2000);
}

} // namespace
} // namespace karat::test
