"""Paints the hero and the things in the levels. Sheets are written as Aseprite exports them."""

import json
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from .paint import (
    ASSETS,
    Picture,
    blank,
    drawn,
    grid,
    noise,
    outlined,
    ramp,
    save,
    shade,
    sheet,
    stamp,
)

INK = "241a36"
FUR = {"k": INK, "w": "fff8e8", "s": "e0c0c4", "p": "ff9aa8"}
CLOTH_AND_LIGHT = {"r": "e83c48", "R": "a02450", "o": "ff7c5c", "y": "ffd45e", "Y": "f09038"}
WOOD, IRON = "4d2c44 8f5258 bb7560 e8b07c", "3a3460 645c90 a8a4c8 fffbd0"
INKS = FUR | CLOTH_AND_LIGHT | dict(zip("abcdiIjl", f"{WOOD} {IRON}".split(), strict=True))

HEAD = """
    ..wwwwwww..
    .wwwwwwwww.
    swwwwwwwwww
    swwwwkwwwkw
    swwwwkwwwkw
    swwppwwpwww
    sswwwwwwwww
    .sssssssss."""
CLOAK = "..Rrrro.. ..Rrrrro. .RRrrrro. .RRrrrrro RRRrrrrro"
LAMP = ".ii. iyyi ylly YyyY .ii."


def stroke(picture: Picture, points: Sequence[tuple[float, float]], ink: str, width: int) -> None:
    image = Image.fromarray(picture)
    ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], f"#{INKS[ink]}", width)
    picture[:] = np.asarray(image)


def rabbit(
    *,
    bob: int = 0,
    lean: int = 0,
    ears: float = 0.15,
    feet: tuple[int, int, int, int] = (-2, 0, 2, 0),
    scarf: float = 1.2,
    flutter: float = 0,
    lamp: tuple[int, int] = (0, 0),
    blink: bool = False,
) -> Picture:
    """Faces right. `ears` and `scarf` are angles back from upright and down from level."""
    picture = blank(32, 32)
    head_x, head_y = 11 + lean, 16 + bob
    for root, angle, fur in ((7, ears - 0.3, "s"), (3, ears + 0.12, "w")):
        along = np.arange(9)
        bend = angle * (0.5 + along / 9)
        xs, ys = head_x + root - along * np.sin(bend), head_y + 1 - along * np.cos(bend)
        x, y = grid(picture)
        girth = 1.05 + 0.65 * np.sin(along * 0.34)
        reach = np.min(np.hypot(x[..., None] - xs, y[..., None] - ys) / girth, axis=2)
        picture[reach < 1] = ramp(INKS[fur if root == 7 and ears > 0.5 else "w"])[0]
        stroke(picture, list(zip(xs[3:7], ys[3:7], strict=True)), "p", 1)
    tail = [
        (
            head_x + 2 - at * np.cos(scarf),
            head_y + 8 + at * np.sin(scarf) + np.sin(at - flutter) * at / 7,
        )
        for at in range(9 if scarf < 1 else 5)
    ]
    stroke(picture, tail, "y", 2)
    stamp(picture, drawn("ss. sss", INKS), 15 + feet[0], 29 - feet[1])
    stamp(picture, drawn("ww. www", INKS), 15 + feet[2], 29 - feet[3])
    stamp(picture, drawn(".w ww sw", INKS), 10, 26 + min(bob, 0))
    stamp(picture, drawn(CLOAK, INKS), 12, 24 + min(bob, 0))
    head = (
        HEAD.replace("swwwwkwwwkw", "swwwwwwwwww", 1).replace("wkwwwk", "kkwwkk") if blink else HEAD
    )
    stamp(picture, drawn(head, INKS), head_x, head_y)
    stamp(picture, drawn("YYyyyyyy", INKS), head_x + 1, head_y + 8)
    stamp(picture, drawn(LAMP, INKS), 22 + lamp[0], 25 + lamp[1])
    stamp(picture, drawn("ww", INKS), 20 + lamp[0], 25 + lamp[1])
    return outlined(picture, INK)


