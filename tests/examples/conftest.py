"""The fixtures that run built examples."""

from functools import cache

import pytest
from playing import Program, private_desktop

from dev.examples import languages_of
from dev.language import all_languages, all_sdks


@cache
def command(name, language):
    return all_languages()[language].example(name)


@pytest.fixture
def program(tmp_path):
    folder = tmp_path / "un été"
    folder.mkdir()
    return lambda name, language="cpp": Program(list(command(name, language)), folder)


@pytest.fixture
def project(tmp_path):
    """Builds the game in a folder with an SDK of this checkout."""
    return lambda folder, language: Program(all_sdks()[language].program(folder), tmp_path)


# The others are held to the C++ game by test_parity.py.
@pytest.fixture(params=[name for name in languages_of("flappy") if name not in all_sdks()])
def flappy(request, program):
    return program("flappy", request.param)


@pytest.fixture
def desktop():
    with private_desktop() as started:
        yield started
