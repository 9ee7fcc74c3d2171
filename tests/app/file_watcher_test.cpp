// Each way in which editors save a file.
#include "app/reload_rig.hpp"
#include "assets/file_watcher.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

namespace karat::test {
namespace {

namespace fs = std::filesystem;

class Saving : public testing::Test {
protected:
    void SetUp() override {
        write_text_file(path, "first");
        watcher.add(path);
    }
    void TearDown() override { fs::remove_all(folder); }

    void write_in_place(std::string_view text, std::ios::openmode mode = std::ios::trunc) const {
        std::ofstream(path, mode) << text;
    }
    bool is_noticed_once() { return watcher.poll() && !watcher.poll(); }

    std::string folder = fmt::format("{}karat été {}", testing::TempDir(), getpid());
    std::string path = folder + "/main.lua";
    std::function<void()> meanwhile = [] {};
    FileWatcher watcher{[this] { meanwhile(); }};
};

TEST_F(Saving, InPlace) {
    EXPECT_FALSE(watcher.poll());
    write_in_place("second");
    watcher.add(path);
    EXPECT_TRUE(is_noticed_once());
}

TEST_F(Saving, WithTheSameSizeAndTime) {
    const fs::file_time_type time = fs::last_write_time(path);
    write_in_place("fir5t");
    fs::last_write_time(path, time);
    EXPECT_TRUE(is_noticed_once());
}

TEST_F(Saving, ByRenamingAnOlderFileOverIt) {
    write_text_file(path + ".tmp", "other");
    fs::last_write_time(path + ".tmp", fs::last_write_time(path) - std::chrono::hours(1));
    fs::rename(path + ".tmp", path);
    EXPECT_TRUE(is_noticed_once());
}

TEST_F(Saving, ByMovingItAwayFirst) {
    fs::rename(path, path + "~");
    EXPECT_FALSE(watcher.poll());
    write_in_place("second");
    EXPECT_TRUE(is_noticed_once());
}

TEST_F(Saving, ByEmptyingItFirst) {
    write_in_place("");
    EXPECT_FALSE(watcher.poll());
    write_in_place("second");
    EXPECT_TRUE(is_noticed_once());
}

TEST_F(Saving, InSeveralWritesCountsOnceItIsWhole) {
    std::vector<std::string> rest{" three", " two"};
    meanwhile = [&] {
        if (!rest.empty()) {
            write_in_place(rest.back(), std::ios::app);
            rest.pop_back();
        }
    };
    write_in_place("one");
    EXPECT_TRUE(is_noticed_once());
    EXPECT_EQ(read_text_file(path), "one two three");
}

TEST_F(Saving, ThatNeverEndsDoesNotHangTheGame) {
    meanwhile = [&] { write_in_place("more", std::ios::app); };
    meanwhile();
    EXPECT_TRUE(watcher.poll());
}

TEST_F(Saving, AFileThatDidNotExist) {
    watcher.add(folder + "/later/module.lua");
    watcher.add(folder);
    EXPECT_FALSE(watcher.poll());
    write_text_file(folder + "/later/module.lua", "return 1");
    EXPECT_TRUE(is_noticed_once());
    EXPECT_TRUE(fails_with([&] { watcher.add(""); }, ErrorCode::InvalidArgument));
}

TEST_F(Saving, ReloadsTheGameEvenIfAFrameSawHalfTheFile) {
    ReloadRig rig;
    write_in_place("1;");
    rig.start([&] {
        rig.reloader.watch(path);
        const std::string text = read_text_file(path);
        if (!text.ends_with(';')) {
            fail_at_line(1);
        }
        rig.world.set_resource(Counter{});
        rig.add({}, [&, step = std::stoi(text)] { rig.world.resource<Counter>().value += step; });
    });
    rig.tick(2);
    write_in_place("10");
    rig.tick();
    EXPECT_TRUE(rig.reloader.paused());
    write_in_place("0;", std::ios::app);
    rig.tick(3);
    EXPECT_EQ(rig.world.read_resource<Counter>().value, 302);
    EXPECT_EQ(rig.reloader.reload_count(), 1U);
}

} // namespace
} // namespace karat::test
