"""Paints the pictures in assets/, and describes the fox's sheet as Aseprite would."""

import json
import math
import random
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).parent / "assets"
WIDTH, HEIGHT, GROUND = 320, 180, 148
CELL = 40
INK, FUR, SHADE, CREAM, SOCK = "#33203a", "#f07f2e", "#c9542a", "#fff1d6", "#57304a"


@dataclass
class Pose:
    """Angles are in radians. A leg's is from straight down, and the tail's from straight back."""

    front_legs: float = 0
    back_legs: float = 0
    tail: float = 0.5
    lift: int = 0
    nod: int = 0
    blink: bool = False


def outlined(image: Image.Image) -> Image.Image:
    result = Image.new("RGBA", image.size)
    for shift in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        result.paste(INK, shift, image.getchannel("A"))
    result.alpha_composite(image)
    return result


def fox(pose: Pose) -> Image.Image:
    image = Image.new("RGBA", (CELL, CELL))
    draw = ImageDraw.Draw(image)
    y = 29 - pose.lift

    def leg(x: int, angle: float, color: str) -> None:
        knee, paw = ((x + math.sin(angle) * k, y + 2 + math.cos(angle) * k) for k in (4, 7))
        draw.line([(x, y), knee], color, 2)
        draw.line([knee, paw], SOCK, 2)

    for reach, radius, color in ((2, 2, FUR), (5, 3, FUR), (10, 2, CREAM), (7, 3, FUR)):
        center = (
            round(14 - math.cos(pose.tail) * reach),
            round(y - 1 - math.sin(pose.tail) * reach),
        )
        draw.circle(center, radius, color)
    leg(17, pose.back_legs * 0.4, SHADE)
    leg(25, pose.front_legs * 0.4, SHADE)
    draw.ellipse((12, y - 4, 27, y + 4), FUR)
    draw.ellipse((18, y + 1, 26, y + 4), CREAM)
    leg(14, pose.back_legs, FUR)
    leg(23, pose.front_legs, FUR)

    top = y - 11 + pose.nod
    for x, color in ((29, SHADE), (24, FUR)):
        draw.polygon([(x - 1, top + 2), (x, top - 4), (x + 3, top + 1)], color)
        draw.line([(x, top - 4), (x, top - 3)], SOCK)
    draw.ellipse((22, top, 32, top + 9), FUR)
    draw.polygon([(24, top + 7), (35, top + 6), (33, top + 8), (26, top + 10)], CREAM)
    draw.line([(31, top + 5), (35, top + 5)], FUR)
    draw.point((36, top + 5), INK)
    draw.line([(28, top + 4), (29, top + 4)] if pose.blink else [(29, top + 3), (29, top + 4)], INK)
    return outlined(image)


def curled(quarter: int) -> Image.Image:
    image = Image.new("RGBA", (19, 19))
    draw = ImageDraw.Draw(image)
    draw.circle((9, 9), 8, FUR)
    draw.arc((1, 1, 17, 17), 0, 80, CREAM, 4)
    draw.arc((5, 5, 13, 13), 0, 230, SHADE, 1)
    draw.polygon([(9, 4), (13, 1), (14, 5)], SOCK)
    cell = Image.new("RGBA", (CELL, CELL))
    cell.paste(image.rotate(-90 * quarter), (11, 19))
    return outlined(cell)


def stride(step: int) -> Pose:
    phase = step * math.tau / 6
    swing = math.sin(phase)
    return Pose(
        swing, -math.sin(phase + 0.5), 0.25 - 0.25 * math.cos(phase), max(round(2 * swing), 0)
    )


def write_fox() -> None:
    """Each tag has its direction, and its frames with their milliseconds."""
    idle = [
        (Pose(tail=0.5), 360),
        (Pose(tail=0.7), 140),
        (Pose(tail=0.9, nod=1), 140),
        (Pose(tail=1.1, nod=1, blink=True), 200),
    ]
    tags = {
        "idle": ("pingpong", [(fox(pose), time) for pose, time in idle]),
        "run": ("forward", [(fox(stride(step)), 70) for step in range(6)]),
        "rise": ("forward", [(fox(Pose(1.3, -1, -0.4, 1, -1)), 100)]),
        "fall": ("forward", [(fox(Pose(0.5, -0.6, tail, 1, 1)), 80) for tail in (0.9, 1.1)]),
        "roll": ("forward", [(curled(quarter), 50) for quarter in range(4)]),
    }
    sheet = Image.new("RGBA", (CELL * sum(len(cells) for _, cells in tags.values()), CELL))
    frames: list[object] = []
    spans = []
    for name, (direction, cells) in tags.items():
        spans.append(
            {
                "name": name,
                "from": len(frames),
                "to": len(frames) + len(cells) - 1,
                "direction": direction,
            }
        )
        for image, duration in cells:
            box = {"x": CELL * len(frames), "y": 0, "w": CELL, "h": CELL}
            sheet.paste(image, (box["x"], 0))
            frames.append({"filename": f"fox {len(frames)}", "frame": box, "duration": duration})
    sheet.save(ASSETS / "fox.png", optimize=True)
    description = {"frames": frames, "meta": {"image": "fox.png", "frameTags": spans}}
    (ASSETS / "fox.json").write_text(json.dumps(description, indent=1) + "\n", encoding="utf-8")


def berry() -> Image.Image:
    image = Image.new("RGBA", (12, 14))
    draw = ImageDraw.Draw(image)
    draw.ellipse((1, 3, 10, 12), "#e8345a")
    draw.rectangle((3, 6, 4, 7), "#ffc2c2")
    draw.polygon([(3, 2), (6, 4), (9, 1), (6, 2)], "#6cc24a")
    return outlined(image)


def forest() -> Image.Image:
    dice = random.Random(4)
    image = Image.new("RGBA", (WIDTH, HEIGHT))
    draw = ImageDraw.Draw(image)
    for band, color in enumerate(
        ["#5a5aa8", "#7a68b4", "#a678b8", "#d68fb0", "#f5ad9c", "#ffd29c"]
    ):
        draw.rectangle((0, band * 20, WIDTH, HEIGHT), color)
        draw.point([(x, band * 20 - 1 - x % 2) for x in range(WIDTH)], color)
    draw.circle((236, 96), 20, "#fff1d6")
    for base, size, color in ((122, 26, "#b87f9e"), (138, 40, "#7d6494"), (152, 58, "#4a4a78")):
        draw.rectangle((0, base - 6, WIDTH, HEIGHT), color)
        for left in range(0, WIDTH, size * size // 50):
            x, height = left + dice.randrange(size // 2), size * dice.uniform(0.7, 1.2)
            for tier in range(4):
                top, half = base - height * (1 - tier * 0.2), height * (0.1 + tier * 0.05)
                foot = top + height * 0.34
                draw.polygon([(x, top), (x + half, foot), (x - half, foot)], color)
    draw.rectangle((0, GROUND, WIDTH, HEIGHT), "#4b3046")
    for x in range(WIDTH):
        draw.line([(x, GROUND), (x, GROUND + dice.randint(5, 8))], "#3f8a5c")
        draw.line([(x, GROUND - dice.choice([0, 0, 0, 1, 2])), (x, GROUND + 2)], "#74c465")
        draw.point((x, dice.randint(GROUND + 10, HEIGHT + 40)), "#6b4455")
    return image


if __name__ == "__main__":
    write_fox()
    berry().save(ASSETS / "berry.png", optimize=True)
    forest().save(ASSETS / "forest.png", optimize=True)
