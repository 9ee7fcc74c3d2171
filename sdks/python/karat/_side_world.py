"""A side world, with a game's short forms."""

from karat import _binding
from karat._api import Schedule, SideWorldBase
from karat._short_forms import ShortForms
from karat._systems import Systems
from karat._world import World


class SideWorld(ShortForms, Systems, SideWorldBase):
    """A world with its own systems and physics, which ticks with its game.

    town = game.worlds.add(name="town")

    @town.fixed_update
    def trade(dt: float) -> None: ...
    """

    @property
    def _target(self) -> World:
        return self.world

    @property
    def _schedule(self) -> Schedule:
        return self.schedule

    @property
    def _system_names(self) -> set[str]:
        return self.world._system_names


_binding.bind_class("SideWorld", SideWorld)
