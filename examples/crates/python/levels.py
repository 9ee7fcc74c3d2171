"""A kind of asset of the game's own, and the places that its files come from."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import karat

import puzzle
from engine import desk, game

assets, files = game.assets, game.assets.files
PASTED = "levels/pasted.level"
OWN_FOLDER = karat.join_path(game.saves.folder, "levels")

_levels: dict[karat.Asset, puzzle.Level] = {}
_tiles: dict[karat.Asset, karat.Asset] = {}


def _load(asset: karat.Asset, path: str) -> None:
    level = puzzle.parse(files.read_text(path))
    _levels[asset], _tiles[asset] = level, assets.load_dependency(asset, level.tiles)


@cache
def _asset(path: str) -> karat.Asset:
    asset = assets.load(path)
    assets.wait(asset)
    return asset


def get(path: str) -> puzzle.Level:
    return _levels[_asset(path)]


def problem_with(path: str) -> str:
    return assets.info(_asset(path)).error.message


@cache
def _sheet(image: karat.Asset) -> karat.Asset:
    name, texture = f"sheet of {assets.info(image).path}", game.graphics.texture_of(image)
    return game.sheets.create_grid(name, texture, frame_size=(16, 16))


def sheet_of(path: str) -> karat.Asset:
    return _sheet(_tiles[_asset(path)])


def paths() -> list[str]:
    """Of the levels that load. What is wrong with the others is in the log."""
    found = [path for path in files.list("levels") if path.endswith(".level")]
    return [path for path in found if not problem_with(path)]


def _reload_all() -> None:
    for asset in assets.loaded:
        if files.exists(assets.info(asset).path):
            assets.reload(asset)


def switch_mod() -> None:
    """Each folder or pack in mods/ is one. Its files join the game's, or cover them."""
    mods = sorted({path.split("/")[1] for path in files.list("mods")})
    if desk.mod:
        files.unmount(f"mods/{desk.mod}")
    desk.mod = next((mod for mod in mods if mod > desk.mod), "")
    if desk.mod:
        files.mount(f"mods/{desk.mod}")
    _reload_all()


def paste(text: str) -> str:
    """The level is a file in memory, and so lasts until the game ends."""
    files.add_text_file(PASTED, text)
    _reload_all()
    return PASTED


def save(path: str, cells: str) -> str:
    """Writes among the player's own levels, and returns the path that the game finds it at."""
    level = replace(get(path), cells=cells)
    if not path.startswith("levels/mine-"):
        number = 1
        while files.exists(path := f"levels/mine-{number}.level"):
            number += 1
        level = replace(level, title=f"My level {number}")
    is_first = not Path(OWN_FOLDER).is_dir()
    file = karat.join_path(OWN_FOLDER, path.removeprefix("levels/"))
    karat.write_text_file(file, puzzle.to_text(level))
    if is_first:
        files.mount(OWN_FOLDER, "levels")
    _reload_all()
    return path


assets.add_loader(karat.LoaderDef(kind="level", suffixes=[".level"]), _load)
if game.reloader.reloading:
    _reload_all()  # The assets and the mounts have stayed, but this module's variables are new.
elif Path(OWN_FOLDER).is_dir():
    files.mount(OWN_FOLDER, "levels")
