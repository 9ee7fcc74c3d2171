"""A game, with decorators for its systems."""

import atexit
import contextlib
import dataclasses
import inspect
import itertools
import weakref
from collections.abc import Callable
from typing import Any, Self, TypeVar, Unpack

from karat import _binding
from karat._api import (
    Draw,
    GameBase,
    GameConfig,
    GameConfigOptions,
    Stage,
    SystemDef,
    SystemDefOptions,
    SystemFunction,
)
from karat._errors import Error
from karat._reload import HotReload, TopLevelEnded
from karat._scene import Scene
from karat._script import Script
from karat._world import World

System = TypeVar("System", bound=SystemFunction)
Painter = TypeVar("Painter", bound=Callable[[Draw], object])

_open_games: "weakref.WeakSet[Game]" = weakref.WeakSet()


class Game(Scene, GameBase):
    """A window, input, a renderer and a world, and the loop that drives them.

    The keywords are the fields of `GameConfig`, with two other defaults: `asset_folder` starts at
    the script's folder, and `hot_reload` is on for a script that is run from its source.

    Use a game only on the thread that made it.
    """

    _hot_reload: HotReload | None = None
    _system_names: set[str]

    def __new__(cls, *arguments: Any, **options: Any) -> Self:
        game, HotReload.waiting_game = HotReload.waiting_game, None
        if game is None:
            return super().__new__(cls)
        # The script may have defined its own subclass again.
        game.__class__ = cls
        assert isinstance(game, cls)
        return game

    def __init__(
        self, config: GameConfig | None = None, **options: Unpack[GameConfigOptions]
    ) -> None:
        if self._is_reloading:
            return
        if not isinstance(config, GameConfig | None):
            raise TypeError(f"Game() takes a GameConfig or keywords such as title=, not {config!r}")
        script = Script.of_caller()
        # A script can be run again for only one game.
        can_reload = bool(script and script.can_reload) and not any(
            game._hot_reload for game in _open_games
        )
        fields: dict[str, Any] = dict(options)
        config = dataclasses.replace(config or GameConfig(hot_reload=can_reload), **fields)
        if script:
            config.asset_folder = str(script.folder / config.asset_folder)
        super().__init__(config)
        self._system_names = set()
        if script and can_reload and self.reloader.enabled:
            self._hot_reload = HotReload(self, script)
        _open_games.add(self)

    @property
    def _target(self) -> World:
        return self.world

    @property
    def _is_reloading(self) -> bool:
        return self._hot_reload is not None and self._hot_reload.is_running

    def system(self, **options: Unpack[SystemDefOptions]) -> Callable[[System], System]:
        """A decorator that adds a system. The keywords are the fields of `SystemDef`.

        @game.system(stage="startup")
        def build_level(dt: float) -> None: ...
        """

        def add(function: System) -> System:
            self._add_system(SystemDef(**options), function, function)
            return function

        return add

    def fixed_update(self, function: System) -> System:
        """Adds a system for each tick: the game's rules. It is given the tick's length."""
        return self.system(stage=Stage.TICK)(function)

    def update(self, function: System) -> System:
        """Adds a system for each frame, after its ticks. It is given the frame's length."""
        return self.system(stage=Stage.UPDATE)(function)

    def render(self, function: Painter) -> Painter:
        """Adds a system for each frame, just before rendering. It is given `draw`."""
        draw = self.draw
        self._add_system(SystemDef(stage=Stage.DRAW), lambda _dt: function(draw), function)
        return function

    def _add_system(self, definition: SystemDef, body: SystemFunction, source: object) -> None:
        """Names it after its function. A number keeps it from replacing one of the same name."""
        if not callable(source):
            raise TypeError(f"a system must be a function, not {type(source).__name__}")
        if inspect.iscoroutinefunction(source) or inspect.isgeneratorfunction(source):
            raise TypeError("a system cannot be async or yield, since its body would never run")
        if not definition.name:
            name = getattr(source, "__name__", type(source).__name__)
            names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
            definition.name = next(each for each in names if each not in self._system_names)
        self.schedule.add_system(definition, body)
        self._system_names.add(definition.name)

    def run(self) -> None:
        """Runs frames until the game quits, and then finishes it.

        An exception from a system comes out of here, unless hot reload pauses the game for it.
        Ctrl-C and `sys.exit` finish the game, and then come out too.
        """
        # Python sees Ctrl-C only while its own code runs, so the loop is here.
        try:
            while self.step():
                pass
        except (KeyboardInterrupt, SystemExit):
            self.finish()
            raise

    def step(self) -> bool:
        """Runs one frame. Returns false, having finished the game, when it was the last."""
        self._start_frame()
        return super().step()

    def step_by(self, seconds: float) -> bool:
        """As `step`, but as if `seconds` had passed, whatever the clock says."""
        self._start_frame()
        return super().step_by(seconds)

    def _start_frame(self) -> None:
        if self._hot_reload:
            if self._hot_reload.is_running:
                raise TopLevelEnded
            self._hot_reload.watch_imports()

    def close(self) -> None:
        """Finishes the game and closes its window. Closing it again does nothing."""
        if not self._is_reloading:
            super().close()
            _open_games.discard(self)


@atexit.register
def _close_games() -> None:
    """While their callbacks can still run."""
    for game in list(_open_games):
        # One on a daemon thread is still running, and refuses.
        with contextlib.suppress(Error):
            game.close()


_binding.bind_class("Game", Game)
