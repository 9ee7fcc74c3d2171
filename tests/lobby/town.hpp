// A service and its games in one process, over memory:// and on a clock of their own.
#pragma once

#include "app/transports/built_in.hpp"
#include "lobby/lobby_system.hpp"
#include "serve/service.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <list>
#include <utility>

namespace karat::test {

using Kind = LobbyEventKind;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline const std::string town_address = "memory://town";

struct Resident {
    std::string game = "game";
    TransportConfig config;
    bool is_heeded = true;
    bool is_paused = false;
    std::unique_ptr<LobbySystem> lobbies =
        make_lobby_system({.providers = built_in_transports(),
                           .game = game,
                           .config = config,
                           .may = [this](std::string_view) { return is_heeded; }});
    std::vector<LobbyEvent> events;

    LobbySystem* operator->() const { return lobbies.get(); }

    void step(double now) {
        lobbies->update(now);
        std::ranges::copy(lobbies->events(), std::back_inserter(events));
        lobbies->flush();
    }

    /// Those of the events since the last call.
    std::vector<Kind> kinds() {
        std::vector<Kind> all;
        for (const LobbyEvent& event : std::exchange(events, {})) {
            all.push_back(event.kind);
        }
        return all;
    }

    /// The text of the latest event, if that is a refusal.
    std::string refusal() {
        const std::vector<LobbyEvent> all = std::exchange(events, {});
        return !all.empty() && all.back().kind == Kind::Refused ? all.back().text : "";
    }

    /// As "*owner other+", where the other is ready.
    [[nodiscard]] std::string roll() const {
        std::string names;
        for (const LobbyMember& member : lobbies->members()) {
            names += (member.is_owner ? "*" : " ") + member.name + (member.ready ? "+" : "");
        }
        return names;
    }
};

struct Town {
    std::vector<std::string> reports;
    std::unique_ptr<serve::Service> service = std::make_unique<serve::Service>(
        built_in_transports(),
        serve::ServiceConfig{
            .listen = {town_address},
            .report = [this](const std::string& line) { reports.push_back(line); }},
        serve::make_memory_store());
    std::list<Resident> residents;
    double now = 0;

    void step() {
        if (service) {
            service->step(now);
        }
        for (Resident& resident : residents) {
            if (!resident.is_paused) {
                resident.step(now);
            }
        }
    }

    /// Enough for any request to be answered.
    void settle() {
        for (int count = 0; count < 5; ++count) {
            now += 0.01;
            step();
        }
    }

    void pass(int seconds) {
        for (int second = 0; second < seconds; ++second) {
            now += 1;
            step();
        }
    }

    Resident& arrive(std::string_view name, std::string_view game = "game") {
        Resident& resident = residents.emplace_back();
        resident.game = game;
        resident->connect(town_address, name);
        settle();
        resident.events.clear();
        return resident;
    }

    Resident& owner(std::string_view name, const LobbyDef& def = {}) {
        Resident& resident = arrive(name);
        resident->create_lobby(def);
        settle();
        resident.events.clear();
        return resident;
    }

    Resident& guest_of(Resident& host, std::string_view name) {
        Resident& resident = arrive(name);
        resident->join(host->current().id);
        settle();
        resident.events.clear();
        host.events.clear();
        return resident;
    }
};

} // namespace karat::test
