"""Makes the pictures, maps and sounds. Run `python -m examples.rpg.make` in Karat's environment."""

from .font import make_font
from .maps import make_maps
from .sounds import make_sounds
from .sprites import make_interface, make_sheet

for make in (make_font, make_sheet, make_interface, make_maps, make_sounds):
    make()
