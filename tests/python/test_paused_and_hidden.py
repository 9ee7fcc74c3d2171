"""What covering a scene does to each kind of thing in it."""

import numpy as np
import pytest
from tiled_files import Board, element, layer, tileset, tmx

import karat
from karat import ParticleBurst, Sprite, Transform2D

SPARK = {"direction": (0, 0), "speed": (120, 120), "size": (6, 6), "life": (9, 9), "duration": 9}


def sliding(game, *components):
    entity = game.spawn(Transform2D(x=8, y=8), *components)
    game.animation.tween(entity, "Transform2D.x", 128, seconds=1, ease="linear")


def sprite(board):
    sliding(board.game, Sprite(size=(6, 6)))


def text(board):
    sliding(board.game, karat.Text(text="H"))


def body(board):
    parts = (karat.Body2D(velocity=(120, 0)), karat.Collider2D, Sprite(size=(6, 6)))
    board.game.spawn(Transform2D(x=8, y=8), *parts)


def emitter(board):
    effect = board.game.particles.create("spark", bursts=[ParticleBurst(count=1)], **SPARK)
    board.game.spawn(Transform2D(x=8, y=8), karat.ParticleEmitter(effect=effect))


def burst(board):
    board.game.particles.burst(board.game.particles.create("spark", **SPARK), (8, 8), 1)


def animated_tile(board):
    frames = "".join(element("frame", tileid=tile, duration=17) for tile in range(3))
    animated = tileset(element("tile", element("animation", frames), id=0))
    board.show(tmx(animated, layer([1, 0, 0, 0])))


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
