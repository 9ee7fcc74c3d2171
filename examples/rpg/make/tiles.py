"""Paints tiles. `edges` has those of "nesw" on which a tile borders something else."""

from random import Random

from PIL import Image

from .pixels import INK, PALETTE, SHADOW, blank, grounded, outlined, over, typed, within

SIDE = 16
GRASS, GRASS_DARK, GRASS_LIGHT = "#62b055", "#4c9850", "#84c765"
LEAVES = ("#23604a", "#35854a", "#5aad52", "#9ad46a")
# The top, the mortar, the stone and its lit edge.
CRYPT_WALL = ("#191527", "#2e2a47", "#565178", "#77739c")
CLIFF = ("#4c9850", "#4a3f52", "#82727a", "#a89890")


def speckled(base: str, specks: list[str], seed: int) -> Image.Image:
    chance = Random(seed)
    image, draw = blank(SIDE, SIDE, base)
    for color in specks:
        x, y = chance.randrange(1, 14), chance.randrange(1, 15)
        draw.line((x, y, x + chance.randrange(2), y), color)
    return image


def grass(variant: int) -> Image.Image:
    image = speckled(GRASS, [GRASS_DARK, GRASS_LIGHT] * 2, variant)
    tuft = typed("d...d .d.d. .d.d.", d=GRASS_DARK)
    return over(image, tuft, 2 + 3 * variant, 11 - 4 * variant) if variant < 3 else image


def flowers(variant: int) -> Image.Image:
    petal = ("#fff8e8", "#ff9cb8", "#9cc8ff")[variant % 3]
    bloom = typed(".p. pyp .p. .d.", p=petal, d=GRASS_DARK)
    return over(over(over(grass(4), bloom, 2, 2), bloom, 10, 5), bloom, 4, 10)


def bordered(inside: Image.Image, edges: str, outside: Image.Image, rim: str) -> Image.Image:
    """A patch with round corners, which runs on past the sides that are not edges."""
    north, east, south, west = (1 if side in edges else -8 for side in "nesw")
    box = (west, north, SIDE - 1 - east, SIDE - 1 - south)
    patch, draw = blank(SIDE, SIDE)
    draw.rounded_rectangle(box, 4, "white")
    line, draw = blank(SIDE, SIDE)
    draw.rounded_rectangle(box, 4, None, rim)
    return over(over(outside, within(patch, inside)), line)


def road(edges: str, variant: int) -> Image.Image:
    earth = speckled("#d4b07a", ["#b8905f", "#e8cc98"] * 3, variant)
    return bordered(earth, edges, grass(5), "#a89a5c")


def cobbles(edges: str) -> Image.Image:
    image, draw = blank(SIDE, SIDE, "#8f8794")
    chance = Random(3)
    for row in range(4):
        for x in range(-4 * (row % 2), SIDE, 8):
            color = chance.choice(["#b8b0b3", "#aaa3ab"]) if 0 <= x < 12 else "#b0a9af"
            draw.rounded_rectangle((x, row * 4, x + 6, row * 4 + 2), 1, color)
    return bordered(image, edges, grass(5), "#77708a")


