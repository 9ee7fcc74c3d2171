"""Makes the assets. Run `python -m examples.showcase3d.make` in Karat's environment."""

from pathlib import Path

from .fox import make_fox
from .island import make_island
from .sky import make_sky
from .sounds import make_sounds

for make in (make_island, make_fox, make_sky, make_sounds):
    make(Path(__file__).parent.parent / "assets")
