"""The lane, the ball and the pins, and what physics can tell about them."""

import karat
from karat import Body3D, Collider3D, Entity, Mesh3D, Probe3D, Transform3D, Vec3

from engine import Pin, game, physics, place_of, throw

HALF_WIDTH, LANE_END = 0.95, -8.6
BALL_RADIUS, HEAD_HEIGHT = 0.15, 0.5
MOON_GRAVITY = Vec3(0, -1.62, 0)
# Collision layers.
FLOOR, WALLS, PINS, BALL, PIT = 1, 2, 4, 8, 16
# A diamond, from its front corner back.
SPOTS = [
    Vec3((column - (count - 1) / 2) * 0.56, 0, -6.9 - row * 0.3)
    for row, count in enumerate((1, 2, 3, 2, 1))
    for column in range(count)
]

models = game.models
cube = models.create_cube("cube")
belly = models.create_capsule("belly", radius=0.085, height=0.44, segments=14)
head = models.create_sphere("head", radius=0.06, segments=12)
foot = models.create_cylinder("foot", radius=0.06, height=0.06, segments=12)
collar = models.create_cylinder("collar", radius=0.056, height=0.04, segments=12)
globe = models.create_sphere("globe", radius=0.11, segments=16)
glossy = models.create_material("glossy", roughness=0.25)
neon = models.create_material("neon", lighting="unlit")
boards = game.materials.create("boards", shader="lane.frag")


def _box(middle: Vec3, size: Vec3, color: str, material: karat.Asset | None = None) -> Entity:
    """The mesh, and any collider that is added, are of side 1 and scale with the entity."""
    place = Transform3D(*middle, scale_x=size.x, scale_y=size.y, scale_z=size.z)
    return game.spawn(place, Mesh3D(cube, material, color, casts_shadow=False))


def _build() -> Entity:
    wood = models.create_material("wood", roughness=0.35, shader=boards)
    floor = _box(Vec3(0, -0.25, LANE_END / 2 + 1), Vec3(2, 0.5, 2 - LANE_END), "#E0A868", wood)
    floor.add(Collider3D(friction=0.15, layers=FLOOR))
    for side in (-1, 1):
        x = side * (HALF_WIDTH + 0.1)
        rail = _box(Vec3(x, -0.15, -4), Vec3(0.2, 0.7, 12), "#28506C")
        rail.add(Collider3D(friction=0, restitution=0.9, layers=WALLS))
        _box(Vec3(x, 0.205, -4), Vec3(0.04, 0.01, 12), "#70F0FF", neon)
        cheek = _box(Vec3(x, 0.75, -8.6), Vec3(0.2, 1.1, 2.8), "#28506C")
        cheek.add(Collider3D(restitution=0.2, layers=WALLS))
        for z in range(-8, 0, 2):
            _box(Vec3(side * 2.2, -2.1, z), Vec3(0.05, 4, 0.05), "#202840")
            game.spawn(Transform3D(side * 2.2, 0, z), Mesh3D(globe, neon, "#FFD890"))
    _box(Vec3(0, 0, -10), Vec3(2.3, 2.6, 0.2), "#0C1020").add(Collider3D(layers=WALLS))
    _box(Vec3(0, -1, -9.3), Vec3(2.3, 0.4, 1.6), "#0C1020").add(Collider3D(layers=FLOOR))
    _box(Vec3(0, 1.5, -8.6), Vec3(2.5, 0.4, 3), "#C83C50")
    _box(Vec3(0, 1.33, -7.09), Vec3(2.5, 0.03, 0.03), "#FFD890", neon)
    pit = Collider3D(width=100, height=20, depth=100, sensor=True, layers=PIT, mask=BALL)
    game.spawn(Transform3D(y=-10.05), pit)
    return floor


