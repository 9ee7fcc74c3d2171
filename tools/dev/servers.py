"""`karat serve` and Valkey on loopback, for tests and benchmarks."""

import os
import queue
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from dev import environments
from dev.build import build, build_folder
from dev.process import DevError

KARAT = build_folder() / "bin" / "karat"
PATIENCE = 30


class Program:
    """A process that talks in lines. It is killed at the end of a `with`."""

    def __init__(self, *command: str | Path) -> None:
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.said: list[str] = []
        self._lines: queue.Queue[str | None] = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line.rstrip("\n"))
        self._lines.put(None)

    def tell(self, line: str) -> None:
        assert self.process.stdin
        print(line, file=self.process.stdin, flush=True)

    def wait_for(self, *parts: str) -> str:
        """Reads up to the next line that holds one of these, and returns it."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                line = self._lines.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                line = None
            if line is None:
                raise DevError(f"{self.process.args!r} never said {parts}, only {self.said[-20:]}")
            self.said.append(line)
            if any(part in line for part in parts):
                return line

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._reader.join()
        if self.process.stdin:
            self.process.stdin.close()


class Serve(Program):
    def __init__(self, *flags: str | Path, listen: tuple[str, ...] = ("ws",)) -> None:
        addresses = [f"--listen={scheme}://127.0.0.1:0" for scheme in listen]
        super().__init__(KARAT, "serve", *addresses, *flags)
        try:
            self.addresses = [self.wait_for("Listening at").split()[-1] for _ in listen]
        except DevError:
            self.kill()
            raise


@contextmanager
def lobby_service() -> Iterator[None]:
    """Runs `karat serve`. Programs that start meanwhile find its address in LOBBY_SERVICE."""
    build("karat_command")
    with Serve() as service:
        service.wait_for("Ready")
        os.environ["LOBBY_SERVICE"] = service.addresses[0]
        try:
            yield
        finally:
            del os.environ["LOBBY_SERVICE"]


class Valkey(Program):
    """It keeps nothing on disk, and is ready once it is made."""

    def __init__(self, *flags: str, port: int = 0) -> None:
        if not port:
            with socket.create_server(("127.0.0.1", 0)) as free:
                port = free.getsockname()[1]
        self.port = port
        self.address = f"valkey://127.0.0.1:{port}"
        program = environments.ensure("valkey") / "bin" / "valkey-server"
        super().__init__(program, "--bind", "127.0.0.1", "--port", str(port), "--save", "", *flags)
        try:
            self.wait_for("Ready to accept connections")
        except DevError:
            self.kill()
            raise
