"""The fox: one skinned mesh that faces +z, with a morph target to shut its eyes, and its clips."""

from pathlib import Path

import numpy as np

from .gltf import Gltf, quaternion
from .shapes import Floats, Point, Shape, ball, join, lathe, ramp

FUR, CREAM, DARK, CLOAK, GOLD = "f08030", "fff0dc", "3a2428", "2a6fc0", "ffc850"
EYE_HEIGHT = 1.2
WALK_SECONDS = 0.6  # As in footsteps.clip.toml.

# Each joint's parent, and where it is at rest.
JOINTS: dict[str, tuple[str, Point]] = {
    "Hips": ("", (0, 0.45, 0)),
    "Chest": ("Hips", (0, 0.7, 0)),
    "Head": ("Chest", (0, 0.95, 0)),
    "Tail": ("Hips", (0, 0.45, -0.15)),
    "TailTip": ("Tail", (0, 0.6, -0.5)),
    "LeftArm": ("Chest", (0.2, 0.85, 0)),
    "RightArm": ("Chest", (-0.2, 0.85, 0)),
    "LeftLeg": ("Hips", (0.11, 0.45, 0)),
    "RightLeg": ("Hips", (-0.11, 0.45, 0)),
    "LeftShin": ("LeftLeg", (0.11, 0.23, 0)),
    "RightShin": ("RightLeg", (-0.11, 0.23, 0)),
}

# A shape, two joints, and how much each of its points follows the second.
type Part = tuple[Shape, str, str, Floats]


def rigid(shape: Shape, joint: str) -> Part:
    return shape, joint, joint, np.zeros(len(shape.points))


def head() -> Shape:
    skull = ball(0.28, FUR, 22).scaled(1.15, 0.92, 1)
    _, height, front = skull.points.T
    skull = skull.tinted(CREAM, ramp(-0.01, -0.07, height) * ramp(-0.1, 0.05, front))
    snout = lathe([(0.14, 0), (0.1, 0.1), (0.05, 0.2), (0, 0.22)], 12, FUR).turned("x", np.pi / 2)
    snout = snout.tinted(CREAM, ramp(0.04, 0, snout.points[:, 1])).moved(0, -0.06, 0.18)
    parts = [skull, snout, ball(0.04, DARK, 8).moved(0, -0.04, 0.39)]
    ear = lathe([(0.12, 0), (0.125, 0.1), (0.07, 0.24), (0, 0.36)], 10, FUR).scaled(1, 1, 0.55)
    lining = ear.scaled(0.6, 0.7, 0.6).moved(0, 0.02, 0.04)
    lining = lining.tinted(CREAM, np.ones(len(ear.points)))
    ear = join([ear.tinted(DARK, ramp(0.12, 0.3, ear.points[:, 1])), lining])
    cheek = lathe([(0.1, 0), (0, 0.17)], 8, CREAM)
    for side in (-1, 1):
        parts.append(ear.turned("z", -0.3 * side).moved(0.15 * side, 0.15, -0.02))
        parts.append(cheek.turned("z", -1.85 * side).moved(0.25 * side, -0.06, 0.02))
    return join(parts).moved(0, 1.16, 0)


def eyes() -> Shape:
    eye = ball(0.042, "14101c", 10).scaled(1, 1.4, 0.7)
    eye = join([eye, ball(0.014, "ffffff", 6).moved(0.01, 0.025, 0.024)])
    return join(eye.moved(0.135 * side, EYE_HEIGHT, 0.25) for side in (-1, 1))


def body() -> list[Part]:
    profile = [(0, 0.4), (0.31, 0.36), (0.305, 0.42), (0.3, 0.44), (0.24, 0.66), (0.19, 0.88)]
    cloak = lathe([*profile, (0, 1)], 18, CLOAK)
    cloak = cloak.tinted(GOLD, ramp(0.44, 0.42, cloak.points[:, 1]))
    scarf = ball(0.23, "e03c3c").scaled(1, 0.4, 1).moved(0, 0.92, 0)
    profile = [(0.05, 0), (0.12, 0.15), (0.19, 0.35), (0.19, 0.5), (0.12, 0.68), (0, 0.85)]
    tail = lathe(profile, 12, FUR)
    along = tail.points[:, 1]
    tail = tail.tinted(CREAM, ramp(0.45, 0.65, along)).turned("x", -1.1).moved(0, 0.42, -0.15)
    return [
        (cloak, "Hips", "Chest", ramp(0.45, 0.8, cloak.points[:, 1])),
        (tail, "Tail", "TailTip", ramp(0.15, 0.6, along)),
        rigid(scarf, "Chest"),
        rigid(head(), "Head"),
    ]