def stride(frame: int, lean: int, ears: float) -> Picture:
    turn = frame * np.pi / 4
    reach, lift = round(4 * np.cos(turn)), round(2 * np.sin(turn))
    bob = (-1, -1, 0, 0)[frame % 4] - (frame % 4 == 0)
    return rabbit(
        bob=bob,
        lean=lean,
        ears=ears + 0.18 * np.cos(2 * turn + 1.5),
        feet=(reach, max(-lift, 0) - bob // 2, -reach, max(lift, 0) - bob // 2),
        scarf=0.05,
        flutter=2 * turn,
        lamp=(lean, bob - 1),
    )


def hero() -> dict[str, tuple[int, list[Picture]]]:
    breaths = [rabbit(bob=bob, ears=0.15 + 0.1 * bob, lamp=(0, -1)) for bob in (0, 0, 1, 1)]
    blink = rabbit(bob=1, ears=0.4, lamp=(0, -1), blink=True)
    cheer = [rabbit(bob=-up, ears=0.3 - up / 5, lamp=(2, -6 - up), blink=True) for up in (0, 2)]
    turns = (0, 2, 4)
    return {
        "idle": (170, [*breaths, *breaths[:3], blink]),
        "run": (55, [stride(frame, 1, 0.8) for frame in range(8)]),
        "push": (90, [stride(frame, 2, 0.5) for frame in range(8)]),
        "rise": (
            70,
            [
                rabbit(bob=-1, ears=1, feet=(-4, 0, 3, 2), scarf=0.45, flutter=f, lamp=(1, -3))
                for f in turns
            ],
        ),
        "fall": (
            70,
            [
                rabbit(ears=0.1 + f / 30, feet=(-3, 1, 2, 0), scarf=-0.55, flutter=f, lamp=(1, -4))
                for f in turns
            ],
        ),
        "hurt": (100, [rabbit(ears=1.3, feet=(-4, 2, 4, 2), scarf=-0.3, lamp=(2, -5), blink=True)]),
        "cheer": (200, cheer),
    }


def gem(frame: int) -> Picture:
    """An octahedron that turns."""
    image = Image.new("RGBA", (16, 16))
    draw = ImageDraw.Draw(image)
    corners = sorted(np.pi / 3 * (frame / 6 + side) - np.pi / 2 for side in range(-1, 4))
    for left, right in pairwise(corners):
        x0, x1 = (round(8 + 4 * np.sin(np.clip(a, -np.pi / 2, np.pi / 2))) for a in (left, right))
        light = int(np.clip((left + right) * 0.6 + 1.6, 0, 2))
        colors = [f"#{color}" for color in ("1c78c0", "24b8e0", "78f0f4", "e8fffc")]
        if x1 > x0:
            draw.polygon([(x0, 7), (x1, 7), (8, 13)], colors[light])
            draw.polygon([(x0, 6), (x1, 6), (8, 2)], colors[light + 1])
    return outlined(np.array(image), "1c3c78")


def ring(side: int, radius: float, color: str) -> Picture:
    picture = blank(side, side)
    x, y = grid(picture)
    picture[np.abs(np.hypot(x - side / 2, y - side / 2) - radius) < 0.6] = ramp(color)[0]
    return picture


def dome(picture: Picture, x0: float, y0: float, rx: float, ry: float, colors: str) -> None:
    """The upper half of a lit ellipse."""
    x, y = grid(picture)
    dx, dy = (x - x0) / rx, (y - y0) / ry
    light = (1.12 - np.hypot(dx - 0.35, dy + 0.7) / 1.3) * (len(colors.split()) - 1)
    shade(picture, (np.hypot(dx, dy) < 1) & (y <= y0), colors, light)


def beetle(frame: int, height: float = 9.5) -> Picture:
    picture = blank(24, 16)
    for leg in range(3):
        swing = 1.5 * np.sin(frame * np.pi / 2 + leg * np.pi)
        stroke(picture, [(6 + 4 * leg, 12), (6 + 4 * leg + swing, 14)], "I", 1)
    base = 12 - frame % 2 + 2 * (height < 9)
    dome(picture, 10, base, 7.9, height, "402878 6840b0 9c64e0 d0a0ff f8e8ff")
    for x, up in ((6, 0.35), (10, 0.62), (12, 0.25)):
        stamp(picture, drawn("yy YY", INKS), x, round(base - up * height))
    face = "....j ...jj .IIj. IIIII IwwII IwkII .III." if height > 9 else "IIII. IwwII"
    stamp(picture, drawn(face, INKS), 16, base + 1 - len(face.split()))
    return outlined(picture, INK)


def moth(frame: int) -> Picture:
    half = blank(12, 24)
    x, y = grid(half)
    flap = (-0.75, -0.25, 0.35, -0.25)[frame]
    for angle, length, girth in ((flap * 0.6 + 0.9, 3.6, 2.4), (flap, 5, 3.4)):
        along = x * np.cos(angle) + (y - 12) * np.sin(angle) - length
        out = np.hypot(along / length, ((y - 12) * np.cos(angle) - x * np.sin(angle)) / girth)
        spot = np.hypot(along - 1, out * 3) < 1.7
        shade(half, out < 1, "b03860 f07850 ffc878 fff0c0", np.where(spot, 0, 3.8 - 2.6 * out))
    stamp(half, drawn("..s .s. ww. wk. ww. ss. ww. s..", INKS), 0, 8)
    return outlined(np.hstack([half[:, ::-1], half]), INK)


def mushroom(height: int, width: float) -> Picture:
    picture = blank(32, 24)
    stamp(picture, drawn("sswwww " * (height - 6), INKS), 13, 30 - height)
    dome(picture, 15.5, 30 - height, width, 8, "a02450 e83c48 ff7c5c ffb080")
    for dx, up in ((-0.6, 2), (-0.1, 5), (0.45, 3)):
        stamp(picture, drawn("www sws", INKS), round(15 + dx * width), 29 - height - up)
    return outlined(picture, INK)


def flame(width: int, height: int, frame: int) -> Picture:
    picture = blank(width, height)
    x, y = grid(picture)
    up = 1 - y / height
    lick = np.roll(noise(width, 16, 5, 2), -4 * frame, 0)[y.astype(int) % 16, x.astype(int)]
    heat = 1.1 - np.hypot((x - width / 2 + 0.5) / (width / 2), up * 1.1 - 0.15) + 0.2 * lick * up
    shade(picture, heat > 0.18, "e83c48 f09038 ffd45e fffbd0", heat * 4.2 - 0.5)
    return picture


def lantern(frame: int | None) -> Picture:
    picture = blank(32, 44)
    stamp(picture, drawn("bcd " * 37, INKS), 8, 5)
    stamp(
        picture,
        drawn("ddddddddddddddddd bbbbbbbbbbbbbbbbb ...bc............ ..bc.............", INKS),
        7,
        6,
    )
    stamp(picture, drawn(".IIIjj. IIIIIjj iiiiIII", INKS), 6, 41)
    rows = """
        ....I.... ...IIj... .IIIIIjj. iiiiIIIIj .i12321i. .i23432i.
        .i23432i. .i23432i. .i12321i. .iiiIIIj. ...iIj..."""
    glass = "3a3460 484478 565490 6c70a8" if frame is None else "f09038 ffd45e ffec98 fffbd0"
    inks = INKS | dict(zip("1234", glass.split(), strict=True))
    stamp(picture, drawn(rows.replace("232", "343") if frame else rows, inks), 16, 8)
    return outlined(picture, INK)


def masonry(picture: Picture, top: int, half_top: float, half_foot: float, colors: str) -> None:
    """A round tower of bricks, which stands at the bottom of the picture."""
    x, y = grid(picture)
    half = half_top + (half_foot - half_top) * (y - top) / (len(picture) - top)
    across = (x - x.max() / 2) / half
    joints = (y % 5 == 0) | ((x + y // 5 * 4) % 8 == 0)
    light = 2.9 - 1.7 * np.abs(across - 0.45) - 0.6 * joints
    shade(picture, (np.abs(across) < 1) & (y >= top), colors, light, 0.4)


def beacon(frame: int | None) -> Picture:
    picture = blank(40, 72)
    masonry(picture, 40, 6, 9, "645c90 9088b0 c8b8c8 f4e0d8")
    masonry(picture, 66, 13, 13, "484478 645c90 9088b0 c8b8c8")
    bowl = blank(40, 10)
    dome(bowl, 19.5, 9, 14, 9, "8f5258 c87840 f0b048 ffe488")
    stamp(picture, bowl[::-1], 0, 33)
    stamp(picture, drawn("...bcd..cdb..bcd... abcbbabbcbbabbcbbab", INKS), 10, 31)
    picture = outlined(picture, INK)
    if frame is not None:
        stamp(picture, flame(24, 30, frame), 8, 3)
    return picture


def lighthouse(frame: int | None) -> Picture:
    picture, stripes = blank(56, 120), blank(56, 120)
    masonry(picture, 36, 12, 20, "645c90 a8a4c8 e0d8e8 fff8e8")
    masonry(stripes, 36, 12, 20, "581c48 a02450 e83c48 ff7c5c")
    x, y = grid(picture)
    red = (y - 35) // 17 % 2 == 1
    picture[red] = stripes[red]
    dx = np.abs(x - 27.5)
    glass = "3a3460 645c90" if frame is None else "f09038 ffd45e ffec98 fffbd0"
    shine = 4.2 + (frame or 0) % 2 / 2 - np.hypot(dx, y - 23) / 3
    shade(picture, (dx < 10) & (y > 13) & (y < 34), glass, shine)
    dome(picture, 27.5, 14, 13, 10, "581c48 a02450 e83c48 ff7c5c")
    bars = (np.isin(dx, (3.5, 9.5)) & (y > 14) & (y < 34)) | ((dx < 1) & (y > 0) & (y < 5))
    balcony = (dx < 17) & (((y > 32) & (y < 37)) | (y == 28) | ((y > 28) & (y < 33) & (x % 4 == 0)))
    shade(picture, bars | balcony, IRON, 1.0 * (y == 33) + (x > 27) * balcony)
    shade(picture, np.hypot(dx, np.maximum(106 - y, 0)) < 7, WOOD, 1.0 + (x % 3 > 0) - (dx > 5))
    for window in (46, 78):
        shade(picture, np.hypot(dx, np.maximum(np.abs(y - window) - 2, 0)) < 3, glass, 2 - dx / 2)
    return outlined(picture, INK)


def board(width: int, height: int) -> Picture:
    picture = blank(width, height)
    x, y = grid(picture)
    inside = (x > 0) & (x < width - 1) & (y > 0) & (y < height - 1)
    light = 2 + 0.4 * noise(width, height, 1.5, 1, 7) + (y == 1) - (y == height - 2)
    shade(picture, inside, WOOD, light)
    return outlined(picture, INK)


def platform(width: int) -> Picture:
    picture = board(width, 8)
    for x in (3, width - 6):
        stamp(picture, drawn("lyy yyY yaY yyY yyY YYY", INKS), x, 1)
    return picture


def plank() -> Picture:
    """Of a bridge, with its piece of the handrail."""
    picture = blank(18, 20)
    stamp(picture, drawn("dc" * 9 + " " + "ab" * 9, INKS), 0, 1)
    stamp(picture, drawn("c b " * 6, INKS), 9, 3)
    stamp(picture, board(16, 6), 1, 14)
    return picture


def crate() -> Picture:
    picture = board(20, 20)
    x, y = grid(picture)
    well = np.maximum(np.abs(x - 9.5), np.abs(y - 9.5))
    brace = np.abs(x + y - 19)
    light = np.where(brace < 3, 3 - (x + y > 18), 1.0 * (brace > 3) * (x % 4 > 0))
    shade(picture, well < 7, WOOD, light * (well < 6))
    picture[2::15, 2::15] = ramp(INKS["w"])[0]
    return picture


def thorns() -> Picture:
    picture = blank(18, 14)
    x, y = grid(picture)
    for tip_x, tip_y in ((3, 4), (14, 3), (8.5, 1)):
        spike = np.abs(x - tip_x) < (y - tip_y + 1.5) * 0.3
        light = 1.0 * (x >= tip_x) + 2.4 - (y - tip_y) / 4
        shade(picture, spike & (y >= tip_y) & (x % 17 > 0), "581c48 a02450 ff7c8c fff0e8", light)
    return outlined(picture, INK)


def spiked_ball() -> Picture:
    picture = blank(24, 24)
    x, y = grid(picture)
    out, angle = np.hypot(x - 11.5, y - 11.5), np.arctan2(y - 11.5, x - 11.5)
    spikes = out < 11.5 - 16 * np.abs((angle + np.pi / 8) % (np.pi / 4) - np.pi / 8)
    shade(picture, spikes, "a02450 ff7c8c fff0e8", out / 2 - 3)
    shade(picture, out < 6.5, IRON, 2.9 - np.hypot(x - 13.5, y - 9) / 3)
    return outlined(picture, INK)


def glow() -> Picture:
    picture = blank(64, 64) + 255
    x, y = grid(picture)
    picture[..., 3] = 255 * np.clip(1 - np.hypot(x - 31.5, y - 31.5) / 32, 0, 1) ** 2
    return picture


def beam() -> Picture:
    picture = blank(256, 80) + 255
    x, y = grid(picture)
    across = np.clip(1 - (np.abs(y - 39.5) / (6 + x / 8)) ** 3, 0, 1)
    picture[..., 3] = 255 * across * (1 - x / 255) ** 1.5
    return picture


def write_sheet(name: str, tags: dict[str, tuple[int, list[Picture]]]) -> None:
    """Each tag has its frames, and the milliseconds that each of them shows."""
    frames: list[str] = []
    runs, pictures = [], []
    for tag, (milliseconds, run) in tags.items():
        runs.append(
            json.dumps({"name": tag, "from": len(frames), "to": len(frames) + len(run) - 1})
        )
        for picture in run:
            height, width = picture.shape[:2]
            row, column = divmod(len(frames), 8)
            box = {"x": column * width, "y": row * height, "w": width, "h": height}
            frame = {"filename": f"{name} {len(frames)}", "frame": box, "duration": milliseconds}
            frames.append(json.dumps(frame))
            pictures.append(picture)
    save(sheet(pictures, min(len(pictures), 8)), f"art/{name}.png")
    line = ",\n  "
    text = f"""\
{{"frames": [
  {line.join(frames)}
], "meta": {{"frameTags": [
  {line.join(runs)}
]}}}}
"""
    (ASSETS / "art" / f"{name}.json").write_text(text, encoding="utf-8")


def write_sprites() -> None:
    write_sheet("hero", hero())
    bursts = [ring(16, radius, "e8fffc") for radius in (3, 5, 6.5, 7.3)]
    write_sheet("gem", {"idle": (90, [gem(frame) for frame in range(6)]), "touched": (45, bursts)})
    walk = [beetle(frame) for frame in range(4)]
    write_sheet("beetle", {"idle": (110, walk), "touched": (350, [beetle(0, 4)])})
    puff = [ring(24, radius, "ffc878") for radius in (4, 7, 9, 11)]
    write_sheet("moth", {"idle": (75, [moth(frame) for frame in range(4)]), "touched": (50, puff)})
    wobble = [mushroom(*size) for size in ((10, 13), (19, 8.5), (17, 10), (12, 12), (14, 11))]
    write_sheet("mushroom", {"idle": (100, wobble[-1:]), "touched": (60, wobble)})
    for light, count in ((lantern, 2), (beacon, 4), (lighthouse, 2)):
        lit = [light(frame) for frame in range(count)]
        write_sheet(light.__name__, {"idle": (100, [light(None)]), "touched": (360 // count, lit)})

    stills = {
        "crate": crate(),
        "plank": plank(),
        "stake": np.rot90(board(22, 5)),
        "beam": beam(),
        "platform": platform(48),
        "seesaw": platform(104),
        "post": np.rot90(board(72, 7)),
        "rope": drawn("dc cb " * 50, INKS),
        "chain": drawn(".j. j.I j.I .I. " * 11, INKS),
        "pin": drawn(".kkkk. kyllyk kyyyYk kyyYYk kYYYYk .kkkk.", INKS),
        "thorns": thorns(),
        "ball": spiked_ball(),
        "glow": glow(),
        "star": drawn("..w.. ..w.. wwwww ..w.. ..w..", {"w": "ffffff"}),
        "leaf": drawn("..yy .yYo YYo. o...", INKS),
        "puff": drawn(".www. wwwww wwwww wwwww .www.", {"w": "ffffff"}),
    }
    for name, picture in stills.items():
        save(picture, f"art/{name}.png")
