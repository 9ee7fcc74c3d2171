"""Everything that moves, as one sheet with tags, and the pictures of the interface."""

import json
import math
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageOps

from .pixels import ASSETS, INK, PALETTE, blank, grounded, outlined, over, typed, within


class Tag(NamedTuple):
    name: str
    frames: list[Image.Image]
    milliseconds: int = 140
    standing: bool = True  # Whether its pivot is at its feet, and not in its middle.


# Hair, skin, eyes, kerchief, clothes, belt, trousers and boots. Capitals are a second shade.
BODIES = {
    "down": """
        ...hhhhhh... ..hHHhhhhh.. .hHhhhhhhhh. .hhhhshhhhh. .hhsssssshh. .hsessssesh. ..sesssses..
        ...ssssss... ..ckkkkkkc.. .cccckkcccc. .sCccccccCs. ..bbbbbbbb.. ..CccccccC..""",
    "up": """
        ...hhhhhh... ..hHHhhhhh.. .hHhhhhhhhh. .hhhhhhhhhh. .hhhhhhhhhh. .hhhhhhhhhh. ..hhhhhhhh..
        ...shhhhs... ..ckkkkkkc.. .cccccckccc. .sCcccckcCs. ..bbbbbbbb.. ..CccccccC..""",
    "right": """
        ...hhhhhh... ..hHHhhhhh.. .hHhhhhhhhh. .hhhhhhshhh. .hhhhsssss.. .hhhsssses.. ..hhsssses..
        ....sssss... ..kkkkkkk... .k.cCCccc... ...cCsccc... ...bbbbbb... ...Cccccc...""",
}
FRONT_LEGS = ("...pp..pp... ...ff..ff...", "...pp..ff... ...ff.......", "...ff..pp... .......ff...")
SIDE_LEGS = ("....pppp.... ....fffff...", "..fpp..pp... ..f....fff..", "...ppppf.... ...ff.......")
BEARDS = {
    "down": "." * 12 + " ." * 5 + " ....HHHH.... ...HHHHHH... ....HHHH.... .....HH.....",
    "right": "." * 12 + " ." * 6 + " .....HHHHH.. ......HHHH.. .......HH...",
}
HAT = "....aaaa.... ...aaaaaa... ...kkkkkk... aaaaaaaaaaaa"

PLAIN = {"s": "#ffcfa3", "e": INK, "b": "#6e452e", "p": "#4a4466", "f": "#6e452e"}
BONE = {"h": "#e6e0cf", "H": "#fff8e8", "s": "#e6e0cf", "e": "#c9284a", "p": "#e6e0cf"}
PEOPLE = {
    "hero": {"h": "#b8532e", "H": "#e8843f", "k": "#ffd75e", "c": "#3f8fd9", "C": "#2c5fa8"},
    "elder": {"h": "#c3c8d9", "H": "#fff8e8", "k": "#ffd75e", "c": "#8a63c9", "C": "#54398c"},
    "smith": {"h": "#3a2c38", "H": "#5c4650", "k": "#ec4a5a", "c": "#8a5a3a", "C": "#6e452e"},
    "herbalist": {"h": "#d9922e", "H": "#ffd75e", "k": "#ec4a5a", "c": "#5fb85a", "C": "#37854a"},
    "child": {"h": "#f0c04a", "H": "#fff0a0", "k": "#fff8e8", "c": "#ec4a5a", "C": "#a52a4a"},
    "baker": {"h": "#6e452e", "H": "#b07a48", "k": "#ff9cb8", "c": "#fff8e8", "C": "#c3c8d9"},
    "fisher": {"h": "#7f86a3", "H": "#c3c8d9", "k": "#2c5fa8", "c": "#f0c04a", "C": "#d9922e"},
    "skeleton": BONE | {"k": "#54398c", "c": "#4a4466", "C": "#e6e0cf", "f": "#b8b09c"},
}
COMPLEXIONS = {"smith": "#b87a52", "baker": "#8f5a3c", "fisher": "#e8b082"}
HATS = {"herbalist": "#37854a", "fisher": "#f0c04a"}


