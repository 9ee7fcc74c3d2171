"""Debug shapes, by the pixels that they cover."""

import math

import numpy as np
import pytest
from stage_3d import BLACK, BLUE, GREEN, RED, WHITE, at, turn
from studio import Studio, near

import karat
from karat import Camera2D, Camera3D, PostProcess, Sprite, Transform2D, Transform3D

INK = {"color": RED, "width": 2}


@pytest.fixture
def studio(folder):
    with Studio(folder) as made:
        yield made


def picture_of(game):
    return np.asarray(game.graphics.screenshot())[..., :3].astype(int)


def reds(pixels):
    """The places of the red pixels in a row or a column."""
    return np.nonzero(np.abs(pixels - RED).max(axis=-1) <= 2)[0].tolist()


def extent(picture):
    """The left, top, right and bottom of all that is more red than not."""
    rows, columns = np.nonzero(picture[..., 0] > 127)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_2d_shapes_lie_over_the_world_and_under_the_screens_drawing(studio):
    game, pen = studio.game, studio.game.debug_draw
    game.spawn(Transform2D(x=32, y=32), Sprite(size=(64, 64), tint=BLUE, layer=2**31 - 1))

    @game.render
    def draw(draw):
        draw.set_space("screen")
        draw.set_blend("add")
        pen.rect((4, 4, 10, 20), **INK)
        pen.circle((40, 16.5), 10, **INK)
        pen.arrow((4, 40), (60, 40), **INK)
        pen.line((-1e9, 56), (1e9, 56), **INK)
        pen.circle((32, 60 + 1e6), 1e6, **INK)
        draw.rect((0, 50, 8, 14), color=GREEN)

    picture = studio.shoot()
    assert reds(picture[16]) == [3, 4, 13, 14, 29, 30, 49, 50]
    assert reds(picture[:, 10]) == [3, 4, 23, 24, 39, 40, 55, 56, 59, 60]
    assert reds(picture[:, 52]) == [36, 39, 40, 43, 55, 56, 59, 60]
    assert reds(picture[56]) == list(range(8, 64))
    assert near(picture[56, 4], (255, 255, 0))
    assert near(picture[16, 40], BLUE)


def test_each_2d_camera_shows_lines_of_one_width_that_effects_do_not_reach(studio):
    game = studio.game
    game.spawn(Transform2D(), Camera2D(zoom=4, viewport=(0, 0, 0.5, 1), max_layer=0))
    game.spawn(
        Transform2D(rotation=math.pi / 2),
        Camera2D(zoom=0.5, viewport=(0.5, 0, 0.5, 1)),
        PostProcess(blur=4, exposure=0.2),
    )
    game.spawn(Transform2D(y=500), Camera2D(viewport=(0, 0, 0.125, 1), background=BLUE, order=1))
    game.debug_draw.line((-20, 4), (20, 4), **INK)
    expected = np.zeros((64, 64, 3), int)
    expected[47:49, 8:32] = expected[22:42, 49:51] = RED
    expected[:, :8] = BLUE
    picture = studio.shoot()
    # The round ends.
    picture[[21, 42], 49:51] = BLACK
    assert near(picture, expected, 16)


@pytest.mark.parametrize(("ink", "plate"), [(WHITE, BLACK), (BLACK, WHITE)])
def test_text_stands_out_from_its_own_colour_at_one_size(studio, ink, plate):
    game = studio.game
    game.graphics.set_clear_color(ink)
    camera = game.spawn(Transform2D(), Camera2D())
    game.debug_draw.text("HIT", (0, 0), color=ink, seconds=1)
    picture = studio.shoot()
    rows, columns = np.nonzero(np.abs(picture - plate).max(axis=-1) < 60)
    assert rows.max() < 32
    assert (columns.min() + columns.max() + 1) / 2 == pytest.approx(32, abs=1)
    label = picture[rows.min() + 2 : rows.max() - 1, columns.min() + 2 : columns.max() - 1]
    assert (np.abs(label - ink).max(axis=-1) < 60).sum() > 20

    camera.get(Camera2D).zoom = 7
    camera.get(Transform2D).rotation = 1
    assert near(studio.shoot(), picture)


