"""Matches between separate processes, on real sockets."""

import json
import os
import re
import socket
from contextlib import ExitStack

import pytest
from arena_players import BUTTONS, await_line, copy_arena, finish, play, result_in, service

from dev.paths import ROOT

TICKS = 10_000
# The games' clocks, and so the simulated network's, run this many times as fast as the real one.
SPEED = os.environ.get("KARAT_TEST_SPEED", "6")


def free_udp_port():
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def test_three_games_finish_a_long_match_on_a_bad_network_as_a_replay_does(tmp_path):
    game = copy_arena(tmp_path / "arena", "peer.lua", points_to_win=1000)
    variables = {"PEER_TICKS": TICKS, "PEER_SPEED": SPEED}

    def peer(number, **more):
        files = ["--record", tmp_path / f"{number}.jsonl", "--report", tmp_path / f"{number}.json"]
        return play(game, "--seed", number + 1, *files, **variables, **more)

    def hash_in(report):
        return json.loads((tmp_path / report).read_text())["hash"]

    with ExitStack() as stack:
        peers = [stack.enter_context(peer(0))]
        address = await_line(peers[0], r'"(udp://.*)"')[1]
        peers += [stack.enter_context(peer(number, PEER_HOST=address)) for number in (1, 2)]
        results = [json.loads(finish(each).splitlines()[-1]) for each in peers]

    for result in results:
        print(result)
        assert (result["reason"], result["ticks"], result["desyncs"]) == ("finished", TICKS, 0)
        assert result["rollbacks"] > 500
        # A game that the machine holds up stalls the others, so tests/net has the exact bounds.
        assert result["stalled"] < TICKS / 2
        assert result["longest_stall"] < 300
        links = [link for link in result["links"] if link["transport"]]
        assert [link["transport"] for link in links] == ["udp", "udp"]
        assert all(link["ping"] > 140 and link["loss"] > 0.02 for link in links)
    assert hash_in("0.json") == hash_in("1.json") == hash_in("2.json")

    # The replay also fails at the first tick whose hash is not the recorded one.
    flags = ["--input", tmp_path / "2.jsonl", "--report", tmp_path / "replay.json"]
    (game / "main.lua").write_text('require "rules"; require("arena").game:run()')
    with play(game, *flags) as replay:
        finish(replay)
    assert hash_in("replay.json") == hash_in("0.json")


@pytest.mark.parametrize("mode", BUTTONS)
def test_three_players_meet_in_the_arenas_lobby_and_play_through_its_relay(tmp_path, mode):
    with service() as address, ExitStack() as stack:
        settings = {"first_button": BUTTONS[mode], "players": 3, "points_to_win": 1, "speed": 4}
        game = copy_arena(tmp_path / "arena", "visitor.lua", service=address, **settings)
        players = [stack.enter_context(play(game, "--frames", 20_000)) for _ in range(3)]
        results = [result_in(finish(player)) for player in players]
    for result in results:
        assert result["pucks"] == 3
        assert set(result["transports"]) == {"", "lobby"}
    assert sum(result["rollbacks"] for result in results) > 0
    if mode == "rollback":
        assert len({result["hash"] for result in results}) == 1


def test_the_arenas_dedicated_server_runs_headless_and_is_found_on_the_local_network(tmp_path):
    game = copy_arena(tmp_path / "arena", "seeker.lua", points_to_win=1)
    lan = f"udp://127.0.0.1:{free_udp_port()}"
    with ExitStack() as stack:
        server = play(game / "server.lua", ARENA_ADDRESS="udp://127.0.0.1:0", ARENA_LAN=lan)
        await_line(stack.enter_context(server), "listening at")
        players = [stack.enter_context(play(game, "--frames", 3000, ARENA_LAN=lan)) for _ in "ab"]
        for player in players:
            assert "The old ring: countdown with 2 pucks" in finish(player)


def manual_blocks(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"```lua\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("strategy", ["rollback", "custom"])
def test_the_manuals_game_is_played_to_its_end(tmp_path, strategy):
    game = manual_blocks("multiplayer.md")[0].replace("7777", str(free_udp_port()))
    if strategy == "custom":
        own = manual_blocks("rollback.md")[0]
        game = game.replace("game:run()", f"{own}game:run()").replace(
            "{ listen", '{ mode = "custom", listen'
        )
    (tmp_path / "main.lua").write_text(game)
    (tmp_path / "run.jsonl").write_text('{"tick": 0, "key": "right", "down": true}')
    runs = ["--input", tmp_path / "run.jsonl"]
    with (
        play(tmp_path, "--frames", 1000) as host,
        play(tmp_path, "--frames", 1000, *runs, JOIN=1) as guest,
    ):
        assert [finish(guest), finish(host)] == ["the match is over\n"] * 2


def test_the_manuals_call_is_answered(tmp_path):
    start = manual_blocks("multiplayer.md")[0].partition("game:fixed_update")[0]
    hosts = "local hero = world:spawn { karat.Replicated }\nnet:host {}\n"
    (tmp_path / "main.lua").write_text(
        f"{start}{hosts}{manual_blocks('multiplayer.md')[1]}game:run()"
    )
    with play(tmp_path, "--frames", 3) as game:
        assert finish(game).split() == ["0", "buys", "rope", "answered", "5"]


def test_a_reload_leaves_a_match_running(tmp_path):
    start = manual_blocks("multiplayer.md")[0].partition("if os.getenv")[0]
    ending = """
        net:host { start_with = 1 }
        game:update(function()
            if game:frame() == 5 then game:reloader():request_reload() end
            if game:frame() == 10 then input:inject { key = "right", down = true } end
        end)
        print("loaded")
        game:run()"""
    (tmp_path / "main.lua").write_text(start + ending)
    with play(tmp_path, "--frames", 300, "--hot-reload") as game:
        output = finish(game)
    assert output.splitlines().count("loaded") == 2
    assert output.endswith("the match is over\n")


def test_only_a_game_that_uses_a_transport_opens_its_libraries(tmp_path):
    def libraries(code):
        start = 'local game = require("karat").Game {}'
        maps = 'print(io.open("/proc/self/maps"):read("a"))'
        (tmp_path / "main.lua").write_text(f"{start}; {code}; game:step(); {maps}")
        with play(tmp_path) as game:
            return set(re.findall(r"/lib(karat-sockets|karat-webrtc|ssl|gio)\b", finish(game)))

    assert libraries("game:log()") == set()
    assert libraries('game:net():host { listen = { "udp://127.0.0.1:0" } }') == {
        "karat-sockets",
        "ssl",
    }
