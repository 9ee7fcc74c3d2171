"""Fonts for other scripts, for the gallery and the tests. The repository holds none."""

import shutil
from pathlib import Path

from dev import environments, sources
from dev.paths import ROOT

FOLDER = ROOT / "examples" / "gallery" / "assets" / "fonts"

NOTO_FONTS = {
    "arabic.ttf": "NotoSansArabicUI-VF.ttf",
    "hebrew.ttf": "NotoSansHebrew-VF.ttf",
    "devanagari.ttf": "NotoSerifDevanagari-VF.ttf",
}
DROID_FALLBACK = sources.DebianSource(
    "fonts-droid-fallback", "trixie", installed_folder="usr/share/fonts/truetype/droid"
)


def ensure_fonts() -> Path:
    """Puts arabic.ttf, hebrew.ttf, devanagari.ttf and cjk.ttf in `FOLDER`, and returns it."""
    for name, original in NOTO_FONTS.items():
        if not (FOLDER / name).exists():
            _install(environments.ensure("fonts") / "fonts" / original, name)
    if not (FOLDER / "cjk.ttf").exists():
        _install(_cjk_font(), "cjk.ttf")
    return FOLDER


def _cjk_font() -> Path:
    if folder := sources.fetch_data(DROID_FALLBACK):
        return folder / "DroidSansFallbackFull.ttf"
    return min((environments.ensure("fonts-cjk") / "fonts").glob("NotoSans*CJK*"))


def _install(original: Path, name: str) -> None:
    """The file appears whole or not at all."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(original, FOLDER / f"{name}.part").replace(FOLDER / name)
