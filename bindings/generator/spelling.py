"""Names, comments and indentation, for the SDKs' emitters."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator

from generator.model import snake_case

WIDTH = 100
# Go's tools recognise a generated file by exactly these words.
NOTICE = "Code generated from bindings/api.json. DO NOT EDIT."

_DIMENSIONS = re.compile(r"\dd")
_QUOTED_NAME = re.compile(r"`(\w+(?:::\w+)*)`")


def pascal(name: str) -> str:
    """play_at_3d gives PlayAt3D."""
    words = name.split("_")
    return "".join(
        word.upper() if _DIMENSIONS.fullmatch(word) else word[:1].upper() + word[1:]
        for word in words
    )


def camel(name: str) -> str:
    """play_at_3d gives playAt3D, and LeftShift gives leftShift."""
    first, _, rest = snake_case(name).partition("_")
    return first + pascal(rest)


def upper(name: str) -> str:
    """LeftShift gives LEFT_SHIFT."""
    return snake_case(name).upper()


def respelled(doc: str, member: Callable[[str], str], quoted: str = "`{}`") -> str:
    """A comment with each `snake_case` name put through `member`, and dots for C++'s colons."""

    def respell(match: re.Match[str]) -> str:
        parts = (part if part[0].isupper() else member(part) for part in match[1].split("::"))
        return quoted.format(".".join(parts))

    return _QUOTED_NAME.sub(respell, doc)


def line_comment(doc: str, marker: str, depth: int = 0) -> list[str]:
    """Lines that start with `marker`, and fit when they are indented `depth` times."""
    width = WIDTH - 4 * depth - len(marker) - 1
    lines = textwrap.wrap(doc, width, break_long_words=False, break_on_hyphens=False)
    return [f"{marker} {line}" for line in lines]


def block_comment(doc: str, depth: int = 0) -> list[str]:
    """As Javadoc, KDoc and TSDoc write it."""
    # Kotlin's comments nest.
    doc = doc.replace("*/", "* /").replace("/*", "/ *")
    if len(doc) + len("/**  */") + 4 * depth <= WIDTH:
        return [f"/** {doc} */"] if doc else []
    return ["/**", *line_comment(doc, " *", depth), " */"]


def indented(lines: Iterable[str], step: str = "    ") -> Iterator[str]:
    return (step + line if line else line for line in lines)


def braced(head: str, body: Iterable[str], step: str = "    ", tail: str = "}") -> Iterator[str]:
    yield f"{head} {{"
    yield from indented(body, step)
    yield tail


def spaced(blocks: Iterable[Iterable[str]]) -> Iterator[str]:
    """The blocks' lines, with an empty one between each two."""
    filled = filter(None, map(list, blocks))
    yield from next(filled, ())
    for block in filled:
        yield ""
        yield from block


def source_file(*blocks: Iterable[str]) -> str:
    """A generated file, in a language whose comments start with two slashes."""
    return "\n".join(spaced([[f"// {NOTICE}"], *blocks])) + "\n"