def test_3d_shapes_lie_over_the_scene_and_its_effects(each_renderer):
    scene, pen = each_renderer, each_renderer.game.debug_draw
    scene.put(scene.unlit(BLUE), z=5, size=8)
    scene.camera.get(PostProcess).blur = 3
    pen.box_3d((-1, 1, 0), (0.5, 1, 1), turn((0, 0, 1), 90), **INK)
    pen.sphere_3d((1, 1, 0), 0.75, color=RED, width=3)
    pen.arrow_3d((-1.75, -0.5, 0), (1.75, -0.5, 0), **INK)
    pen.text_3d("HIT", (0, -2, 0), color=GREEN)
    pen.line_3d((-2, 0, 11), (2, 0, 11), **INK)
    picture = scene.shoot()
    assert reds(picture[16, :32]) == [7, 8, 23, 24]
    assert reds(picture[:, 16]) == [11, 12, 19, 20, 39, 40]
    assert near([at(picture, 1, 1.75), at(picture, 1.53, 1.53), at(picture, 1, 1.3)], RED)
    assert near([at(picture, 1.3, 1.3), at(picture, 0, 0)], BLUE)
    assert (picture[44:, :, 1] > 200).sum() > 20


def test_a_perspective_camera_cuts_lines_at_its_near_plane(studio):
    game, pen = studio.game, studio.game.debug_draw
    lens = Camera3D(field_of_view=math.pi / 2, z_near=2, viewport=(0.5, 0, 0.5, 1))
    game.spawn(Transform3D(), lens)
    pen.arrow_3d((0.5, -1, -8), (0.5, -1, 50), **INK)
    pen.text_3d("behind", (0, 0, 5), color=RED)
    # At a depth of 8 a metre is 4 pixels, and at 2 it is 16. The ends are round.
    assert extent(studio.shoot()) == (49, 35, 57, 49)


def test_a_camera_draws_them_to_its_render_target(studio):
    game = studio.game
    target = game.graphics.create_render_target("mirror", (32, 32))
    game.spawn(Transform3D(z=10), Camera3D(projection="orthographic", height=4, target=target))
    game.spawn(Transform2D(x=48, y=48), Sprite(texture=target))
    game.debug_draw.line_3d((1, -9, 0), (1, 9, 0), **INK)
    assert extent(studio.shoot()) == (55, 32, 57, 64)


def test_a_ticks_shapes_stay_through_frames_that_follow_the_camera(scene):
    @scene.game.fixed_update
    def move(_dt):
        scene.camera.get(Transform3D).x = 1
        scene.game.debug_draw.line_3d((0, -1, 0), (0, 1, 0), **INK)

    def columns_after(ticks):
        scene.game.step_by(ticks / 60)
        return reds(picture_of(scene.game)[32])

    assert [columns_after(ticks) for ticks in (1.25, 0.5, 0.5)] == [[27, 28], [19, 20], [15, 16]]


class Tally:
    """Marks a column for each tick: at the top for that tick, and lower down for six."""

    def __init__(self, game):
        self.game = game
        game.fixed_update(self.tick)

    def mark(self, row, column=None, **style):
        x = (self.game.world.tick if column is None else column) + 0.5
        self.game.debug_draw.line((x, row - 2), (x, row + 2), color="#FF000080", width=1, **style)

    def tick(self, _dt):
        self.mark(4)
        self.mark(12, seconds=0.1)

    def seen(self, frames=1, rows=(4, 12)):
        for _ in range(frames):
            self.game.step()
        lines = picture_of(self.game)[rows, :, 0]
        assert lines.max() < 140, "something was drawn twice"
        return [np.nonzero(line > 100)[0].tolist() for line in lines]

    @staticmethod
    def at(tick):
        return [list(range(max(tick - age, 0), tick)) for age in (1, 6)]


def test_a_rewind_shows_the_shapes_of_its_tick(studio):
    tally, debugger = Tally(studio.game), studio.game.debugger
    debugger.keep_history()
    assert tally.seen(50) == Tally.at(50)
    # Tick 30 has a keyframe, so going there runs no tick.
    for tick in (45, 30, 32, 0, 50, 3):
        debugger.rewind(tick)
        assert tally.seen(2) == Tally.at(tick)
    debugger.compare(10, 40)
    assert tally.seen() == Tally.at(3)
    debugger.resume()
    assert tally.seen(4) == Tally.at(7)