def water(edges: str, phase: int, outdoors: bool) -> Image.Image:
    deep, ripple, bank = (
        ("#4590d4", "#8fd0f5", "#7a5c42") if outdoors else ("#23477f", "#4585bf", "#2e2a47")
    )
    image, draw = blank(SIDE, SIDE, deep)
    for x, y, shift in ((2, 6, phase), (9, 12, (phase + 2) % 4)):
        draw.line((x + shift // 2, y, x + (2, 4, 4, 2)[shift], y), ripple)
    if "n" in edges:
        draw.rectangle((0, 0, SIDE, 4), bank)
    return bordered(image, edges, grass(5) if outdoors else floor(0), bank)


def bridge(edges: str) -> Image.Image:
    image, draw = blank(SIDE, SIDE, PALETTE["n"])
    for y in range(0, SIDE, 4):
        draw.line((0, y, SIDE, y), "#cf9a5f")
        draw.line((0, y + 3, SIDE, y + 3), PALETTE["N"])
    for side, x in (("w", 0), ("e", 14)):
        if side in edges:
            draw.rectangle((x, 0, x + 1, SIDE), PALETTE["N"])
    return image


def sunken(tile: Image.Image) -> Image.Image:
    return Image.blend(tile, water("", 0, outdoors=False), 0.85)


def floor(variant: int) -> Image.Image:
    image = speckled("#6b6885", ["#615e7a", "#77748f"] * 2, variant)
    joints, draw = blank(SIDE, SIDE)
    draw.line((0, 15, 15, 15, 15, 0), "#55526e")
    draw.line((0, 14, 0, 0, 14, 0), "#75728f")
    if variant == 1:
        draw.line((4, 0, 6, 4, 5, 6, 8, 9), "#55526e")
    if variant == 2:
        draw.point(
            [(11, 14), (12, 14), (13, 14), (14, 14), (13, 13), (14, 12), (14, 13)], "#56806b"
        )
    return over(image, joints)


def wall_face(colors: tuple[str, str, str, str]) -> Image.Image:
    _, mortar, stone, light = colors
    image, draw = blank(SIDE, SIDE, mortar)
    for row in range(3):
        for x in range(-4 * (row % 2), SIDE, 8):
            draw.rectangle((x, row * 5, x + 6, row * 5 + 3), stone)
            draw.line((x, row * 5, x + 6, row * 5), light)
    return image


def wall_top(edges: str) -> Image.Image:
    top, mortar, stone, _ = CRYPT_WALL
    image, draw = blank(SIDE, SIDE, top)
    strips = {"n": (0, 0, 15, 2), "e": (13, 0, 15, 15), "s": (0, 13, 15, 15), "w": (0, 0, 2, 15)}
    for side in edges:
        draw.rectangle(strips[side], stone, mortar)
    return image


def cracked(wall: Image.Image) -> Image.Image:
    lines, draw = blank(SIDE, SIDE)
    draw.line((8, 0, 6, 4, 9, 7, 6, 11, 8, 15), INK, 2)
    draw.line((2, 5, 6, 4, 9, 7, 13, 5), INK)
    draw.line((3, 13, 6, 11, 12, 12), INK)
    return over(wall, lines)


def archway() -> Image.Image:
    arch, draw = blank(SIDE, SIDE)
    draw.rounded_rectangle((0, 0, 15, 24), 7, "#120e1c", PALETTE["g"])
    return over(wall_face(CLIFF), arch)


def stairs() -> Image.Image:
    image, draw = blank(SIDE, SIDE, "#55526e")
    for step, color in enumerate(("#77748f", "#918ea8", "#b0aec2", "#d4d2de")):
        draw.rectangle((0, step * 4, SIDE, step * 4 + 2), color)
    return image


def door(is_right: bool) -> Image.Image:
    image, draw = blank(2 * SIDE, SIDE, INK)
    for x in range(1, 31, 5):
        draw.rectangle((x, 1, x + 3, 14), "#8a5a3a")
    for y in (3, 11):
        draw.rectangle((1, y, 30, y + 1), PALETTE["G"])
    image = over(image, outlined(typed("yyyyyy yyiiyy yyiiyy yyyiyy YYYYYY")), 12, 4)
    return image.crop((SIDE * is_right, 0, SIDE * is_right + SIDE, SIDE))


def prop(picture: Image.Image) -> Image.Image:
    """Stands a small picture at the foot of a tile."""
    figure = grounded(picture)
    return over(blank(SIDE, SIDE)[0], figure, (SIDE - figure.width) // 2, SIDE - figure.height)


def foliage(width: int, height: int, seed: int) -> Image.Image:
    chance = Random(seed)
    shape, draw = blank(width, height)
    draw.ellipse((width * 0.12, 0, width * 0.88 - 1, height * 0.7), LEAVES[0])
    draw.ellipse((0, height * 0.22, width - 1, height - 1), LEAVES[0])
    paint, draw = blank(width, height)
    draw.ellipse((-1, -2, width * 0.92, height * 0.78), LEAVES[1])
    draw.ellipse((width * 0.12, 0, width * 0.7, height * 0.48), LEAVES[2])
    for _ in range(width * height // 28):
        x, y = chance.randrange(width), chance.randrange(height)
        shade = LEAVES[max(1, 3 - int(2.6 * y / height + x / width))]
        draw.line((x, y + 1, x + 1, y, x + 2, y + 1), shade)
    return within(shape, paint)


def canopies() -> Image.Image:
    """Two tiles of twice the size, which overhang the trunks."""
    fir, draw = blank(24, 29)
    for tier in (2, 1, 0):
        top, reach = tier * 7, 6 + tier * 3
        draw.polygon(
            [(12, top), (12 - reach, top + 12), (12, top + 14), (11 + reach, top + 12)], LEAVES[0]
        )
        draw.polygon([(11, top), (13 - reach, top + 10), (13, top + 11)], LEAVES[1])
    return over(over(blank(64, 32)[0], outlined(foliage(28, 25, 1)), 1, 5), outlined(fir), 35, 1)


def trunk() -> Image.Image:
    image, draw = blank(SIDE, SIDE)
    draw.ellipse((0, 7, 15, 15), SHADOW)
    return over(image, outlined(typed(".nnNN. " * 9 + "nnNnNN n.NN.N")), 4, 1)


def torch(phase: int) -> Image.Image:
    tips = ("..o.. .oo.. .oyo.", "...o. ..oo. .oyo.", "..... ..o.. .oyoo")
    fire = typed(f"{tips[phase]} oywyo .oyo. GGGGG .GGG. ..N.. ..N..")
    return over(blank(SIDE, SIDE)[0], outlined(fire), 4, 2)


def house(roof: tuple[str, str], emblem: Image.Image | None) -> Image.Image:
    """Five tiles by four."""
    image, draw = blank(78, 62)
    draw.rectangle((3, 32, 74, 61), "#f0dfb8")
    draw.rectangle((3, 57, 74, 61), PALETTE["G"])
    for x in (3, 27, 49, 73):
        draw.rectangle((x, 32, x + 1, 56), PALETTE["N"])
    draw.rectangle((3, 35, 74, 38), "#b89f80")
    for x in (10, 56):
        draw.rectangle((x, 42, x + 11, 52), "#ffe08a", PALETTE["N"])
        draw.line((x + 6, 42, x + 6, 52), PALETTE["N"])
        draw.line((x, 47, x + 11, 47), PALETTE["N"])
    draw.rounded_rectangle((32, 42, 45, 70), 5, "#8a5a3a", INK)
    draw.line((39, 43, 39, 61), PALETTE["N"])
    draw.point((42, 53), PALETTE["y"])

    slope, draw = blank(78, 62)
    draw.polygon([(6, 4), (71, 4), (77, 35), (0, 35)], roof[1])
    shingles, draw = blank(78, 62)
    for row in range(6):
        for x in range(-3 * (row % 2), 78, 6):
            draw.rounded_rectangle((x, 4 + row * 5, x + 4, 7 + row * 5), 1, roof[0])
    chimney = typed("gggggggg giiiiiig gggggggg " + ".GGGGGG. " * 7)
    image = over(over(image, within(slope, shingles)), chimney, 56, 0)
    if emblem:
        plaque, draw = blank(16, 16)
        draw.ellipse((0, 0, 15, 15), "#5c4650", "#e0b56a")
        image = over(image, over(plaque, emblem, 8 - emblem.width // 2, 3), 31, 23)
    return outlined(image)


CHEST_BASE = "YnnnnyynnnnY YnnnnYYnnnnY YNNNNNNNNNNY YYYYYYYYYYYY"
LEVER = "rr........ rrg....... ..gg...... ...gg..... ....gg.... ..GGiiGG.. .GGGGGGGG. .GGGGGGGG."
PROPS = {
    "chest": f".YnnnnnnnnY. YnnnnnnnnnnY YnnnnnnnnnnY YNNNNNNNNNNY YYYYYyyYYYYY {CHEST_BASE}",
    "open chest": f""".YYYYYYYYYY. YNNNNNNNNNNY YNNNNNNNNNNY YiiiiiiiiiiY YiiiiiiiiiiY YiiiiiiiiiiY
        YYYYYyyYYYYY {CHEST_BASE}""",
    "lever": LEVER,
    "pulled lever": " ".join(row[::-1] for row in LEVER.split()),
    "sign": """nnnnnnnnnnnn nNNnNNNnNNnn nnnnnnnnnnnn nNNNnNNnNnnn nnnnnnnnnnnn NNNNNNNNNNNN
        .....NN..... .....NN..... .....NN.....""",
    "grave": """..gggg.. .gggggG. gggGgggG ggGGGggG gggGgggG gggGgggG gggggggG gggggggG GGGGGGGG""",
    "pot": """..nnnnnn.. ..niiiin.. ..nnnnnn.. ...NNNN... .nnnnnnnN. nnwnnnnnNN nyYyYyYyYN
        nnnnnnnnNN .nnnnnnNN. ..NNNNNN..""",
    "pillar": "gggggggggggg gggggggggggg GGGGGGGGGGGG" + " .gwgGgGgGGG." * 8 + " gggggggggggG" * 2,
    "fence": """..nn......nn.. ..nN......nN.. nnnnnnnnnnnnnn NNNNNNNNNNNNNN ..nN......nN..
        nnnnnnnnnnnnnn NNNNNNNNNNNNNN ..nN......nN..""",
    "anvil": """gggggggggggg .GGggggggggG ....GGGGGG.. .....GGGG... ...GGGGGGGG. ..nnnnnnnnnN
        ..nnnnnnnNNN""",
}
LITTER = {
    "stump": "..d...d. d..NN... ..NnnN.d ...NN... .d....d.",
    "shards": "nn.....n .N..nn.. ....NN.. .n.....N ....n...",
    "bones": "g.g..... .g...gg. ..g..gig ...g.gg. ..g.g...",
}


def litter(name: str) -> Image.Image:
    return over(blank(SIDE, SIDE)[0], typed(LITTER[name], d=LEAVES[1]), 4, 7)
