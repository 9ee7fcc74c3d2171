"""Packages from PyPI, each kept in a folder of its own outside the checkout."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dev.paths import CACHE
from dev.process import announce, output


def ensure(name: str, version: str) -> Path:
    """Returns the folder to put on Python's path, with the package and all that it needs."""
    folder = CACHE / "pypi" / f"{name}-{version}-{sys.implementation.cache_tag}"
    if not folder.is_dir():
        announce(f"Installing {name}")
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Moved into place when it is whole, so that an interrupted run leaves nothing.
        with TemporaryDirectory(dir=folder.parent) as scratch:
            target = Path(scratch, name)
            output(sys.executable, "-m", "pip", "install", "--target", target, f"{name}=={version}")
            target.rename(folder)
    return folder


def mcp_client() -> Path:
    """The Model Context Protocol's official library, against which `karat mcp` is tested."""
    return ensure("mcp", "2.4.1")
