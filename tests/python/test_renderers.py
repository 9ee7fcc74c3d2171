"""A running game moves from one renderer to the next."""

import numpy as np
import pytest
from moving_things import animated_tile, burst, emitter, sprite, text
from tiled_files import Board

import karat


@pytest.mark.parametrize("make", [sprite, text, emitter, burst, animated_tile])
def test_each_renderer_draws_what_the_last_one_drew(folder, make):
    board = Board(folder, renderer="wgpu")
    with board.game as game:
        game.scene("level").on_enter(lambda: make(board))
        game.scene("pause")
        game.scenes.go_to("level")
        board.shoot()
        board.shoot()
        game.scenes.push("pause")
        before = board.shoot()
        assert before.any()

        for name in ("vulkan", "gl", "wgpu"):
            game.set_renderer(name)
            assert np.array_equal(board.shoot(), before), name
            assert game.config.renderer is karat.RendererKind[name.upper()]
