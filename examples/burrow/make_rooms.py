"""Writes the scene files in assets/rooms, which hold what the game's workshop would write."""

import json
from pathlib import Path

ROOMS = Path(__file__).parent / "assets" / "rooms"
KINDS = {"#": "earth", "o": "stone", "k": "kit", "S": "adder"}
# The inside of each room. Its doors are at the two ends of the middle row.
PLANS = {
    "The porch": """
        ###..k..###
        ###.....###
        ..####o##..
        ...........
        ..#.....#..
        ###.....###
        ####...####""",
    "Round the root": """
        ##.......##
        ##.##.##.##
        ...##.##...
        .......S...
        ...#####...
        #..#k......
        ##.########""",
    "The larder": """
        #....#..k.#
        #.o..#....#
        ..#.....S..
        ..#..o.....
        ..#....##..
        .....#.....
        ##...######""",
    "The twins": """
        ##...k...##
        #..#.S.#..#
        ...#...#...
        .o.........
        ...##.##.S.
        #.........#
        ###.....###""",
}


def scene(name: str, plan: str) -> str:
    pieces = [
        json.dumps({"components": {"Piece": {"kind": KINDS[sign], "x": x, "y": y}}})
        for y, row in enumerate(plan.split(), 1)
        for x, sign in enumerate(row, 1)
        if sign in KINDS
    ]
    room = json.dumps({"Room": {"name": name}})
    children = ",\n  ".join(pieces)
    entity = f'{{"components": {room}, "children": [\n  {children}\n]}}'
    return f'{{"version": 1, "entities": [{entity}]}}\n'


if __name__ == "__main__":
    for number, (name, plan) in enumerate(PLANS.items(), 1):
        (ROOMS / f"{number:02}.scene.json").write_text(scene(name, plan))
