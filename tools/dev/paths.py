"""Where things are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Outside the checkout, so that every clone shares it.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "karat"
TOOLCHAIN = CACHE / "envs" / "native"
