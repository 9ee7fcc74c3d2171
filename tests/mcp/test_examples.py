"""An agent with the official client dies in a game, rewinds, changes a value, and lives."""

import sys

import pytest
from clients import BIN, connect
from PIL import ImageChops

from dev.examples import EXAMPLES
from dev.languages.python import SDK_FOLDER

FLAPPY = {
    "cpp": {"command": [str(BIN / "flappy")]},
    "python": {
        "command": [sys.executable, "main.py"],
        "folder": str(EXAMPLES / "flappy" / "python"),
        "environment": {"PYTHONPATH": str(SDK_FOLDER)},
    },
}


def cheat_death(agent, death, entity, values):
    """Returns the status at the tick of the death that no longer happens."""
    died = agent.run_until(condition=death, max_ticks=600)
    assert died["held"]
    fatal = agent.picture()
    assert len(fatal.getcolors(2**24)) > 50

    assert agent.rewind(back=20)["hash"] != died["hash"]
    assert agent.run_until(condition=death) == died

    agent.rewind(back=20)
    agent.edit(entity=entity, values=values)
    lived = agent.run_until(condition=death, max_ticks=20)
    assert (lived["held"], lived["tick"]) == (False, died["tick"])
    assert ImageChops.difference(agent.picture(), fatal).getbbox()
    return lived


@pytest.mark.parametrize(("mode", "version"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
def test_the_platformer_in_lua(folder, mode, version):
    with connect(folder, mode) as agent:
        assert agent.client.protocol_version == version
        assert "take_over" in agent.client.instructions
        assert agent.launch(path=str(EXAMPLES / "platformer" / "lua"))["title"] == "Lamplighter"
        agent.step(ticks=30)
        assert any('button "Play"' in line for line in agent.widgets()["widgets"])
        agent.input(click="Play")
        assert agent.run_until(condition="scene == level")["held"]
        agent.input(hold="right")
        assert agent.run_until(condition="Hero and Character2D.on_wall == true")["held"]
        agent.input(tap="jump", tap_ticks=25)

        lived = cheat_death(agent, "Hero.state == hurt", "Hero", {"Transform2D.y": 150})
        assert agent.value("Journey.tumbles") == 0

        agent.record(path="run.jsonl")
        replayed = agent.replay(path="run.jsonl")
        assert (replayed["tick"], replayed["hash"]) == (lived["tick"], lived["hash"])
        profile = agent.profile(limit=200)
        assert min(profile[name] for name in ("draw_calls", "triangles", "state_changes")) > 0
        assert any(zone["kind"] == "system" and zone["ms"] > 0 for zone in profile["zones"])
        assert profile["memory_bytes"]["history"] > 0
        assert agent.stop() == {"exit_status": 0}


@pytest.mark.parametrize("language", FLAPPY)
def test_flappy(folder, language):
    with connect(folder) as agent:
        assert agent.launch(**FLAPPY[language], seed=2**62)["seed"] == str(2**62)
        agent.input(tap="space")
        cheat_death(agent, "Round.phase == 2", "Bird", {"Bird": {"y": 300, "velocity": 0}})
        assert agent.value("Bird.y", "Bird") == 300 + 0.625 * sum(range(21))
        assert agent.picture(max_size=200).size == (120, 160)
