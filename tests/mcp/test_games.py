"""Starting, attaching to and losing games, through the official client."""

import json
import re
import signal
import subprocess
from contextlib import contextmanager

import pytest
from clients import BIN, PATIENCE, RIG, connect, variables_for, wait_until


@pytest.fixture
def agent(folder):
    with connect(folder) as connected:
        yield connected


def with_fault(fault):
    return {**RIG, "environment": {"FAULT": fault}}


def test_a_game_that_never_starts_says_why(agent, folder):
    (folder / "broken.lua").write_text("local karat = require 'karat'\nkarat.nothing()")
    for arguments, words in [
        ({}, "either `path`"),
        ({"path": ".", "command": ["true"]}, "either `path`"),
        ({"path": "nowhere"}, "no such folder"),
        ({"command": ["no-such-program"]}, "could not be run"),
        ({"path": "broken.lua"}, "broken.lua:2"),
        ({**RIG, "input": "none.jsonl"}, "none.jsonl: cannot read"),
        ({"command": ["sleep", "600"], "timeout_seconds": 1}, "did not start within 1 seconds"),
    ]:
        assert words in agent.error("launch", **arguments)
    assert not list((folder / "temporary").iterdir())
    assert agent.launch(**RIG)["game"] == "g1"


def test_an_error_pauses_the_game_so_that_it_can_be_mended(agent):
    agent.launch(**with_fault("error"))
    assert re.search(r"main.lua:\d+.*at tick 7.*out of cheese", agent.error("step", ticks=20))
    status = agent.status()
    assert (status["tick"], "out of cheese" in status["error"]) == (7, True)
    assert [line["level"] for line in agent.logs(level="warning")["lines"]] == ["error", "warning"]
    agent.rewind(back=2)
    agent.edit(values={"Plan.fault": ""})
    assert agent.step(ticks=20)["tick"] == 25


def test_a_crash_leaves_its_output_and_the_other_games(agent):
    other = agent.launch(**RIG)["game"]
    agent.launch(**with_fault("crash"))
    failure = agent.error("step", ticks=20)
    assert "crashed with signal 11" in failure
    assert "last words" in failure
    assert agent.error("status") == failure
    assert agent.output(limit=1) == {"total": 3, "next_offset": 1, "lines": ["last words"]}
    assert agent.output(offset=2)["lines"][0].startswith("process ")
    assert agent.stop() == {"exit_status": 128 + 11}
    assert f"the open games are: {other}" in agent.error("status")
    assert agent.step(game=other)["tick"] == 1


def test_a_game_that_hangs_is_ended_and_one_that_quits_says_so(agent):
    agent.launch(**with_fault("hang"), timeout_seconds=2)
    assert "has hung" in agent.error("step", ticks=20)
    agent.launch(**with_fault("quit"))
    status = agent.step(ticks=20)
    assert (status["ended"], status["tick"]) == (True, 8)
    assert "ended with status 0" in agent.error("step")


def test_only_so_many_games_are_open(agent):
    for _ in range(8):
        agent.launch(**RIG)
    assert "at most 8 games" in agent.error("launch", **RIG)
    agent.stop(game="g3")
    assert agent.launch(**RIG)["game"] == "g9"


def test_a_replay_names_the_tick_at_which_changed_code_differs(agent, folder):
    seed = str(2**64 - 1)
    agent.launch(**RIG, seed=seed)
    agent.input(events=[{"tick": 70, "key": "right", "down": True}])
    agent.step(ticks=100)
    agent.record(path="walk.jsonl")
    assert json.loads((folder / "walk.jsonl").read_text().splitlines()[0])["seed"] == int(seed)

    agent.launch(**RIG, seed=5)
    assert "none.jsonl" in agent.error("replay", path="none.jsonl")
    replayed = agent.replay(path="walk.jsonl")
    assert (replayed["seed"], replayed.get("differing_tick")) == (seed, None)
    assert agent.value("Walker.steps", "Walker") == 30

    agent.launch(**RIG, environment={"STRIDE": "2"})
    assert agent.replay(path="walk.jsonl")["differing_tick"] == 70


def test_planted_nondeterminism_is_named(agent):
    steady = agent.run_twice(path=".", ticks=30)
    assert (steady["same"], steady["ticks"]) == (True, 30)
    stray = agent.run_twice(**with_fault("stray"))
    assert (stray["same"], stray["ticks"]) == (False, 8)
    (difference,) = stray["differences"]
    assert (difference["entity"], difference["field"]) == ("0v1", "Walker.steps")
    assert 0 < difference["first"] != difference["second"]


@contextmanager
def running(folder, *flags):
    """A game that was started by hand."""
    command = [BIN / "karat", "run", "--headless", "--renderer=null", *flags]
    with subprocess.Popen(
        command, cwd=folder, env=variables_for(folder), stdout=subprocess.PIPE
    ) as game:
        try:
            game.stdout.readline()
            yield game
        finally:
            game.send_signal(signal.SIGINT)
            game.wait(PATIENCE)


def test_attaching(agent, folder):
    with running(folder) as closed:
        assert "KARAT_ATTACH=1" in agent.error("attach", process=closed.pid)

    with running(folder, "--attach") as first, running(folder, "--attach") as second:
        wait_until(lambda: not agent.call("attach", process=second.pid).is_error)
        wait_until(lambda: not agent.call("attach", process=first.pid).is_error)
        choices = agent.error("attach")
        assert all(f"\n{game.pid}: {BIN / 'karat'} run" in choices for game in (first, second))
        assert "another debugger" in agent.error("attach", process=first.pid)

        agent.game = "g2"
        tick = agent.pause()["tick"]
        agent.input(hold="walk")
        assert agent.step(ticks=5)["tick"] == tick + 5
        assert "attached" in agent.error("replay", path="walk.jsonl")
        assert agent.stop() == {"detached": True}

        assert not agent.attach(process=first.pid)["paused"]
        assert agent.value("Walker.steps", "Walker") >= 5
