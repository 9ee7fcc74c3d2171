"""Seeded trees that mix every property of a layout that CSS has."""

import random

from browser import Box

SPACINGS = ("start", "center", "end", "space_between", "space_around", "space_evenly", "stretch")
ALIGNMENTS = ("start", "center", "end", "stretch")


def _field_makers(rng):
    """For each field, how likely a box is to have it, and what makes its value."""

    def one_of(*values):
        return lambda: str(rng.choice(values))

    def length(low, high, percents=(10, 25, 50, 75, 100), auto=0.0):
        def make():
            if rng.random() < auto:
                return "auto"
            is_percent = rng.random() < 0.25
            return f"{rng.choice(percents)}%" if is_percent else str(rng.randint(low, high))

        return make

    def edges(side):
        return lambda: ",".join(side() for _ in range(rng.choice((1, 2, 4))))

    small = (2, 5, 10)
    return {
        "direction": (0.6, one_of("column", "column", "column", "row_reverse", "column_reverse")),
        "wrap": (0.3, one_of("wrap", "wrap", "wrap_reverse")),
        "justify": (0.3, one_of(*SPACINGS)),
        "align_items": (0.3, one_of(*ALIGNMENTS)),
        "align_content": (0.2, one_of(*SPACINGS)),
        "gap": (0.2, length(0, 12, small)),
        "row_gap": (0.07, length(0, 12, small)),
        "column_gap": (0.07, length(0, 12, small)),
        "width": (0.3, length(0, 200)),
        "height": (0.3, length(0, 150)),
        "min_width": (0.1, length(0, 120)),
        "min_height": (0.1, length(0, 120)),
        "max_width": (0.1, length(10, 200)),
        "max_height": (0.1, length(10, 200)),
        "aspect_ratio": (0.1, one_of(0.5, 1, 1.5, 2)),
        "padding": (0.25, edges(length(0, 12, small))),
        "margin": (0.25, edges(length(-6, 14, small, auto=0.2))),
        "grow": (0.3, one_of(0.25, 1, 1, 2, 3)),
        "shrink": (0.2, one_of(0, 0, 0.5, 2)),
        "basis": (0.2, length(0, 150, (0, 25, 50, 100))),
        "align_self": (0.15, one_of(*ALIGNMENTS)),
        "position": (0.1, one_of("absolute")),
        "overflow": (0.12, one_of("hidden", "scroll")),
        "display": (0.02, one_of("none")),
        **{side: (0.03, length(-10, 40, small)) for side in ("left", "top", "right", "bottom")},
    }


FOR_CHILDREN = ("direction", "wrap", "justify", "align_items", "align_content")
GAPS = ("gap", "row_gap", "column_gap")
INSETS = ("left", "top", "right", "bottom")


def random_tree(seed):
    rng = random.Random(seed)
    makers = _field_makers(rng)
    # Sparse trees are like real ones, and dense ones find the corners.
    density = rng.choice((0.4, 0.7, 1, 1.4))

    def some_of(names, chance=None):
        return {
            name: makers[name][1]()
            for name in names
            if rng.random() < (chance or makers[name][0] * density)
        }

    def box(levels):
        own = some_of(name for name in makers if name not in (*FOR_CHILDREN, *GAPS))
        if "position" in own:
            own |= some_of(INSETS, 0.45)
        if levels > 0 and rng.random() < 0.6:
            return container(own, levels)
        if rng.random() < 0.75:
            widths = [rng.randint(5, 60) for _ in range(rng.randint(1, 6))]
            own["words"] = ",".join(map(str, [rng.randint(8, 20), *widths]))
        return Box(own)

    def container(own, levels):
        children = [box(levels - 1) for _ in range(rng.randint(1, 4))]
        return Box(own | some_of((*FOR_CHILDREN, *GAPS)), children)

    size = {"width": str(rng.randint(100, 500)), "height": str(rng.randint(100, 400))}
    return container(size, rng.randint(1, 4))