def _make_ball() -> Entity:
    look = Mesh3D(models.create_sphere("ball", BALL_RADIUS, 24), glossy, "#6038D8")
    solid = Collider3D(shape="sphere", radius=BALL_RADIUS, friction=0.3, layers=BALL)
    made = game.spawn(Transform3D(y=BALL_RADIUS), look, Body3D(mass=5, continuous=True), solid)
    stripe = models.create_cylinder("stripe", BALL_RADIUS * 1.005, 0.03, 24)
    game.spawn(Transform3D, Mesh3D(stripe, glossy, "#FFD890")).parent = made
    return made


lane, ball = _build(), _make_ball()


def set_up_pins() -> None:
    """Each is one body with three colliders, which take their sizes from the meshes."""
    fat, round_, flat = (models.info(each).bounds_max for each in (belly, head, foot))
    corners = [(x, z) for x in (-1.0, 1.0) for z in (-0.4, 0.4)]
    corners += [(z, x) for x, z in corners]
    base = [Vec3(x * flat.x, y, z * flat.x) for x, z in corners for y in (-flat.y, flat.y)]
    parts = [
        (foot, flat.y, Collider3D(shape="hull", points=base)),
        (belly, fat.y + 0.01, Collider3D(shape="capsule", radius=fat.x, height=2 * fat.y)),
        (head, HEAD_HEIGHT, Collider3D(shape="sphere", radius=round_.x)),
    ]
    for number, spot in enumerate(SPOTS):
        pin = game.spawn(Transform3D(*spot), Body3D(mass=1.8, angular_damping=0.4), Pin(number))
        for model, y, shape in parts:
            solid = karat.replace(shape, restitution=0.2, layers=PINS)
            game.spawn(Transform3D(y=y), Mesh3D(model, glossy, "#FFF8EC"), solid).parent = pin
        game.spawn(Transform3D(y=0.44), Mesh3D(collar, glossy, "#E03040")).parent = pin


def standing_pins() -> list[Entity]:
    """Those with their heads in a thin sheet over the lane, and their feet on it."""
    middle = Vec3(0, HEAD_HEIGHT + 0.045, LANE_END / 2)
    sheet = Probe3D(width=2 * HALF_WIDTH, height=0.01, depth=-LANE_END, position=middle)
    tall = dict.fromkeys(physics.body_of(part) for part in physics.overlap_shape(sheet, mask=PINS))
    return [pin for pin in tall if place_of(pin).y < 0.03]


def is_ball_in_pit() -> bool:
    return bool(physics.overlap_point(place_of(ball), mask=PIT, sensors=True))


def heading() -> Vec3:
    return Vec3(karat.math.sin(throw.angle), 0, -karat.math.cos(throw.angle))


def aiming_line() -> tuple[list[Vec3], list[Entity]]:
    """The corners of a ball's way if it had no spin, and the pins in line where that ends."""
    corners, way = [place_of(ball)], heading()
    while len(corners) < 4:
        probe = Probe3D(shape="sphere", radius=BALL_RADIUS, position=corners[-1])
        reach = (LANE_END - corners[-1].z) / way.z
        hit = physics.cast_shape(probe, way * reach, mask=WALLS | PINS)
        # A little short, so that the next cast does not start in the rail.
        corners.append(corners[-1] + way * (hit.distance - 0.01))
        if not hit:
            break
        if hit.body.has(Pin):
            behind = physics.cast_ray_all(corners[-1], corners[-1] + way * 3, mask=PINS)
            return corners, list(dict.fromkeys([hit.body, *(each.body for each in behind)]))
        way = Vec3(-way.x, 0, way.z)
    return corners, []


def is_on_moon() -> bool:
    return physics.settings.gravity.y > -5


def toggle_moon() -> None:
    if is_on_moon():
        physics.settings = karat.PhysicsSettings3D()
    else:
        physics.set_gravity(MOON_GRAVITY)
        # A pin tips so slowly there that it could fall asleep on the way.
        physics.settings = karat.replace(physics.settings, sleeping=False)
