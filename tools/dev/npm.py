"""Tools and peers that come from npm."""

import os
from pathlib import Path

from dev import environments
from dev.paths import CACHE
from dev.process import run


def node() -> Path:
    return environments.ensure("node") / "bin" / "node"


def ensure(name: str, *packages: str) -> Path:
    """Installs packages, given with their versions, and returns their node_modules."""
    folder = CACHE / "npm" / name
    stamp = folder / "packages.txt"
    if not stamp.exists() or stamp.read_text().split() != list(packages):
        programs = node().parent
        settings = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        run(programs / "npm", "install", "--silent", "--prefix", folder, *packages, env=settings)
        stamp.write_text("\n".join(packages))
    return folder / "node_modules"
