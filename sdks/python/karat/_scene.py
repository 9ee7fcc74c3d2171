"""A scene, with decorators for its code."""

import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from karat._api import SceneMoment, SystemDef, SystemFunction
from karat._systems import GameSystems, require_plain_function

if TYPE_CHECKING:
    from karat._game import Game

Listener = TypeVar("Listener", bound=Callable[[], object] | Callable[[str], object])


class Scene(GameSystems):
    """A scene's code, from `game.scene(name)`.

    Its systems run only while it does, and what they spawn is unloaded with it. A function for one
    of its moments may take the argument of the change, or nothing.

        cave = game.scene("cave")

        @cave.on_enter
        def build(door: str) -> None: ...
    """

    def __init__(self, game: "Game", name: str) -> None:
        self.name = name
        self._owner = game

    @property
    def _game(self) -> "Game":
        return self._owner

    def on_enter(self, function: Listener) -> Listener:
        """Calls it in the tick that loads the scene. Spawn its entities here."""
        return self._on(SceneMoment.ENTER, function)

    def on_exit(self, function: Listener) -> Listener:
        """Calls it in the tick that unloads the scene, while its entities are still there."""
        return self._on(SceneMoment.EXIT, function)

    def on_suspend(self, function: Listener) -> Listener:
        """Calls it in the tick that pushes another scene on this one."""
        return self._on(SceneMoment.SUSPEND, function)

    def on_resume(self, function: Listener) -> Listener:
        """Calls it in the tick that pops the scene above this one."""
        return self._on(SceneMoment.RESUME, function)

    def on_show(self, function: Listener) -> Listener:
        """Calls it in the frame in which the scene becomes visible. Add its widgets here."""
        return self._on(SceneMoment.SHOW, function)

    def on_hide(self, function: Listener) -> Listener:
        """Calls it in the frame in which the scene stops being visible."""
        return self._on(SceneMoment.HIDE, function)

    def _on(self, moment: SceneMoment, function: Listener) -> Listener:
        require_plain_function(function, "a scene's callback")
        call: Any = function
        callback = call if inspect.signature(call).parameters else lambda _argument: call()
        self._game.scenes.on(self.name, moment, callback)
        return function

    def _add_system(self, definition: SystemDef, body: SystemFunction, source: object) -> None:
        definition.scene = self.name
        # Two scenes may each have a "move".
        definition.name = definition.name and f"{self.name}.{definition.name}"
        super()._add_system(definition, body, source)
