"""What the tests that run in several languages share."""

import re
import subprocess

import numpy as np
import pytest

from dev.build import build
from dev.language import all_languages
from dev.paths import ROOT

YELLOW = (255, 201, 60)


def cases(languages):
    """A slow language's are marked with its name, so that only its own suite runs them."""
    return [
        pytest.param(
            name, marks=[] if all_languages()[name].by_default else [getattr(pytest.mark, name)]
        )
        for name in languages
    ]


def new_starter(folder, language):
    karat = build("karat_command") / "karat"
    subprocess.run([karat, "new", folder, "--lang", language], check=True)


def code_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def guide_of(language):
    return ROOT / "docs" / "getting-started" / f"{language}.md"


def save_the_guides_game(folder, language):
    """Over a starter's main file, as the page says."""
    name = re.search(r"Replace `(.+?)` with this", guide_of(language).read_text(encoding="utf-8"))[
        1
    ]
    assert (folder / name).is_file()
    (folder / name).write_text(code_blocks(guide_of(language), language)[0], encoding="utf-8")


def yellow_centre(picture):
    y, x = np.nonzero((np.asarray(picture.convert("RGB")) == YELLOW).all(axis=2))
    assert len(x) > 100
    return x.mean(), y.mean()