def person(name: str, facing: str, legs: str) -> Image.Image:
    colors = PLAIN | {"s": COMPLEXIONS.get(name, PLAIN["s"])} | PEOPLE[name]
    rows = BODIES[facing].split()
    if name == "child":
        del rows[11:]
    image = typed(" ".join([*rows, legs]), **colors)
    if name in ("elder", "smith") and facing in BEARDS:
        image = over(image, typed(BEARDS[facing], **colors))
    if name in HATS:
        image = over(image, typed(HAT, a=HATS[name], **colors))
    return grounded(image)


def person_tags(name: str) -> Iterator[Tag]:
    for facing in BODIES:
        poses = SIDE_LEGS if facing == "right" else FRONT_LEGS
        still, one, other = (person(name, facing, legs) for legs in poses)
        yield Tag(f"{name} stand {facing}", [still])
        yield Tag(f"{name} walk {facing}", [one, still, other, still], 110)


def cat_tags() -> Iterator[Tag]:
    body = "c......c...c c......ccccc c......cecec .cCcCccccwcc .cccccccww.. .ccccccccw.."
    poses = (".c.c...c.c.. .w.w...w.w..", "c...c.c...c. w...w.w...w.")
    still, running = (
        grounded(typed(f"{body} {legs}", c="#f09a4a", C="#b8532e", e=INK)) for legs in poses
    )
    for facing in BODIES:
        yield Tag(f"cat stand {facing}", [still])
        yield Tag(f"cat walk {facing}", [running, still])


