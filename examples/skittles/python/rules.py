"""Aiming, throwing and scoring. A frame has two balls, and felling all nine earns a bonus."""

import karat
from karat import Body3D, Entity, Vec3
from karat.math import clamp

import alley
from alley import BALL_RADIUS, ball
from engine import FRAMES, Match, Phase, Pin, game, match, physics, throw, world

SLOWEST, FASTEST = 4, 8  # Metres a second.
MOST_SPIN = 35  # Radians a second.
STRIKE_BONUS, SPARE_BONUS = 6, 3
TICKS_TO_ROLL, TICKS_TO_SETTLE, TICKS_OF_VERDICT = 420, 100, 70


def aim(dt: float) -> None:
    value = game.input.action_value
    throw.place = clamp(throw.place + value("step") * dt, -0.7, 0.7)
    throw.angle = clamp(throw.angle + value("turn") * 0.15 * dt, -0.3, 0.3)
    throw.spin = clamp(throw.spin + value("spin") * 2 * dt, -1, 1)
    physics.teleport(ball, (throw.place, BALL_RADIUS, 0))
    if game.input.pressed("m"):
        alley.toggle_moon()
    if game.input.down("space"):
        throw.power = min(throw.power + dt, 1)
    elif throw.power:
        let_go()


def let_go() -> None:
    mass, way = physics.mass(ball), alley.heading()
    physics.apply_impulse(ball, way * mass * karat.math.lerp(SLOWEST, FASTEST, throw.power))
    # Spin about the line of the throw, which the lane's friction turns into a hook.
    inertia = 0.4 * mass * BALL_RADIUS * BALL_RADIUS
    physics.apply_angular_impulse(ball, way * inertia * MOST_SPIN * throw.spin)
    match.phase, match.ticks_left = Phase.ROLLING, TICKS_TO_ROLL


def count() -> None:
    standing = len(alley.standing_pins())
    match.felled = len(list(game.each(Entity, having=Pin))) - standing
    match.points += match.felled
    match.verdict = f"{match.felled} down" if match.felled else "Missed"
    if not standing:
        match.points += SPARE_BONUS if match.second_ball else STRIKE_BONUS
        match.verdict = "Spare!" if match.second_ball else "Strike!"
    game.log.info(match.verdict)
    match.phase, match.ticks_left = Phase.COUNTED, TICKS_OF_VERDICT


def next_ball() -> None:
    standing = alley.standing_pins()
    is_frame_over = match.second_ball or not standing
    for pin in list(game.each(Entity, having=Pin)):
        if is_frame_over or pin not in standing:
            pin.despawn()
    if is_frame_over:
        world.set_resource(Match(frames=[*match.frames, match.points]))
        alley.set_up_pins()
    else:
        match.phase, match.second_ball = Phase.AIMING, True
    if len(match.frames) == FRAMES:
        game.log.info(f"the game ends with {sum(match.frames)} points")
    body = ball.get(Body3D)
    body.velocity = body.angular_velocity = Vec3(0, 0, 0)
    physics.teleport(ball, (throw.place, BALL_RADIUS, 0))
    throw.power = 0


def play(dt: float) -> None:
    if match.phase == Phase.AIMING:
        aim(dt)
        return
    if len(match.frames) == FRAMES:  # The first ball of a new game is on its way.
        match.frames = []
    match.ticks_left -= 1
    if match.phase == Phase.COUNTED:
        if match.ticks_left == 0:
            next_ball()
    elif match.ticks_left == 0:
        count()
    elif alley.is_ball_in_pit():
        match.ticks_left = min(match.ticks_left, TICKS_TO_SETTLE * (1 + alley.is_on_moon()))