def limbs(name: str, side: int) -> list[Part]:
    sleeve = lathe([(0, -0.3), (0.085, -0.31), (0.07, -0.05), (0, 0.05)], 10, CLOAK)
    arm = join([sleeve, ball(0.065, DARK, 8).moved(0, -0.35, 0)])
    arm = arm.turned("z", 0.4 * side).moved(*JOINTS[f"{name}Arm"][1])
    leg = lathe([(0.055, 0.05), (0.058, 0.17), (0.068, 0.29), (0.09, 0.48)], 10, FUR)
    leg = leg.tinted(DARK, ramp(0.3, 0.18, leg.points[:, 1]))
    foot = ball(0.075, DARK, 8).scaled(1, 0.75, 1.5).moved(0, 0.055, 0.04)
    leg = join([leg, foot]).moved(0.11 * side, 0, 0)
    knee = ramp(0.32, 0.14, leg.points[:, 1])
    return [rigid(arm, f"{name}Arm"), (leg, f"{name}Leg", f"{name}Shin", knee)]


def add_skin(gltf: Gltf) -> dict[str, int]:
    """Gives the nodes by name."""
    nodes: dict[str, int] = {}
    for name, (parent, place) in JOINTS.items():
        offset = np.subtract(place, JOINTS[parent][1] if parent else 0)
        nodes[name] = gltf.node(name, nodes.get(parent), translation=offset.tolist())
    unbind = np.tile(np.eye(4), (len(JOINTS), 1, 1))
    unbind[:, 3, :3] = [np.negative(place) for _, place in JOINTS.values()]
    skin = gltf.add("skins", joints=[*nodes.values()], inverseBindMatrices=gltf.accessor(unbind))

    parts = [*body(), *limbs("Left", 1), *limbs("Right", -1), rigid(eyes(), "Head")]
    whole = join(part[0] for part in parts)
    joints, weights = [], []
    for _, first, second, shares in parts:
        joints += [(nodes[first], nodes[second] if share else 0, 0, 0) for share in shares]
        weights += [(1 - share, share, 0, 0) for share in shares]
    shut = np.zeros_like(whole.points)
    lids = slice(-len(eyes().points), None)
    shut[lids, 1] = 0.88 * (EYE_HEIGHT - whole.points[lids, 1])
    mesh = gltf.mesh(
        "Fox",
        whole,
        gltf.material("Fur", 0.75),
        shut,
        NORMAL=gltf.accessor(whole.normals()),
        JOINTS_0=gltf.accessor(joints, "u1"),
        WEIGHTS_0=gltf.accessor(weights),
    )
    return nodes | {"Fox": gltf.node("Fox", mesh=mesh, skin=skin)}


def add_clips(gltf: Gltf, nodes: dict[str, int]) -> None:
    share = np.linspace(0, 1, 25)
    phase = 2 * np.pi * share
    swing = np.sin(phase)

    def clip(name: str, seconds: float, bob: Floats | None, **turns: tuple[str, Floats]) -> None:
        tracks = {(nodes[joint], "rotation"): quaternion(*turn) for joint, turn in turns.items()}
        if bob is not None:
            tracks[nodes["Hips"], "translation"] = JOINTS["Hips"][1] + np.outer(bob, [0, 1, 0])
        gltf.animation(name, share * seconds, tracks)

    clip(
        "Idle",
        3,
        0.008 * np.sin(2 * phase),
        Chest=("x", 0.03 * np.sin(2 * phase)),
        Head=("y", 0.3 * swing),
        Tail=("y", 0.3 * np.sin(2 * phase)),
        TailTip=("y", 0.4 * np.sin(2 * phase - 1)),
    )
    clip(
        "Walk",
        WALK_SECONDS,
        0.03 * np.cos(2 * phase) - 0.02,
        Hips=("z", 0.05 * np.cos(phase)),
        Chest=("x", 0.12 + 0.03 * np.cos(2 * phase)),
        Head=("z", -0.06 * np.cos(phase)),
        Tail=("y", 0.25 * swing),
        TailTip=("y", 0.4 * np.sin(phase - 1.2)),
        LeftArm=("x", -0.8 * swing),
        RightArm=("x", 0.8 * swing),
        LeftLeg=("x", 0.8 * swing - 0.1),
        RightLeg=("x", -0.8 * swing - 0.1),
        LeftShin=("x", np.maximum(-np.cos(phase), 0)),
        RightShin=("x", np.maximum(np.cos(phase), 0)),
    )
    clip("Wave", 1.5, None, RightArm=("z", -1.65 + 0.35 * np.sin(3 * phase)))
    blink = {(nodes["Fox"], "weights"): np.array([0.0, 0, 1, 1, 0, 0])}
    gltf.animation("Blink", np.array([0, 1.2, 1.28, 1.34, 1.46, 3]), blink)


def make_fox(assets: Path) -> None:
    gltf = Gltf()
    add_clips(gltf, add_skin(gltf))
    gltf.save(assets / "fox.glb")
