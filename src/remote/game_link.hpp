// The controller's end: a game that was launched or attached to, and the requests to it.
#pragma once

#include "remote/child_process.hpp"
#include "remote/socket.hpp"
#include "storage/user_folder.hpp"

#include <karat/playtest.hpp>

#include <optional>

namespace karat::remote {

class GameLink {
public:
    explicit GameLink(const PlaytestDef& def);
    GameLink(const GameLink&) = delete;
    GameLink& operator=(const GameLink&) = delete;
    ~GameLink() { close(); }

    /// Throws the game's error, or says what became of a game that does not answer.
    Message ask(std::string_view tool, std::string_view arguments);
    std::int32_t close();
    /// The last `size` bytes at most of what a launched game has printed.
    [[nodiscard]] std::string output(std::size_t size) const;

private:
    void launch(const PlaytestDef& def);
    void attach(std::int64_t process);
    Message await_answer();
    /// Returns whether the launched game ended in time.
    bool await_end();
    /// Ends the game, which is past use, and throws now and for every later request.
    [[noreturn]] void give_up(std::string_view what_it_did);

    double timeout_seconds_;
    storage::UserFolder scratch_{std::nullopt};
    std::optional<ChildProcess> process_;
    std::optional<Connection> connection_;
    std::string why_gone_;
};

} // namespace karat::remote
