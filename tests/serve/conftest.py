from contextlib import ExitStack

import pytest

from dev.build import build_folder
from dev.servers import Program, Serve, Valkey


class Player(Program):
    """See player.cpp."""

    def ask(self, command, *answers):
        self.tell(command)
        return self.wait_for(*answers)

    def enter(self, command):
        """Returns the lobby's id."""
        answer = self.ask(command, "entered", "refused")
        assert answer.startswith("entered"), answer
        return answer.split()[1]

    def found(self):
        return self.ask("search", "listed").partition("]")[2].split()

    def dial(self, other, number):
        self.ask(f"dial {number}", "opened")
        other.wait_for("opened")

    def reaches(self, other, count=3, size=10):
        self.tell(f"send {count} {size}")
        heard = [other.wait_for("message", "closed") for _ in range(count)]
        return heard == [f"message {number} {size}" for number in range(count)]


class Machine:
    """Starts programs that end with the test."""

    def __init__(self, stack):
        self._keep = stack.enter_context

    def valkey(self, *flags, port=0):
        return self._keep(Valkey(*flags, port=port))

    def serve(self, *flags, ready=True, **options):
        server = self._keep(Serve(*flags, **options))
        if ready:
            server.wait_for("Ready")
        return server

    def player(self, address, name, *authorities, answer="connected"):
        player = self._keep(Player(build_folder() / "bin" / "serve_test_player", *authorities))
        assert player.ask(f"connect {address} {name}", "connected").startswith(answer), player.said
        return player


@pytest.fixture
def machine():
    with ExitStack() as stack:
        yield Machine(stack)
