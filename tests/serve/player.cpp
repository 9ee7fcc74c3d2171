// A game's lobbies without the game. It obeys lines of input, and prints a line for each event.
// Its argument is a file of authorities.
#include "app/transports/built_in.hpp"
#include "lobby/lobby_system.hpp"

#include <karat/error.hpp>

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <iostream>
#include <sstream>

namespace {

using namespace karat;

class TestPlayer {
public:
    explicit TestPlayer(std::string authorities)
        : config_{.authorities_file = std::move(authorities)},
          lobbies_(make_lobby_system({.providers = built_in_transports(),
                                      .game = game_,
                                      .config = config_,
                                      .may = [](std::string_view) { return true; }})),
          relay_(lobbies_->make_relay()) {}

    void obey(const std::string& line) {
        std::string verb;
        std::string first;
        std::string second;
        std::istringstream(line) >> verb >> first >> second;
        if (verb == "connect") {
            lobbies_->connect(first, second);
        } else if (verb == "create") {
            lobbies_->create_lobby({.max_members = std::stoi(first)});
        } else if (verb == "quick") {
            lobbies_->quick_match({}, {.max_members = std::stoi(first)});
        } else if (verb == "join") {
            lobbies_->join(first);
        } else if (verb == "search") {
            lobbies_->search({.joinable = false});
        } else if (verb == "tag") {
            lobbies_->set_tag(first, second);
        } else if (verb == "ready") {
            lobbies_->set_ready(true);
        } else if (verb == "start") {
            lobbies_->start();
        } else if (verb == "leave") {
            lobbies_->leave();
        } else if (verb == "dial") {
            relay_->connect("lobby://" + first);
        } else if (verb == "send") {
            send(std::stoul(first), std::stoul(second));
        }
    }

    void step(double now) {
        lobbies_->update(now);
        for (const LobbyEvent& event : lobbies_->events()) {
            print(event);
            if (event.kind == LobbyEventKind::Entered && !lobbies_->members().empty()) {
                relay_->listen("lobby://");
            }
        }
        std::vector<network::Event> events;
        relay_->poll(now, events);
        for (const network::Event& event : events) {
            if (event.kind == network::Event::Kind::Opened) {
                link_ = event.link;
                std::cout << "opened\n";
            } else if (event.kind == network::Event::Kind::Message) {
                std::cout << fmt::format("message {} {}\n", std::to_integer<int>(event.data.back()),
                                         event.data.size());
            } else {
                std::cout << "closed: " << event.text << '\n';
            }
        }
        lobbies_->flush();
        std::cout.flush();
    }

private:
    void send(std::size_t count, std::size_t size) {
        for (std::size_t number = 0; number < count; ++number) {
            relay_->send(link_, NetChannel::Reliable,
                         std::vector(size, static_cast<std::byte>(number)));
        }
    }

    /// As "changed ID [*owner other] text".
    void print(const LobbyEvent& event) const {
        constexpr std::array kinds{"connected", "disconnected", "listed", "entered",
                                   "changed",   "started",      "left",   "refused"};
        std::string names;
        for (const LobbyMember& member : lobbies_->members()) {
            names += (member.is_owner ? "*" : " ") + member.name;
        }
        std::string text = event.text;
        if (event.kind == LobbyEventKind::Listed) {
            for (const Lobby& lobby : lobbies_->found()) {
                text += fmt::format("{}:{}", lobby.id, lobby.member_count);
                for (const LobbyTag& tag : lobby.tags) {
                    text += fmt::format(":{}={}", tag.key, tag.value);
                }
                text += ' ';
            }
        }
        std::cout << fmt::format("{} {} [{}] {}\n", kinds.at(static_cast<std::size_t>(event.kind)),
                                 lobbies_->current().id, names, text);
    }

    std::string game_ = "test";
    TransportConfig config_;
    std::unique_ptr<LobbySystem> lobbies_;
    std::unique_ptr<network::Provider> relay_;
    network::Link link_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    return report_errors([&] {
        TestPlayer player(argc > 1 ? argv[1] : "");
        const auto start = std::chrono::steady_clock::now();
        for (std::string input;;) {
            pollfd source{.fd = STDIN_FILENO, .events = POLLIN};
            if (poll(&source, 1, 3) > 0) {
                std::array<char, 4096> letters{};
                const ssize_t size = read(STDIN_FILENO, letters.data(), letters.size());
                if (size <= 0) {
                    return;
                }
                input.append(letters.data(), static_cast<std::size_t>(size));
            }
            while (input.find('\n') != std::string::npos) {
                const std::size_t end = input.find('\n');
                player.obey(input.substr(0, end));
                input.erase(0, end + 1);
            }
            const std::chrono::duration<double> now = std::chrono::steady_clock::now() - start;
            player.step(now.count());
        }
    });
}
