// The games of `./dev bench serve`: bench_serve CONNECTIONS ADDRESS...
// They sit in lobbies of four, whose members take the addresses in turn. Each line of input names a
// phase, and is answered with a line of JSON.
#include "app/transports/built_in.hpp"
#include "lobby/protocol.hpp"
#include "serve/run.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <thread>
#include <unordered_map>

namespace {

using namespace karat;

constexpr std::size_t lobby_size = 4;
constexpr std::size_t most_connecting = 128;
constexpr std::size_t payload_size = 64;
constexpr double steady_rate = 10; // Messages a second from each game.
constexpr int flood_window = 16;   // Messages under way for each game.
constexpr double longest_phase = 20;

double seconds() {
    static const auto start = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct Bot {
    network::Link link = 0;
    bool is_welcome = false;
    bool is_gone = false;
    std::string lobby;
    std::vector<std::uint32_t> others;
    std::size_t turn = 0;
};

class Crowd {
public:
    Crowd(std::size_t count, std::vector<std::string> addresses)
        : addresses_(std::move(addresses)), bots_(count),
          provider_(built_in_transports().make(network::scheme_of(addresses_.front()),
                                               {.max_links = 65535})) {}

    /// Returns the members of a JSON object.
    std::string run(std::string_view phase) {
        began_ = seconds();
        latencies_.clear();
        sent_ = 0;
        std::string figures;
        if (phase == "connect") {
            connect();
        } else if (phase == "seat") {
            seat();
        } else if (phase == "idle") {
            until([&] { return elapsed() > 1; });
        } else if (phase == "steady") {
            figures = chatter([&] { return elapsed() > 3; });
        } else if (phase == "flood") {
            figures = flood();
        } else {
            figures = outlive();
        }
        const auto connected = std::ranges::count(bots_, false, &Bot::is_gone);
        return fmt::format(R"({}"connected": {}, "seconds": {})", figures, connected, elapsed());
    }

private:
    [[nodiscard]] double elapsed() const { return seconds() - began_; }

    void connect() {
        until([&] {
            while (by_link_.size() < std::min(bots_.size(), welcomed_ + most_connecting)) {
                const std::size_t index = by_link_.size();
                bots_[index].link = provider_->connect(addresses_[index % addresses_.size()]);
                by_link_[bots_[index].link] = &bots_[index];
            }
            return welcomed_ == bots_.size();
        });
    }

    void seat() {
        for (std::size_t owner = 0; owner < bots_.size(); owner += lobby_size) {
            ask(bots_[owner], {.kind = lobby::Ask::Create});
        }
        until([&] {
            const auto owners =
                std::ranges::count_if(bots_, [](const Bot& bot) { return !bot.lobby.empty(); });
            return static_cast<std::size_t>(owners) == bots_.size() / lobby_size;
        });
        for (std::size_t index = 0; index < bots_.size(); ++index) {
            if (const std::size_t place = index % lobby_size; place != 0) {
                ask(bots_[index], {.kind = lobby::Ask::Join, .id = bots_[index - place].lobby});
            }
        }
        until([&] { return all_have(lobby_size - 1); });
    }

    std::string chatter(const std::function<bool()>& is_over) {
        std::size_t turns = 0;
        until([&] {
            const double due = elapsed() * steady_rate * static_cast<double>(bots_.size());
            for (; static_cast<double>(turns) < due; ++turns) {
                speak(bots_[turns % bots_.size()]);
            }
            return is_over();
        });
        return relayed();
    }

    std::string flood() {
        is_answering_ = true;
        for (Bot& bot : bots_) {
            for (int count = 0; count < flood_window; ++count) {
                speak(bot);
            }
        }
        until([&] { return elapsed() > 2; });
        is_answering_ = false;
        return relayed();
    }

    /// The first instance has been killed. This lasts until the lobbies are rid of its players.
    std::string outlive() {
        expects_losses_ = true;
        return chatter([&] { return all_have((lobby_size / 2) - 1); });
    }

    std::string relayed() {
        until([&] { return expects_losses_ || latencies_.size() == sent_; });
        std::ranges::sort(latencies_);
        const auto percentile = [&](std::size_t rank) {
            return 1000 * latencies_.at(latencies_.size() * rank / 100);
        };
        return fmt::format(R"("messages_per_second": {}, "median_ms": {}, "p99_ms": {}, )",
                           static_cast<double>(latencies_.size()) / elapsed(), percentile(50),
                           percentile(99));
    }

    [[nodiscard]] bool all_have(std::size_t others) const {
        return std::ranges::all_of(
            bots_, [&](const Bot& bot) { return bot.is_gone || bot.others.size() == others; });
    }

    void until(const std::function<bool()>& is_done) {
        while (!is_done()) {
            if (elapsed() > longest_phase) {
                fail(ErrorCode::LimitExceeded, "the service takes too long");
            }
            ping();
            provider_->flush();
            events_.clear();
            provider_->poll(seconds(), events_);
            for (const network::Event& event : events_) {
                take(*by_link_.at(event.link), event);
            }
            if (events_.empty()) {
                std::this_thread::sleep_for(std::chrono::microseconds(200));
            }
        }
    }

    void ping() {
        const double due = seconds() / lobby::ping_seconds * static_cast<double>(bots_.size());
        for (; static_cast<double>(pings_) < due; ++pings_) {
            if (const Bot& bot = bots_[pings_ % bots_.size()]; bot.is_welcome) {
                send(bot, {static_cast<std::byte>(lobby::Ask::Ping)});
            }
        }
    }

    void take(Bot& bot, const network::Event& event) {
        if (event.kind == network::Event::Kind::Opened) {
            send(bot, lobby::hello_message("bench", "Player"));
            return;
        }
        if (event.kind == network::Event::Kind::Closed) {
            if (!expects_losses_) {
                fail(ErrorCode::Io, "a connection has ended: " + event.text);
            }
            bot.is_gone = true;
            return;
        }
        ByteReader in(event.data);
        const auto kind = in.value<lobby::Say>();
        if (kind == lobby::Say::Welcome) {
            bot.is_welcome = true;
            ++welcomed_;
        } else if (kind == lobby::Say::State) {
            const std::uint32_t local = in.below(UINT32_MAX);
            const Lobby lobby = lobby::read_lobby(in);
            bot.lobby = lobby.id;
            bot.others.clear();
            for (const LobbyMember& member : lobby::read_members(in, lobby, local)) {
                if (!member.is_local) {
                    bot.others.push_back(member.number);
                }
            }
        } else if (kind == lobby::Say::Relay) {
            in.number();
            in.flag();
            latencies_.push_back(seconds() - in.value<double>());
            if (is_answering_) {
                speak(bot);
            }
        }
    }

    void speak(Bot& bot) {
        if (bot.is_gone) {
            return;
        }
        lobby::Bytes payload;
        ByteWriter(payload).value(seconds());
        payload.resize(payload_size);
        lobby::Bytes message;
        ByteWriter out(message);
        const std::uint32_t to = bot.others.at(bot.turn++ % bot.others.size());
        lobby::write_relay(out, lobby::Ask::Relay, to, true, payload);
        send(bot, message);
        ++sent_;
    }

    void ask(const Bot& bot, const lobby::Request& request) {
        lobby::Bytes message;
        ByteWriter out(message);
        lobby::write_request(out, request);
        send(bot, message);
    }

    void send(const Bot& bot, const lobby::Bytes& message) {
        provider_->send(bot.link, NetChannel::Reliable, message);
    }

    std::vector<std::string> addresses_;
    std::vector<Bot> bots_;
    std::unique_ptr<network::Provider> provider_;
    std::unordered_map<network::Link, Bot*> by_link_;
    std::vector<network::Event> events_;
    std::vector<double> latencies_;
    std::size_t welcomed_ = 0;
    std::size_t sent_ = 0;
    std::size_t pings_ = 0;
    double began_ = 0;
    bool is_answering_ = false;
    bool expects_losses_ = false;
};

} // namespace

int main(int argc, char** argv) {
    return report_errors([&] {
        if (argc < 3) {
            fail(ErrorCode::InvalidArgument, "usage: bench_serve CONNECTIONS ADDRESS...");
        }
        const std::size_t count = std::stoul(argv[1]) / lobby_size * lobby_size;
        serve::allow_open_files(count + 64);
        Crowd crowd(count, {argv + 2, argv + argc});
        for (std::string phase; std::getline(std::cin, phase);) {
            std::cout << "{" + crowd.run(phase) + "}\n" << std::flush;
        }
    });
}
