#include <karat/files.hpp>

#include "support/errors.hpp"

#include <filesystem>
#include <random>

namespace karat {
namespace {

namespace fs = std::filesystem;
using test::fails_with;

class Files : public testing::Test {
public:
    std::string folder =
        testing::TempDir() + "karat-files-" + std::to_string(std::random_device()());
    std::string file = folder + "/save.txt";

    void TearDown() override { fs::remove_all(folder); }

    [[nodiscard]] auto entry_count() const {
        return std::ranges::distance(fs::directory_iterator(folder));
    }
};

TEST_F(Files, PathsMayHaveSpacesAccentsAndBackslashes) {
    const std::vector bytes = {std::byte{0}, std::byte{'\r'}, std::byte{'\n'}, std::byte{255}};
    write_file(folder + "\\mes parties\\été.bin", bytes);
    EXPECT_EQ(read_file(folder + "/mes parties/été.bin"), bytes);
    EXPECT_TRUE(file_exists(folder + "/mes parties/été.bin"));
    EXPECT_FALSE(file_exists(folder));
}

TEST_F(Files, WritingReplacesTheFileAndLeavesNothingElse) {
    write_text_file(file, "a long first version");
    write_text_file(file, "");
    EXPECT_EQ(read_text_file(file), "");
    EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, AFailedWriteLeavesNothingBehind) {
    fs::create_directories(file);
    EXPECT_TRUE(fails_with([&] { write_text_file(file, "x"); }, ErrorCode::Io, {file}));
    EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, WritingKeepsLinksAndPermissions) {
    write_text_file(file, "old");
    fs::permissions(file, fs::perms::owner_all);
    fs::create_symlink(file, folder + "/link");
    write_text_file(folder + "/link", "new");
    EXPECT_EQ(read_text_file(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
}

TEST_F(Files, TheLongestNameCanBeWritten) {
    const std::string path = folder + "/" + std::string(255, 'n');
    write_text_file(path, "text");
    EXPECT_EQ(read_text_file(path), "text");
}

TEST_F(Files, TextLosesItsByteOrderMark) {
    write_text_file(file, "\xEF\xBB\xBFhello");
    EXPECT_EQ(read_text_file(file), "hello");
}

TEST_F(Files, Utf16TextIsRefusedByName) {
    write_text_file(file, std::string_view("\xFF\xFEh\0i\0", 6));
    EXPECT_TRUE(fails_with([&] { read_text_file(file); }, ErrorCode::BadFormat, {file, "UTF-16"}));
}

TEST_F(Files, APathIsNotCutShortAtAZeroByte) {
    write_text_file(file, "kept");
    const std::string path = file + '\0' + ".png";
    EXPECT_FALSE(file_exists(path));
    EXPECT_TRUE(fails_with([&] { read_file(path); }, ErrorCode::InvalidArgument, {"zero byte"}));
    EXPECT_TRUE(fails_with([&] { write_text_file(path, "lost"); }, ErrorCode::InvalidArgument));
    EXPECT_EQ(read_text_file(file), "kept");
}

TEST_F(Files, ReadErrorsNameTheFileAndTheCause) {
    EXPECT_TRUE(fails_with([&] { read_file(file); }, ErrorCode::NotFound, {file}));
    write_text_file(file, "");
    EXPECT_TRUE(fails_with([&] { read_file(folder); }, ErrorCode::Io, {folder, "directory"}));
    fs::resize_file(file, max_file_size + 1);
    EXPECT_TRUE(fails_with([&] { read_file(file); }, ErrorCode::LimitExceeded, {file}));
}

TEST(Paths, JoinResolvesDotsAndSlashes) {
    EXPECT_EQ(join_path("maps\\town", "..\\tiles/./grass.png"), "maps/tiles/grass.png");
    EXPECT_EQ(join_path("", "grass.png"), "grass.png");
    EXPECT_EQ(join_path("maps", "/art/grass.png"), "/art/grass.png");
}

} // namespace
} // namespace karat
