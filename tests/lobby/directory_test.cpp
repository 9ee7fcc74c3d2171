// What only matters with several instances. tests/serve has them on a real Valkey.
#include "serve/directory.hpp"
#include "support/errors.hpp"

#include <gtest/gtest.h>

namespace karat::test {

namespace {

class SharedDirectory : public testing::Test, public serve::Audience {
protected:
    SharedDirectory() {
        directory.apply({.kind = serve::Change::Kind::Request,
                         .player = ada,
                         .lease_ms = 5000,
                         .new_id = "DEN",
                         .request = {.kind = lobby::Ask::Create}},
                        0);
        directory.apply({.kind = serve::Change::Kind::Request,
                         .player = bob,
                         .lease_ms = 5000,
                         .request = {.kind = lobby::Ask::Join, .id = "DEN"}},
                        0);
    }

    void changed(const serve::Room& /*room*/) override {}
    void left(serve::Player player, std::string_view /*why*/) override { gone.push_back(player); }
    void refused(serve::Player /*player*/, std::string_view why) override { ADD_FAILURE() << why; }

    const serve::Player ada{.instance = 1, .client = 1};
    const serve::Player bob{.instance = 2, .client = 1};
    std::vector<serve::Player> gone;
    serve::Directory directory{*this};
};

TEST_F(SharedDirectory, ALeaseRunsOutOnTimeEvenInACopyFromACheckpoint) {
    serve::Directory copy(*this);
    copy.load(directory.save());
    for (serve::Directory* each : {&directory, &copy}) {
        gone.clear();
        each->apply({.player = bob, .lease_ms = 5000}, 5000);
        EXPECT_TRUE(gone.empty());
        each->apply({.player = bob, .lease_ms = 5000}, 5001);
        EXPECT_EQ(gone, std::vector{ada});
        EXPECT_EQ(each->room_of(bob)->seats.front().player, bob);
    }
    EXPECT_EQ(copy.save(), directory.save());
}

TEST_F(SharedDirectory, ADamagedCheckpointIsAnError) {
    lobby::Bytes saved = directory.save();
    saved.pop_back();
    EXPECT_TRUE(fails_with([&] { directory.load(saved); }, ErrorCode::BadFormat));
}

} // namespace

} // namespace karat::test
