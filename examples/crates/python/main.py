"""Crates: push each crate onto a goal. The keys are on the screen.

A level is a text file in assets/levels, which changes in the game when you save it. A mod is a
folder or a pack in assets/mods. playtest.py checks from outside that every level can be solved.
"""

from dataclasses import replace

import karat

import levels
import play
import puzzle
import view  # noqa: F401
from engine import board, desk, game, say

controls, window = game.input, game.window
UNSAVED = "Your level is not saved. Press S, or do that again to lose it"


def open_level(path: str) -> None:
    if problem := levels.problem_with(path):
        say(problem)
    else:
        controls.send_command("open", path.encode())


def open_next() -> None:
    paths = levels.paths()
    open_level(next((path for path in paths if path > board.path), paths[0]))


def may_leave() -> bool:
    """With changes that are not saved, the player has to ask twice."""
    if not board.draft or (desk.notice == UNSAVED and game.time < desk.notice_until):
        return True
    say(UNSAVED)
    return False


def share() -> None:
    cells = board.draft or board.start
    if controls.pressed("c"):
        controls.clipboard_text = puzzle.to_text(replace(levels.get(board.path), cells=cells))
        say("The level is on the clipboard")
    elif controls.pressed("v") and may_leave():
        open_level(levels.paste(controls.clipboard_text))
    elif controls.pressed("s") and board.draft:
        open_level(levels.save(board.path, cells))
        say(f"Saved in {levels.OWN_FOLDER}")
    elif controls.pressed("p"):
        postcard = karat.join_path(game.saves.folder, "postcard.png")
        karat.write_png(postcard, game.graphics.screenshot())
        say(f"Saved as {postcard}")


@game.update
def choose(dt: float) -> None:
    controls.cursor = "crosshair" if board.editing else "arrow"
    share()
    if controls.pressed("n") and may_leave():
        open_next()
    elif controls.pressed("m"):
        levels.switch_mod()
        say(f"Mod: {desk.mod or 'none'}")
    elif window.close_requested or controls.pressed("escape"):
        window.cancel_close()
        if may_leave():
            game.quit()


play.begin(levels.paths()[0])
game.run()
