"""Editing files under a running game."""

import queue
import re
import subprocess
import sys
import threading
from contextlib import ExitStack

import numpy as np
import pytest
from conftest import PATIENCE_SECONDS, environment, python

import karat

MAIN = """\
import sys
import karat
from rules import speed

class Counter(karat.Component):
    ticks: int = 0
    name: str = "first"

def main():
    with karat.Game(width=640, height=360, max_fps=200) as game:
        counter = game.spawn(Counter).get(Counter)

        @game.fixed_update
        def count(dt):
            counter.ticks += 1
            counter.name = "kept"
            if counter.ticks > 1:
                step = speed.step()
                print("one", step, counter.ticks == game.world.tick + 1, game.world.entity_count)

        game.run()
    print("the end")

sys.exit(main())
"""


class Session:
    def __init__(self, process, folder):
        self.process = process
        self.folder = folder
        self.lines = queue.Queue()
        self.seen = []
        self.reader = threading.Thread(target=self.read)
        self.reader.start()

    def read(self):
        for line in self.process.stdout:
            self.lines.put(line)
        self.lines.put(None)

    def wait_for(self, pattern):
        # A game that ignores an edit prints for ever.
        for _ in range(200 * PATIENCE_SECONDS):
            line = self.lines.get(timeout=PATIENCE_SECONDS)
            assert line is not None, "".join(self.seen[-30:])
            self.seen.append(line)
            if re.search(pattern, line):
                return
        pytest.fail("".join(self.seen[-30:]))

    def edit(self, name, old, new):
        path = self.folder / name
        text = path.read_text()
        assert old in text
        path.write_text(text.replace(old, new))

    def stop(self):
        # A game that is killed cannot write its coverage.
        self.process.terminate()
        self.reader.join(PATIENCE_SECONDS)
        self.process.kill()
        self.reader.join()


@pytest.fixture
def start(folder):
    def start(main=MAIN, **controls):
        (folder / "rules").mkdir()
        (folder / "rules/speed.py").write_text("def step():\n    return 1\n")
        (folder / "main.py").write_text(main)
        process = subprocess.Popen(
            [sys.executable, "-u", folder / "main.py"],
            cwd=folder.parent,
            env=environment(hot_reload=1, **controls),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        session = Session(stack.enter_context(process), folder)
        stack.callback(session.stop)
        session.wait_for("^one 1 True 1$")
        return session

    with ExitStack() as stack:
        yield start


def test_saving_swaps_the_code_and_keeps_the_world(start):
    game = start()
    game.edit("main.py", '"one"', '"two"')
    game.wait_for("^two 1 True 1$")
    # Edits of one length, within a second, which Python's own cache would miss.
    for step in (2, 3, 4):
        game.edit("rules/speed.py", str(step - 1), str(step))
        game.wait_for(f"^two {step} True 1$")
    after = game.seen[game.seen.index("two 1 True 1\n") :]
    assert not any(line.startswith(("one", "the end")) or "False" in line for line in after)

    game.edit("main.py", "counter.ticks += 1", "game.quit()")
    game.wait_for("^the end$")
    assert game.process.wait(PATIENCE_SECONDS) == 0


def test_a_changed_component_keeps_its_data_by_name(start):
    game = start()
    edited = MAIN.replace("    ticks: int", "    lives: karat.u8 = 3\n    ticks: int")
    edited = edited.replace('counter.name = "kept"', "print(counter.lives, counter.name)")
    game.edit("main.py", MAIN, edited)
    game.wait_for("^3 kept$")
    game.wait_for("^one 1 True 1$")


@pytest.mark.parametrize(
    ("name", "good", "bad", "message"),
    [
        ("rules/speed.py", "return 1", "return 1 / 0", r"speed\.py:2.*ZeroDivisionError"),
        ("rules/speed.py", "return 1", "return 1 +", r"speed\.py:2.*SyntaxError"),
        ("main.py", "import karat", "import karat)", r"main\.py:2.*SyntaxError"),
        ("main.py", "spawn(Counter)", "spawn(Countr)", r"main\.py:11.*NameError"),
        ("main.py", "speed.step()", "game.spawn().get(Counter)", r"main\.py:18.*Counter"),
    ],
)
def test_an_error_pauses_the_game_until_it_is_fixed(start, name, good, bad, message):
    game = start()
    game.edit(name, good, bad)
    game.wait_for(message)
    paused_at = len(game.seen)
    game.edit(name, bad, good)
    game.wait_for("^one ")
    # The tick that failed has been undone.
    assert game.seen[-1] == "one 1 True 1\n"
    assert any("reloaded" in line for line in game.seen[paused_at:])


def test_a_module_that_is_missing_or_broken_from_the_start_is_watched(start, folder):
    game = start()
    game.edit("main.py", "from rules import speed", "import extra as speed")
    game.wait_for(r"main\.py:3.*ModuleNotFoundError")
    (folder / "extra.py").write_text("def step():\n    return 7\nassert 0\n")
    game.wait_for(r"extra\.py:3.*AssertionError")
    game.edit("extra.py", "assert 0", "assert 1")
    game.wait_for("^one 7 True 1$")


def test_a_game_that_owns_its_loop_reloads(start):
    game = start(MAIN.replace("game.run()", "while game.step(): pass"))
    game.edit("main.py", '"one"', '"two"')
    game.wait_for("^two 1 True 1$")


def test_the_error_is_shown_over_the_paused_game(folder):
    (folder / "main.py").write_text(
        "import karat\n"
        "game = karat.Game(width=640, height=360)\n"
        "game.render(lambda draw: draw.clear('#0000FF'))\n"
        "game.fixed_update(lambda dt: 1 / (3 - game.world.tick))\n"
        "game.run()\n"
    )
    controls = {"hot_reload": 1, "frames": 10, "screenshot": "end.png", "renderer": "wgpu"}
    log = python("main.py", cwd=folder, status=1, **controls).stderr
    assert "main.py:4: ZeroDivisionError" in log
    picture = np.asarray(karat.read_image(folder / "end.png")).astype(int)
    red, blue = picture[..., 0], picture[..., 2]
    assert (red > 200).sum() > 200, "there is text"
    assert (blue > red).mean() > 0.5, "the game shows through"