def blob(width: int, height: int, colors: tuple[str, str, str], eye: str) -> Image.Image:
    dark, middle, light = colors
    image, draw = blank(width, height)
    draw.pieslice((0, 0, width - 1, height * 1.3), 180, 360, dark)
    draw.rounded_rectangle((0, height // 2, width - 1, height - 1), height // 4, dark)
    sheen, draw = blank(width, height)
    draw.ellipse((-1, -2, width * 0.9, height * 0.78), middle)
    draw.ellipse((width * 0.2, height * 0.15, width * 0.36, height * 0.28), light)
    size = width // 12
    for x in (round(width * 0.33), round(width * 0.67) - size):
        draw.rectangle((x, height // 2 - size // 2, x + size - size // 2, height // 2 + size), eye)
    return within(image, sheen)


def slime(squash: int) -> Image.Image:
    return grounded(blob(13 + squash, 10 - squash, ("#2f9a6a", "#5fd98a", "#d8ffd8"), INK))


def king(squash: int) -> Image.Image:
    body = blob(36 + 2 * squash, 28 - 2 * squash, ("#3f2a73", "#7350b8", "#c9b0ff"), "#ffd75e")
    middle, mouth = body.width // 2, body.height * 3 // 4
    body = over(body, typed("i........i .iwiiiiwi. ..ioyyoi.. ...iiii..."), middle - 5, mouth - 1)
    crown = "y.....yy.....y yy...yyyy...yy yyy.yyyyyy.yyy yyyyyyrryyyyyy yyyyyyrryyyyyy " + "Y" * 14
    image = over(blank(body.width, body.height + 5)[0], body, 0, 5)
    return grounded(over(image, typed(crown), middle - 7, 0))


def mirrored(half: str) -> Image.Image:
    """From the left half of a picture, with its middle column."""
    return typed(" ".join(row + row[-2::-1] for row in half.split()))


def bat() -> list[Image.Image]:
    up = mirrored("v....... vv...V.. vvv..VVV vvvvVVyV .vvvVVVV ..v..VVV ......VV")
    down = mirrored("........ .....V.. .....VVV ..vvVVyV .vvvVVVV vvvv.VVV v.v...VV")
    return [grounded(up, 5), grounded(down, 6)]


def slash(age: int) -> Image.Image:
    """An arc to the right of the picture's middle, and the blade at its leading end."""
    image, draw = blank(48, 48)
    start, end = ((-75, -20), (-70, 35), (-20, 70), (45, 75))[age]
    draw.arc((1, 1, 46, 46), start, end, "#bfe4ffb0", 8 - age)
    draw.arc((1, 1, 46, 46), start, end, PALETTE["w"], 3)
    x, y = math.cos(math.radians(end)), math.sin(math.radians(end))
    for reach, color in ((21, "g"), (10, "y"), (8, "N")):
        draw.line((24 + 6 * x, 24 + 6 * y, 24 + reach * x, 24 + reach * y), PALETTE[color], 2)
    return image


def coin(width: int) -> Image.Image:
    image, draw = blank(width, 7)
    draw.ellipse((0, 0, width - 1, 6), PALETTE["y"])
    draw.line((width // 2, 2, width // 2, 4), PALETTE["Y"])
    return grounded(image, 1)


def flame(sway: int) -> Image.Image:
    image, draw = blank(9, 12)
    for inset, color in ((0, "r"), (1, "o"), (2, "y"), (3, "w")):
        draw.ellipse((inset, 3 + inset, 8 - inset, 11 - inset // 2), PALETTE[color])
        draw.polygon([(inset, 7), (4 + sway, inset * 2), (8 - inset, 7)], PALETTE[color])
    return image


def lantern(fire: Image.Image | None) -> Image.Image:
    image, draw = blank(22, 46)
    draw.rectangle((1, 40, 20, 45), PALETTE["G"])
    draw.rectangle((1, 38, 20, 41), PALETTE["g"])
    draw.rectangle((6, 35, 15, 39), PALETTE["G"])
    draw.rectangle((9, 23, 12, 36), "#4a4466")
    draw.line((9, 23, 9, 36), PALETTE["G"])
    draw.polygon([(2, 8), (19, 8), (16, 23), (5, 23)], "#ffe9a8" if fire else "#39456b", "#d9922e")
    draw.polygon([(0, 8), (10, 1), (11, 1), (21, 8)], "#4a4466")
    draw.line((1, 7, 10, 1), PALETTE["G"])
    draw.rectangle((10, 0, 11, 1), PALETTE["y"])
    draw.line((6, 11, 7, 16), "#fff8e8" if fire else "#6677a8")
    return grounded(over(image, fire, 7, 10) if fire else image)


PORTRAIT_SIDE = 42
HEART = ".rr.rr. rwrrrrr rrrrrrR rrrrrRR .rrrRR. ..rRR.. ...R..."
ICONS = {
    "sword": """........ww .......wwg ......wwg. .....wwg.. .y..wwg... .yywwg.... ..yyg.....
        ..Nyy..... .NN.yy.... YN........""",
    "potion": """..nnnn.. ..gNNg.. ..gwgg.. .gwgggg. grwrrrrg grwrrrRg grrrrrRg grrrrRRg .gRRRRg.
        ..gggg..""",
    "key": ".yyy....... yw.yy...... y...yyyyyyy yy.yY..Y.YY .YYY...Y..Y",
    "bell": "..r..r.. ...rr... ..yyyy.. .ywyyyY. .ywyyyY. .yyyyyY. yyyyyYYY ...NN...",
    "bun": "..nnnnnn.. .nYyYYyYn. nYyYYyYYYn nYYYYYYYnn NnnnnnnnnN .NNNNNNNN.",
    "coin": "..yyy.. .ywyyY. ywyYyyY yyyYyyY yyyYyyY .yyyyY. ..YYY..",
    "speech": ".wwwwwww. wwwwwwwww wwiwiwiww wwwwwwwww .wwwwwww. ...ww.... ...w.....",
    "alarm": "rr rr rr rr .. rr",
    "more": "yyyyy .yyy. ..y..",
}


def hearts() -> list[Image.Image]:
    """Empty, half and whole."""
    whole, empty = typed(HEART), typed(HEART, r="#4a4466", R="#3a3452", w="#4a4466")
    return [outlined(each) for each in (empty, over(empty, whole.crop((0, 0, 4, 7))), whole)]


def portrait(picture: Image.Image, zoom: int, top: int) -> Image.Image:
    """The middle of a picture, enlarged and cut to a square."""
    large = ImageOps.scale(picture, zoom, Image.Resampling.NEAREST)
    left = (large.width - PORTRAIT_SIDE) // 2
    return large.crop((left, top, left + PORTRAIT_SIDE, top + PORTRAIT_SIDE))


def portraits() -> Iterator[Tag]:
    speakers = [name for name in PEOPLE if name not in ("hero", "skeleton")]
    faces = {name: portrait(person(name, "down", FRONT_LEGS[0]), 3, -3) for name in speakers}
    faces["cat"] = portrait(next(cat_tags()).frames[0], 3, -6)
    faces["king"] = portrait(king(0), 1, -3)
    faces["ember"] = portrait(outlined(flame(1)), 3, 0)
    for name in ("key", "coin", "potion"):
        icon = outlined(typed(ICONS[name]))
        faces[name] = portrait(icon, 3, (3 * icon.height - PORTRAIT_SIDE) // 2)
    for name, face in faces.items():
        yield Tag(f"{name} portrait", [face], standing=False)


def all_tags() -> Iterator[Tag]:
    for name in PEOPLE:
        yield from person_tags(name)
    yield from cat_tags()
    yield from portraits()
    flames = [flame(sway) for sway in (0, 1, 0, -1)]
    orb = ".vvvv. vvwwvv vwwwwv vwwwwv vvwwvv .vvvv."
    yield Tag("slime", [slime(squash) for squash in (0, 1, 2, 0, -1)])
    yield Tag("king", [king(squash) for squash in (0, 1, 0, -1)], 170)
    yield Tag("king crouch", [king(3), king(4)], 60)
    yield Tag("bat", bat(), 120)
    yield Tag("orb", [outlined(typed(orb, v=color)) for color in ("#c96bff", "#ff6bd0")], 80, False)
    yield Tag("slash", [slash(age) for age in range(4)], 45, standing=False)
    yield Tag("coin", [coin(width) for width in (7, 5, 2, 5)], 110)
    yield Tag("heart", [grounded(typed(HEART), height) for height in (1, 2)], 300)
    yield Tag("ember", [grounded(each, 4) for each in flames], 100)
    yield Tag("lantern", [lantern(None)])
    yield Tag("lantern lit", [lantern(each) for each in flames], 100)
    yield Tag("health", hearts(), standing=False)
    yield Tag("ember icon", [outlined(flames[1])], standing=False)
    for name, letters in ICONS.items():
        yield Tag(f"{name} icon", [outlined(typed(letters))], standing=False)


def make_sheet() -> None:
    """In the form that Aseprite exports, with a pivot for each frame."""
    page, _ = blank(256, 512)
    frames: list[dict[str, object]] = []
    tags = []
    x = y = bottom = 0
    for tag in all_tags():
        tags.append(
            {"name": tag.name, "from": len(frames), "to": len(frames) + len(tag.frames) - 1}
        )
        for number, picture in enumerate(tag.frames):
            width, height = picture.size
            if x + width > page.width:
                x, y = 0, bottom
            page.paste(picture, (x, y))
            feet = height - max(4, width // 4)
            frames.append(
                {
                    "filename": f"{tag.name} {number}",
                    "frame": {"x": x, "y": y, "w": width, "h": height},
                    "pivot": {"x": 0.5, "y": round(feet / height, 3) if tag.standing else 0.5},
                    "duration": tag.milliseconds,
                }
            )
            x, bottom = x + width, max(bottom, y + height)
    page.crop((0, 0, page.width, bottom)).save(ASSETS / "sprites.png", optimize=True)
    frame_lines, tag_lines = (",\n".join(map(json.dumps, items)) for items in (frames, tags))
    (ASSETS / "sprites.json").write_text(
        f'{{"frames": [\n{frame_lines}\n],\n'
        f'"meta": {{"image": "sprites.png", "frameTags": [\n{tag_lines}\n]}}}}\n'
    )


def make_interface() -> None:
    frame, draw = blank(18, 18)
    draw.rounded_rectangle((0, 0, 17, 17), 3, INK)
    draw.rounded_rectangle((1, 1, 16, 16), 2, "#2b2547", "#e0b56a")
    draw.rectangle((2, 2, 15, 15), None, "#5c4650")
    for corner in ((2, 2), (15, 2), (2, 15), (15, 15)):
        draw.point(corner, "#e0b56a")
    frame.save(ASSETS / "frame.png", optimize=True)

    falloff = ImageOps.invert(Image.radial_gradient("L")).resize((64, 64))
    glow, _ = blank(64, 64, "white")
    glow.putalpha(falloff.point(lambda level: 255 * (max(level - 76, 0) / 179) ** 1.3))
    glow.save(ASSETS / "glow.png", optimize=True)
