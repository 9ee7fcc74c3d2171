"""Crazy golf. Left and right aim, up and down set the power, and Space putts.

The dots that show where a putt will go are those of a ball in a side world, which plays it first.
The ring, where it would first bounce, comes from a cast of its shape.
A click plants a bumper or takes one away. They are kept in a scene file, for the next time.
"""

from pathlib import Path

import made
from made import TILE

import karat
from karat import Body2D, Collider2D, Entity, Sprite, Transform2D, Vec2

# Hedges, sand, the tee and the cup.
COURSE = [
    "####################",
    "#......#...........#",
    "#......#.....ss..o.#",
    "#......#.....ss....#",
    "#......#....########",
    "#......#...........#",
    "#..t...............#",
    "#..........ss......#",
    "#.....#....ss......#",
    "#.....#............#",
    "####################",
]
COLUMNS, ROWS = len(COURSE[0]), len(COURSE)
BALL_RADIUS, CUP_RADIUS, BUMPER_RADIUS = 5, 8, 10
TOP_SPEED, SINKING_SPEED, RESTING_SPEED = 620, 260, 8
TICKS_FORESEEN, TICKS_A_DOT = 48, 3
TICKS_OF_CHEER = 120
HELP = "Arrows aim, Space putts, a click plants a bumper"


class Round(karat.Component):
    angle: float = 0
    power: float = 0.6
    strokes: int = 0
    best: int = 0
    rolling: bool = False
    cheer_ticks: int = 0


class Forecast(karat.Component):
    dots: list[Vec2]


class Bumper(karat.Component):
    pass


class Rearranged(karat.Component):
    pass


def middle_of(mark: str) -> Vec2:
    row, column = divmod("".join(COURSE).index(mark), COLUMNS)
    return Vec2(column + 0.5, row + 0.5) * TILE


TEE, CUP = middle_of("t"), middle_of("o")

# Its top level spawns, which a reload would do again.
game = karat.Game(title="Putt", width=COLUMNS * TILE, height=ROWS * TILE, scale=2, hot_reload=False)
world, maps = game.world, game.tile_maps
game.input.bind_key("aim", "left", -1)
game.input.bind_key("aim", "right", 1)
game.input.bind_key("power", "down", -1)
game.input.bind_key("power", "up", 1)
sounds, sink = made.make_sounds(game), made.make_sink(game)
state, forecast = world.set_resource(Round), world.set_resource(Forecast)
rumble, disc = karat.Voice(), made.make_disc(game)


def lay_course(place: karat.Game | karat.SideWorld, empty: karat.Asset) -> Entity:
    place.world.set_resource(karat.PhysicsSettings2D(gravity=Vec2(0, 0)))
    course = place.spawn(Transform2D, karat.TileMap(map=empty), karat.TileCollider(friction=0))
    kinds = {"#": made.HEDGE, "s": made.SAND}
    tiles = [
        kinds.get(mark, made.DARK_GRASS if column % 2 else made.LIGHT_GRASS)
        for row in COURSE
        for column, mark in enumerate(row)
    ]
    place.tile_maps.set_tiles(course, 1, (0, 0, COLUMNS, ROWS), tiles)
    return course


def plant_flag() -> None:
    game.spawn(Transform2D(*CUP), Sprite(size=(2, 30), origin=(0.5, 1), layer=3))
    cloth = Sprite(size=(16, 10), origin=(0, 0), tint="#E8483C", layer=3)
    flag = game.spawn(Transform2D(*CUP + Vec2(1, -30)), cloth)
    game.animation.play(flag, made.make_flutter(game))


def new_ball() -> Entity:
    return game.spawn(
        Transform2D(*TEE),
        Sprite(disc, size=(2 * BALL_RADIUS, 2 * BALL_RADIUS), layer=2),
        Body2D(fixed_rotation=True, can_sleep=False),
        Collider2D(shape="circle", radius=BALL_RADIUS, friction=0, restitution=0.8),
    )


grid = karat.MapGrid(width=COLUMNS, height=ROWS, tile_width=TILE, tile_height=TILE)
lawn = maps.create("course", grid=grid, tilesets=[made.make_tileset(game)], layers=["Ground"])
course, ball = lay_course(game, lawn), new_ball()
plant_flag()
trial = game.worlds.add(name="trial")
trial.running = False
lay_course(trial, lawn)

BUMPERS_FILE = karat.join_path(game.saves.folder, "bumpers.scene.json")
if karat.file_exists(BUMPERS_FILE):
    game.assets.files.mount(game.saves.folder, "player")
    for each in (world, trial.world):
        game.scene_files.instantiate(each, "player/bumpers.scene.json")


def tile_at(at: Vec2) -> int:
    return maps.tile(course, 1, maps.world_to_cell(course, 1, at))


