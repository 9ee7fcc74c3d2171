"""Rust's identifiers, comments and lists."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping

from generator import model, spelling
from generator.model import Value

_KEYWORDS = re.compile(
    "abstract|as|async|await|become|box|break|const|continue|do|dyn|else|enum|extern|false|final|"
    "fn|for|gen|if|impl|in|let|loop|macro|match|mod|move|mut|override|priv|pub|ref|return|static|"
    "struct|trait|true|try|type|typeof|unsafe|unsized|use|virtual|where|while|yield"
)
_POINTER_TO_HEADER = re.compile(r" See \w+\.hpp\.")
# Outside code, rustdoc would take these for links and HTML.
_CODE_OR_MARKUP = re.compile(r"(\[`[^`]*`\]|`[^`]*`)|[\[\]<]")

SCALARS = {kind: "usize" if kind == "size" else kind for kind in model.SCALARS}


def identifier(name: str) -> str:
    return f"r#{name}" if _KEYWORDS.fullmatch(name) else name


def doc(text: str, depth: int = 0) -> list[str]:
    text = _POINTER_TO_HEADER.sub("", text)
    text = _CODE_OR_MARKUP.sub(lambda match: match[1] or f"\\{match[0]}", text)
    return spelling.line_comment(text, "///", depth)


def scalar(kind: str, value: Value) -> str:
    if kind in model.FLOATS:
        assert isinstance(value, int | float)
        return repr(float(value))
    return json.dumps(value)


def listed(head: str, items: Iterable[str], tail: str, depth: int = 1) -> list[str]:
    """On one line if that fits when it is indented `depth` times, and otherwise a line each."""
    items = list(items)
    line = head + ", ".join(items) + tail
    if len(line) + 4 * depth <= spelling.WIDTH:
        return [line]
    return [head.rstrip(), *(f"    {item}," for item in items), tail.lstrip()]


def literal(name: str, fields: Mapping[str, str]) -> Iterator[str]:
    """A struct's value, with a line for each field."""
    lines = (f"{identifier(field)}: {value}," for field, value in fields.items())
    return spelling.braced(name, lines)


def short_literal(name: str, fields: Mapping[str, str]) -> str:
    items = ", ".join(f"{identifier(field)}: {value}" for field, value in fields.items())
    return f"{name} {{ {items} }}"


def default_impl(name: str, fields: Mapping[str, str]) -> Iterator[str]:
    function = spelling.braced("fn default() -> Self", literal("Self", fields))
    return spelling.braced(f"impl Default for {name}", ["#[inline]", *function])


def modules(topics: Mapping[str, list[list[str]]], prelude: str) -> dict[str, str]:
    """A file for each topic's blocks, and the mod.rs that exports what is in them."""
    names = [identifier(topic) for topic in sorted(topics)]
    index = spelling.source_file(
        (f"mod {name};" for name in names), (f"pub use self::{name}::*;" for name in names)
    )
    return {"mod.rs": index} | {
        f"{topic}.rs": spelling.source_file([prelude], *blocks) for topic, blocks in topics.items()
    }