def test_frames_draw_for_a_frame_or_for_game_time(studio):
    game, tally, debugger = studio.game, Tally(studio.game), studio.game.debugger
    debugger.keep_history()
    game.update(lambda _dt: tally.mark(20, seconds=0.05))
    tally.mark(28, 5)
    assert tally.seen(rows=(20, 28)) == [[1], [5]]
    assert tally.seen(9, rows=(20, 28)) == [[8, 9, 10], []]

    debugger.pause()
    tally.mark(28, 7, seconds=0.05)
    assert tally.seen(5, rows=(20, 28)) == [[8, 9, 10], [7]]
    debugger.compare(2, 4)
    assert tally.seen(rows=(20, 28)) == [[8, 9, 10], [7]]
    debugger.rewind(9)
    assert tally.seen(2, rows=(20, 28)) == [[8, 9], []]


def test_checking_rewinds_changes_no_picture_and_drawing_changes_no_hash(folder, monkeypatch):
    with Studio(folder, renderer="null") as plain:
        plain.shoot(24)
        expected_hash = plain.game.world.hash
    monkeypatch.setenv("KARAT_CHECK_REWIND", "5")
    with Studio(folder, run_controls=True) as checked:
        game, tally, repeated = checked.game, Tally(checked.game), []
        game.fixed_update(lambda _dt: repeated.append(game.world.resimulating))
        for tick in range(1, 13):
            assert tally.seen() == Tally.at(tick)
        for tick in range(12, 24, 2):
            game.debug_draw.clear()
            assert tally.seen(2) == [[tick + 1], [tick, tick + 1]]
        assert any(repeated)
        assert game.world.hash == expected_hash


def test_hiding_keeps_nothing_new_and_a_load_clears(studio):
    game, tally = studio.game, Tally(studio.game)
    assert tally.seen(2) == Tally.at(2)
    game.debug_draw.set_visible(False)
    assert tally.seen() == [[], []]
    game.debug_draw.set_visible(True)
    assert tally.seen() == [[3], [0, 1, 3]]
    game.saves.from_bytes(game.world, karat.world_to_bytes(game.world))
    assert tally.seen() == [[4], [4]]


def test_a_reload_keeps_them_and_its_snapshots_can_be_restored(folder, monkeypatch):
    monkeypatch.setenv("KARAT_HOT_RELOAD", "1")
    with Studio(folder, run_controls=True) as reloading:
        game, tally, start = reloading.game, Tally(reloading.game), karat.Snapshot()

        def top_level():
            game.fixed_update(tally.tick)
            game.world.save(start)

        game.reloader.set_callback(top_level)
        tally.seen(3)
        game.reloader.request_reload()
        assert tally.seen() == Tally.at(4)
        game.world.restore(start)
        assert tally.seen() == Tally.at(1)


def test_shapes_beyond_the_limit_are_left_out_with_one_warning(game):
    warnings = []
    game.engine_log.set_listener(lambda _level, message: warnings.append(message))
    for _ in range(2):
        game.debug_draw.text("x" * 99_990, (1e9, 0))
        for _ in range(20):
            game.debug_draw.line((0, 0), (9, 9))
        game.step()
        assert game.graphics.stats.instances == 10
    [warning] = warnings
    assert "at most 100000 shapes" in warning


@pytest.mark.parametrize(
    ("shape", "arguments", "style", "words"),
    [
        ("line", [(0, math.inf), (0, 0)], {}, "position is NaN"),
        ("arrow_3d", [(0, 0, 0), (0, 0, math.inf)], {}, "end is NaN"),
        ("rect", [(0, 0, 1, -2)], {}, "size is negative: -2"),
        ("circle", [(0, 0), -1], {}, "radius is negative"),
        ("box_3d", [(0, 0, 0), (1, 1, 1), (0, 0, 0, math.inf)], {}, "rotation is NaN"),
        ("text", ["a", (0, 0)], {"seconds": -1}, "seconds is negative"),
        ("line", [(0, 0), (0, 0)], {"width": math.inf}, "width is NaN"),
    ],
)
def test_bad_numbers_are_errors_even_while_hidden(game, shape, arguments, style, words):
    game.debug_draw.set_visible(False)
    with pytest.raises(karat.Error, match=words):
        getattr(game.debug_draw, shape)(*arguments, **style)
