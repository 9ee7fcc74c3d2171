"""Hot reload: the script's side of `Game.reloader`."""

import contextlib
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from karat import _component
from karat._script import Script

if TYPE_CHECKING:
    from karat._game import Game
    from karat._world import World


class TopLevelEnded(BaseException):
    """Stops a reloading script where it starts its loop, so that what follows does not run."""


class HotReload:
    """Runs a game's script again whenever one of its files is saved."""

    # The game that the script's next `Game(...)` stands for.
    waiting_game: ClassVar["Game | None"] = None

    def __init__(self, game: "Game", script: Script) -> None:
        self.is_running = False
        self._game = game
        self._script = script
        game.reloader.set_callback(self._reload)
        self.watch_imports()

    def watch_imports(self) -> None:
        for file in self._script.new_files():
            self._game.reloader.watch(file)

    def _reload(self) -> None:
        self.watch_imports()
        for world in self._worlds():
            world._forget_script()
        self.is_running = True
        HotReload.waiting_game = self._game
        try:
            self._run_top_level()
        except Exception as error:
            self._watch_failed_imports(error)
            raise
        finally:
            HotReload.waiting_game = None
            self.is_running = False
            self.watch_imports()

    def _run_top_level(self) -> None:
        with _component.collect_classes() as classes, contextlib.suppress(TopLevelEnded):
            self._script.run_again()
        # A type may get other fields only now, even if the top level does not use it.
        for world in self._worlds():
            for kind in classes:
                if world.find_component(kind._definition.name):
                    world.id_of(kind)

    def _worlds(self) -> list["World"]:
        sides = self._game.worlds
        return [self._game.world, *(sides.get(name).world for name in sides.names)]

    def _watch_failed_imports(self, error: Exception) -> None:
        """Python forgets a module that fails, but fixing it must resume the game."""
        files = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename:
            files.append(error.filename)
        if isinstance(error, ModuleNotFoundError) and error.name:
            files.append(f"{self._script.folder.joinpath(*error.name.split('.'))}.py")
        for file in files:
            if self._script.add_file(path := Path(file).resolve()):
                self._game.reloader.watch(path)
