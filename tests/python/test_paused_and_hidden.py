"""What covering a scene does to each kind of thing in it."""

import numpy as np
import pytest
from moving_things import animated_tile, body, burst, emitter, sprite, text
from tiled_files import Board


@pytest.fixture
def board(folder):
    board = Board(folder, renderer="wgpu")
    with board.game:
        yield board


@pytest.mark.parametrize("make", [sprite, text, body, emitter, burst, animated_tile])
def test_it_stands_still_hides_carries_on_and_goes(board, make):
    scenes = board.game.scenes
    board.game.scene("level").on_enter(lambda: make(board))
    board.game.scene("pause")
    scenes.go_to("level")
    board.shoot()
    before = board.shoot()
    assert before.any()

    scenes.push("pause")
    for _ in range(2):
        assert np.array_equal(board.shoot(), before)
    scenes.pop()
    scenes.push("pause", hide_below=True)
    assert not board.shoot().any()
    scenes.pop()
    after = board.shoot()
    assert after.any()
    assert not np.array_equal(after, before)

    scenes.pop()
    assert not board.shoot().any()
    assert board.errors == []
