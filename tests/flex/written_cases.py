"""A few small cases for each property. Each is the inside of a root of 300 by 200."""

from random_trees import ALIGNMENTS, SPACINGS

DIRECTIONS = ("row", "column", "row_reverse", "column_reverse")
THREE = "(width=40 height=20) (width=60 height=30) (words=10,20,30)"
FOUR = "(width=120 height=70) (width=110 height=90) (width=130 height=60) (words=10,50,50)"
ROWS = "(words=30,50) (height=40 width=70 shrink=0) (words=30,20 margin=3)"
TEXT = "words=10,50,40,70,30"

CASES = {
    **{f"direction-{way}": f"direction={way} padding=5 {THREE}" for way in DIRECTIONS},
    **{
        f"justify-{spacing}-{way}": f"direction={way} justify={spacing} {THREE}"
        for spacing in SPACINGS
        for way in ("row", "column_reverse")
    },
    **{
        f"justify-{spacing}-overflowing": f"justify={spacing} (width=400 shrink=0) (words=9,20)"
        for spacing in SPACINGS
    },
    **{
        f"align-items-{align}-{way}": f"direction={way} align_items={align} {THREE}"
        for align in ALIGNMENTS
        for way in ("row", "column")
    },
    **{
        f"align-self-{align}": f"align_items=end (align_self={align} {TEXT})"
        for align in ALIGNMENTS
    },
    **{
        f"align-content-{spacing}": f"wrap=wrap align_content={spacing} {FOUR}"
        for spacing in SPACINGS
    },
    **{
        f"{wrap}-{way}": f"direction={way} wrap={wrap} gap=4 {FOUR}"
        for wrap in ("wrap", "wrap_reverse")
        for way in DIRECTIONS
    },
    "wrapping-column-width": f"(direction=column wrap=wrap height=100 column_gap=3 {FOUR})",
    "gaps": f"wrap=wrap gap=2 row_gap=10 column_gap=5% {FOUR}",
    "grow": "(grow=1) (grow=2 width=30) (width=50)",
    "grow-below-one": "(grow=0.25) (grow=0.5)",
    "grow-to-a-maximum": "(grow=1 max_width=40) (grow=1 min_width=150) (grow=1)",
    "shrink": "(width=200) (width=200 shrink=3 padding=20) (width=50 shrink=0)",
    "shrink-to-a-minimum": "(width=300 min_width=200) (width=300)",
    "basis": f"(basis=100 width=10) (basis=25%) (basis=0 grow=1 {TEXT})",
    "automatic-minimum": f"({TEXT}) (width=280 shrink=0)",
    "automatic-minimum-of-a-column": f"direction=column ({TEXT}) (height=195 shrink=0)",
    "automatic-minimum-overridden": f"({TEXT} min_width=0) (width=280 shrink=0)",
    "automatic-minimum-when-clipped": f"({TEXT} overflow=hidden) (width=280 shrink=0)",
    "minimum-beats-maximum": "(min_width=80 max_width=20 min_height=90 max_height=10)",
    "padding": f"padding=1,2,3,4 (padding=5% {TEXT}) (width=4 height=4 padding=10)",
    "margin": "(width=40 margin=1,2,3,4) (width=40 margin=5%) (width=40 margin=-10)",
    "auto-margins": "(width=40 height=40 margin=auto) (width=40 margin=auto,0,0,auto)",
    "percentages": "padding=10 (width=50% height=25% (width=50% height=100%)) (min_width=10%)",
    "percentage-of-auto": f"align_items=start ((height=50% {TEXT}) (height=40))",
    "percentage-of-stretched": "((width=20 height=50%))",
    "ratio-from-width": "align_items=start (width=90 aspect_ratio=1.5)",
    "ratio-from-height": "(height=30 aspect_ratio=2) (aspect_ratio=0.5)",
    "ratio-from-flexing": "direction=column align_items=start (grow=1 aspect_ratio=0.5)",
    "ratio-holds-content": f"align_items=start (width=70 aspect_ratio=7 {TEXT})",
    "display-none": "gap=10 (width=20) (display=none width=50 (width=5)) (width=20)",
    "text-wraps": f"direction=column (width=100 {TEXT}) (max_width=130 align_self=end {TEXT})",
    "scrolling-list": f"(direction=column overflow=scroll height=80 padding=6 gap=2 {ROWS})",
    "scrolling-reversed": f"(direction=column_reverse overflow=scroll height=80 {ROWS})",
    "scrolling-text": f"(overflow=scroll width=60 height=20 padding=3 {TEXT})",
    "scrolling-to-overflow": "(overflow=hidden width=50 (width=20 (width=99 shrink=0)))",
    "insets-in-the-flow": "(width=20 left=5 top=10%) (width=20 right=5 bottom=3) (width=20)",
    "absolute-corner": f"padding=20 (position=absolute right=10 bottom=5% {TEXT})",
    "absolute-stretched": "(position=absolute left=10 right=20 top=30 bottom=40 margin=2)",
    "absolute-centred": "(position=absolute left=0 right=0 width=50 height=9 margin=auto)",
    "absolute-aligned": f"(position=absolute top=10 bottom=20 align_self=end {TEXT})",
    "absolute-at-rest": f"justify=center align_items=end padding=8 (position=absolute {TEXT})",
    "absolute-takes-no-room": f"align_items=start ((position=absolute {TEXT}) (width=5 height=5))",
}
