"""The game's own source files, and running them again."""

import contextlib
import importlib
import importlib.util
import linecache
import site
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import FrameType, ModuleType

_KARAT = Path(__file__).parent


@cache
def _library_folders() -> list[Path]:
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    return [_KARAT.resolve(), *(Path(folder).resolve() for folder in folders)]


@cache
def is_library(file: str) -> bool:
    """Whether the file is Python's, Karat's or an installed package's."""
    return file.startswith("<frozen") or any(
        map(Path(file).resolve().is_relative_to, _library_folders())
    )


def _file_of(namespace: dict[str, object]) -> Path | None:
    file = namespace.get("__file__")
    return Path(file).resolve() if isinstance(file, str) and Path(file).is_file() else None


class Script:
    """The file that a game belongs to, and the modules beside it."""

    def __init__(self, path: Path, main: ModuleType | None) -> None:
        self.path = path
        self.folder = path.parent
        self._main = main
        self._files: set[Path] = set()
        self._modules: set[str] = set()
        self._modules_seen: set[str] = set()

    @classmethod
    def of_caller(cls) -> "Script | None":
        """The main script, unless the caller is elsewhere, as under a test runner."""
        frame: FrameType | None = sys._getframe()
        while frame and Path(frame.f_code.co_filename).parent == _KARAT:
            frame = frame.f_back
        caller = _file_of(frame.f_globals) if frame else None
        if caller is None:
            return None
        main = sys.modules["__main__"]
        path = _file_of(vars(main))
        if path and caller.is_relative_to(path.parent):
            return cls(path, main)
        return cls(caller, None)

    @property
    def can_reload(self) -> bool:
        is_source = self.path.suffix in (".py", ".pyw") and not is_library(str(self.path))
        return self._main is not None and is_source

    def new_files(self) -> Iterator[Path]:
        """The sources that have been imported since it was last asked."""
        if self.add_file(self.path):
            yield self.path
        if len(sys.modules) == len(self._modules_seen):
            return
        modules = dict(sys.modules)
        for name in modules.keys() - self._modules_seen:
            module = modules[name]
            file = _file_of(getattr(module, "__dict__", {}))
            if file and module is not self._main and self._owns(file):
                self._modules.add(name)
                if self.add_file(file):
                    yield file
        self._modules_seen = set(modules)

    def _owns(self, file: Path) -> bool:
        return (
            file.suffix == ".py" and file.is_relative_to(self.folder) and not is_library(str(file))
        )

    def add_file(self, file: Path) -> bool:
        """Returns whether it is one of the game's sources, and new."""
        is_new = file not in self._files and (file == self.path or self._owns(file))
        if is_new:
            self._files.add(file)
        return is_new

    def run_again(self) -> None:
        """Runs the script in its own namespace, and has it import its modules afresh."""
        for name in self._modules:
            sys.modules.pop(name, None)
            parent, _, child = name.rpartition(".")
            # `from package import child` would find the old module here.
            getattr(sys.modules.get(parent), "__dict__", {}).pop(child, None)
        self._modules.clear()
        self._modules_seen.clear()
        for file in self._files:
            # Compiled files go by whole seconds, and so can miss a quick edit.
            with contextlib.suppress(OSError):
                Path(importlib.util.cache_from_source(str(file))).unlink()
        importlib.invalidate_caches()
        linecache.checkcache()
        code = compile(self.path.read_bytes(), self.path, "exec", dont_inherit=True)
        exec(code, vars(self._main))
