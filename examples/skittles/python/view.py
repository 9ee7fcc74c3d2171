"""The camera and the sky, the aiming line and the score."""

from itertools import pairwise

import karat
from karat import Transform3D, Vec2, Vec3
from karat.math import distance3, lerp3, looking_at, quat_slerp

import alley
from engine import FRAMES, HEIGHT, WIDTH, Phase, Pin, game, match, place_of, throw

GOLD, INK = "#FFD890", "#101428C0"
FIELD_OF_VIEW = 0.55
HELP = (
    "Left, Right: aim     A, D: step     Up, Down: spin     Hold Space: throw     M: moon"
    "     Hold S: slow motion     P: figures"
)

graphics, materials = game.graphics_3d, game.materials
dusk = graphics.create_sky("dusk", zenith="#182060", horizon="#C86878", ground="#201C40")
night = graphics.create_sky("night", zenith="#000008", horizon="#182448", ground="#080810")
sun = karat.DirectionalLight(color="#FFF0DC", intensity=2.6, shadow_distance=12, cascades=1)
game.spawn(looking_at((-2, 5, 5), (0, 0, 0)), sun)
camera = game.spawn(
    looking_at((0, 1.25, 3), (0, 0, -3.5)),
    karat.Camera3D(field_of_view=FIELD_OF_VIEW),
    karat.Environment3D(sky=dusk, ambient="#484860"),
)
materials.set_int(alley.boards, "boards", 18)
materials.set_floats(alley.boards, "spots", [n for spot in alley.SPOTS for n in (spot.x, spot.z)])


def chase_ball(dt: float) -> None:
    """In ticks, since the camera is part of the world."""
    ball = place_of(alley.ball)
    if match.phase == Phase.AIMING:
        eye, target = Vec3(ball.x * 0.6, 1.25, 3), Vec3(0, 0, -3.5)
    else:
        eye, target = Vec3(0.45, 1.05, karat.math.clamp(ball.z + 1.5, -4.2, 3)), Vec3(0, 0.3, -7.5)
    place = camera.get(Transform3D)
    place.x, place.y, place.z = lerp3(place_of(camera), eye, 6 * dt)
    place.rotation = quat_slerp(place.rotation, looking_at(eye, target).rotation, 6 * dt)
    camera.get(karat.Environment3D).sky = night if alley.is_on_moon() else dusk


def light_lane(dt: float) -> None:
    lit = {pin.read(Pin).spot for pin in alley.standing_pins()}
    materials.set_floats(alley.boards, "lamps", [float(n in lit) for n in range(len(alley.SPOTS))])
    materials.set_vec3(alley.boards, "lamp_light", (2, 0.3, 0) if match.second_ball else (0, 1, 2))
    materials.set_bool(alley.boards, "dusty", alley.is_on_moon())


def _on_screen(point: Vec3) -> tuple[Vec2, float]:
    """Where a point is shown, and how many pixels a metre takes there."""
    x, y, depth = graphics.world_to_screen(camera, point)
    return Vec2(x, y), HEIGHT / (2 * karat.math.tan(FIELD_OF_VIEW / 2) * max(depth, 0.1))


def _show_aim(draw: karat.Draw) -> None:
    corners, pins = alley.aiming_line()
    for start, end in pairwise(corners):
        dots = int(distance3(start, end) / 0.4)
        for dot in range(1, dots):
            x, _, z = lerp3(start, end, dot / dots)
            if z < -1:  # The ball hides nearer ones.
                at, metre = _on_screen(Vec3(x, 0, z))
                draw.circle(at, 0.018 * metre, color="#FFFFFFD0")
    at, metre = _on_screen(corners[-1])
    draw.circle(at, alley.BALL_RADIUS * metre, color="#FFFFFF", outline=2)
    for number, pin in enumerate(pins):
        at, _ = _on_screen(place_of(pin) + Vec3(0, 0.62 + 0.08 * number, 0))
        draw.triangle(at, at + Vec2(-5, -8), at + Vec2(5, -8), color="#40FF80")


def _show_gauge(draw: karat.Draw, name: str, y: float, start: float, end: float) -> None:
    draw.text(name, (24, y - 5), size=15)
    draw.rect((78, y, 124, 10), color=INK, corner_radius=3)
    draw.rect((78 + 120 * min(start, end), y, 4 + 120 * abs(end - start), 10), color=GOLD)


def _show_score(draw: karat.Draw) -> None:
    points = [*match.frames, match.points][:FRAMES]
    for frame in range(FRAMES):
        box = (20 + 44 * frame, 20, 40, 40)
        draw.rect(box, color=INK, corner_radius=6)
        if frame == len(match.frames):
            draw.rect(box, color=GOLD, corner_radius=6, outline=2)
        if frame < len(points):
            draw.text(str(points[frame]), (40 + 44 * frame, 27), size=22, align="center")
    title = "Final score" if len(match.frames) == FRAMES else "Score"
    draw.text(f"{title} {sum(points)}", (22, 66), size=22, color=GOLD, shadow=(1, 1))


def show(draw: karat.Draw) -> None:
    draw.set_space("screen")
    if match.phase == Phase.AIMING:
        _show_aim(draw)
    elif match.phase == Phase.COUNTED:
        draw.text(match.verdict, (WIDTH / 2, 90), size=64, color=GOLD, align="center", outline=3)
    _show_score(draw)
    _show_gauge(draw, "Spin", 112, 0.5, 0.5 + throw.spin / 2)
    _show_gauge(draw, "Power", 136, 0, throw.power)
    draw.rect((0, HEIGHT - 28, WIDTH, 28), color=INK)
    draw.text(HELP, (WIDTH / 2, HEIGHT - 23), size=14, align="center")
