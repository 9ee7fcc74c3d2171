"""Asks Chromium for the boxes of layout cases, all on one local page.

A case is a tree, written as `( field=value ... CHILDREN... )` with the fields of `karat::Layout`.
`words=HEIGHT,WIDTH...` makes a leaf that wraps like text.
"""

import json
import re
import subprocess
from dataclasses import dataclass, field

STYLE = """
div { display: flex; position: relative; box-sizing: border-box; scrollbar-width: none }
section { position: absolute; left: 0; top: 0 }
/* A measurer gives only sizes, so text that overflows its leaf adds nothing to scrolling. */
.words { display: block; font-size: 0; line-height: 0; contain: paint }
i { display: inline-block; vertical-align: top }
"""

SCRIPT = """
const answers = [...document.querySelectorAll("section")].map(section =>
    [...section.querySelectorAll("div")].map(box => {
        if (box.getClientRects().length == 0) return null;
        const own = box.getBoundingClientRect(), parent = box.parentNode.getBoundingClientRect();
        const numbers = [own.x - parent.x, own.y - parent.y, own.width, own.height];
        const scrolls = ["hidden", "scroll"].includes(box.style.overflow);
        return scrolls ? [...numbers, box.scrollWidth, box.scrollHeight] : numbers;
    }));
document.body.textContent = "ANSWERS" + JSON.stringify(answers);
"""

PROPERTIES = {
    "direction": "flex-direction",
    "wrap": "flex-wrap",
    "justify": "justify-content",
    "grow": "flex-grow",
    "shrink": "flex-shrink",
    "basis": "flex-basis",
}
KEYWORDS = {"start": "flex-start", "end": "flex-end", "no_wrap": "nowrap", "flow": "relative"}
UNITLESS = ("grow", "shrink", "aspect_ratio")


@dataclass
class Box:
    fields: dict[str, str] = field(default_factory=dict)
    children: list["Box"] = field(default_factory=list)

    def write(self, answers=None):
        """As text, with the next of `answers` in each box that Chromium shows."""
        parts = [f"{name}={value}" for name, value in self.fields.items()]
        if answers and (numbers := next(answers)):
            parts.append("@" + ",".join(f"{round(number, 2):g}" for number in numbers))
        return " ".join(["(", *parts, *(child.write(answers) for child in self.children), ")"])


def read(text):
    path = [Box()]
    for token in re.findall(r"[()]|[^\s()]+", text):
        if token == "(":
            path[-1].children.append(Box())
            path.append(path[-1].children[-1])
        elif token == ")":
            path.pop()
        elif not token.startswith("@"):
            name, value = token.split("=")
            path[-1].fields[name] = value
    return path[0].children[0]


def _declaration(name, value):
    def word(text):
        if text[-1].isdigit() and name not in UNITLESS:
            return f"{text}px"
        return KEYWORDS.get(text, text.replace("_", "-"))

    return f"{PROPERTIES.get(name, name.replace('_', '-'))}:{' '.join(map(word, value.split(',')))}"


def _html(box):
    # `gap` comes first, since the gap of one axis overrides it.
    fields = dict(sorted(box.fields.items(), key=lambda item: item[0] != "gap"))
    words = fields.pop("words", None)
    style = ";".join(_declaration(name, value) for name, value in fields.items())
    if words is None:
        return f'<div style="{style}">{"".join(map(_html, box.children))}</div>'
    height, *widths = words.split(",")
    blocks = "".join(f'<i style="width:{width}px;height:{height}px"></i>' for width in widths)
    return f'<div class="words" style="{style}">{blocks}</div>'


def with_boxes(cases, folder):
    """A line for each of the named trees, with the boxes that Chromium gives it."""
    sections = "".join(f"<section>{_html(tree)}</section>" for tree in cases.values())
    page = folder / "cases.html"
    page.write_text(
        f"<!doctype html><style>{STYLE}</style><body>{sections}<script>{SCRIPT}</script>",
        encoding="utf-8",
    )
    command = [
        *("chromium", "--headless", "--disable-gpu", f"--user-data-dir={folder / 'profile'}"),
        # The sandbox refuses to run as root. The page is our own, and no host can be reached.
        *(
            "--no-sandbox",
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND",
        ),
        *("--no-proxy-server", "--dump-dom", page.as_uri()),
    ]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=True)
    answers = json.loads(re.search(r"ANSWERS(\[.*\])", done.stdout)[1])
    return [
        f"{name} {tree.write(iter(boxes))}"
        for (name, tree), boxes in zip(cases.items(), answers, strict=True)
    ]
