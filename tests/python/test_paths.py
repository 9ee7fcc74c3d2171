"""Paths and flow fields, as Python sees them."""

import numpy as np
import pytest
from tiled_files import layer, properties, tileset, tmx

import karat


def test_a_tile_edit_opens_the_way(board):
    gates = layer([0, 1, 1, 0], properties(solid=True), id=1)
    level, paths = board.show(tmx(tileset(), gates)), board.game.paths
    assert not paths.find(level, (0, 0), (1, 1)).reached
    board.maps.set_tile(level, 1, (1, 0), 0)
    path = paths.find_between(level, (1, 1), (9, 9))
    assert (path.cells, path.points, path.cost) == ([(1, 0), (1, 1)], [(12, 4), (12, 12)], 2)
    assert not paths.find(level, (0, 0), (1, 1), blocked=[(1, 0)]).reached
    with pytest.raises(karat.Error, match="no tile layer named 'Roof'"):
        paths.find(level, (0, 0), (1, 1), walls=["Roof"])


def test_a_flow_field_steers_columns(game):
    velocity = game.component("Velocity", x=karat.f32, y=karat.f32)
    costs = np.array([[1, 0, 1], [1, 1, 1]], np.int32)
    grid = game.paths.create_grid(karat.MapGrid(width=3, height=2), costs.ravel())
    starts = karat.Columns(karat.Transform2D, 4, x=[8, 24, 40, 40], y=[8, 24, 24, 8])
    game.world.spawn_batch(4, starts, velocity)

    field = game.paths.flow_to(grid, [(40, 8)])
    for places, speeds in game.query(karat.read(karat.Transform2D), velocity):
        field.steer(places.x, places.y, speeds.x, speeds.y, speed=3)
    steered = [(speed.x, speed.y) for speed in game.each(velocity)]
    assert steered == [(0, 3), (3, 0), (0, -3), (0, 0)]
    assert field.distance((0, 0)) == 4