def toggle_bumper(at: Vec2) -> None:
    """In both worlds, so that the dots stay true."""
    room = karat.Probe2D(shape="circle", radius=BUMPER_RADIUS, position=at)
    is_lawn = tile_at(at) in (made.LIGHT_GRASS, made.DARK_GRASS)
    is_free = is_lawn and karat.math.distance(at, CUP) > TILE
    is_free = is_free and not game.physics_2d.overlap_shape(room)
    for place in (game, trial):
        for found in place.physics_2d.overlap_point(at):
            if found.has(Bumper):
                found.despawn()
        if is_free:
            look = Sprite(
                disc, size=(2 * BUMPER_RADIUS, 2 * BUMPER_RADIUS), tint="#E8483C", layer=1
            )
            rubber = Collider2D(shape="circle", radius=BUMPER_RADIUS, friction=0, restitution=1)
            place.spawn(Transform2D(*at), look, rubber, Bumper)
    world.send_event(Rearranged())


def heading() -> Vec2:
    return Vec2(karat.math.cos(state.angle), karat.math.sin(state.angle))


def first_bounce() -> Vec2:
    """Where the ball would be as it met a hedge or a bumper, however far off."""
    probe = karat.Probe2D(shape="circle", radius=BALL_RADIUS, position=ball.position)
    hit = game.physics_2d.cast_shape(probe, heading() * (COLUMNS + ROWS) * TILE, ignore=ball)
    return ball.position + heading() * hit.distance


def strike(target: Entity) -> None:
    target.get(Body2D).velocity = heading() * state.power * TOP_SPEED


def drag(target: Entity) -> None:
    """The one rule of the ground, for the ball and for its twin."""
    target.get(Body2D).linear_damping = 7 if tile_at(target.position) == made.SAND else 1.2


def foresee() -> None:
    twin = karat.copy_entity(trial.world, world, ball)
    strike(twin)
    dots = []
    for tick in range(1, TICKS_FORESEEN + 1):
        drag(twin)
        trial.schedule.run_tick(1 / 60)
        if tick % TICKS_A_DOT == 0:
            dots.append(twin.position)
    twin.despawn()
    forecast.dots = dots


def aim(dt: float) -> None:
    global rumble
    turn, push = game.input.action_value("aim"), game.input.action_value("power")
    state.angle += turn * 1.5 * dt
    state.power = karat.math.clamp(state.power + push * 0.8 * dt, 0.1, 1)
    if game.input.pressed("space"):
        strike(ball)
        state.strokes += 1
        state.rolling = True
        forecast.dots = []
        game.audio.play(sounds["knock"])
        rumble = game.audio.play(sounds["roll"], looping=True)
    elif game.input.mouse_pressed("left"):
        toggle_bumper(game.input.mouse_position)
        forecast.dots = []
    elif turn or push or not forecast.dots:
        foresee()


def roll() -> None:
    body = ball.get(Body2D)
    speed = karat.math.length(body.velocity)
    is_in = karat.math.distance(ball.position, CUP) < CUP_RADIUS and speed < SINKING_SPEED
    if any(contact.phase == "enter" for contact in world.events(karat.Contact2D)):
        game.audio.play(sounds["knock"], volume=speed / TOP_SPEED, pitch=0.6)
    game.audio.set_volume(rumble, speed / TOP_SPEED, fade=0.05)
    game.audio.set_pitch(rumble, 0.7 + speed / TOP_SPEED, fade=0.05)
    if is_in or speed < RESTING_SPEED:
        body.velocity = (0, 0)
        state.rolling = False
        game.audio.stop(rumble, fade=0.2)
    if is_in:
        ball.position = CUP
        state.best = min(state.best or state.strokes, state.strokes)
        state.cheer_ticks = TICKS_OF_CHEER
        game.animation.play(ball, sink)
        game.log.info(f"holed in {state.strokes}")


def cheer() -> None:
    state.cheer_ticks -= 1
    if world.events(karat.ClipFinished):  # The ball has sunk.
        game.audio.play(sounds["cheer"])
    if state.cheer_ticks == 0:
        world.set_resource(Round(best=state.best))
        ball.remove(karat.ClipPlayer)
        ball.add(Transform2D(*TEE))
        world.skip_interpolation(ball)


@game.fixed_update
def play(dt: float) -> None:
    if game.input.pressed("escape"):
        game.quit()
    drag(ball)
    if state.cheer_ticks:
        cheer()
    elif state.rolling:
        roll()
    else:
        aim(dt)


@game.update
def keep_bumpers(dt: float) -> None:
    if not world.events(Rearranged):
        return
    if bumpers := list(game.each(Entity, having=Bumper)):
        game.scene_files.write(world, BUMPERS_FILE, roots=bumpers)
    else:
        Path(BUMPERS_FILE).unlink(missing_ok=True)


@game.render
def show(draw: karat.Draw) -> None:
    draw.set_layer(1)
    draw.circle(CUP, CUP_RADIUS, color="#14281E")
    for number, dot in enumerate(forecast.dots):
        draw.circle(dot, 2, color=(255, 255, 255, 230 - 10 * number))
    if forecast.dots:
        draw.circle(first_bounce(), BALL_RADIUS, color="#FFE040", outline=1.5)
    draw.set_layer(4)
    draw.text(f"Strokes {state.strokes}    Best {state.best or '-'}", (TILE, 4), size=14)
    draw.text(HELP, (TILE, (ROWS - 1) * TILE + 4), size=14)
    if state.cheer_ticks:
        middle = Vec2(COLUMNS, ROWS - 2) * TILE / 2
        draw.text(f"In {state.strokes}!", middle, size=48, align="center", outline=2)


game.run()
