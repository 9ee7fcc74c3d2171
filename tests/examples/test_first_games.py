"""Each SDK's starter and getting-started page. tests/package also runs their commands."""

import pytest
from each_language import cases, new_starter, save_the_guides_game, yellow_centre

from dev.language import all_sdks

pytestmark = pytest.mark.parametrize("language", cases(all_sdks()))


def test_the_starter_bounces_its_ball(project, tmp_path, language):
    new_starter(tmp_path / "my game", language)
    game = project(tmp_path / "my game", language)
    x, y = yellow_centre(game.play([{"tick": 89, "end": True}], picture=True, seed=1).picture)
    assert abs(x - 320) > 1, "it has bounced aside"
    assert y < 150


def test_the_guides_firefly_flies(project, tmp_path, language):
    new_starter(tmp_path / "firefly", language)
    save_the_guides_game(tmp_path / "firefly", language)
    events = [{"tick": 0, "key": "right", "down": True}, {"tick": 29, "end": True}]
    run = project(tmp_path / "firefly", language).play(events, picture=True)
    assert yellow_centre(run.picture) == pytest.approx((440, 180), abs=1)
    assert run.report["entities"] == 1001
