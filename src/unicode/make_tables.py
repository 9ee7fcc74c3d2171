"""Writes the C++ that defines `break_properties`: make_tables.py UCD_FOLDER OUTPUT.

The table is a trie of three levels, in which equal blocks are stored once.
"""

import sys
import textwrap
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import batched
from pathlib import Path

CODE_POINTS = 0x110000
LEAF_SIZE = 16
BRANCH_SIZE = 32

CONJUNCT_SCRIPTS = ("Bengali", "Devanagari", "Gujarati", "Malayalam", "Oriya", "Telugu")
ZERO_WIDTH_NON_JOINER = 0x200C


def read_ranges(file: Path) -> Iterator[tuple[range, str]]:
    """Reads lines such as "0041..005A ; AL # comment"."""
    for line in file.read_text(encoding="utf-8").splitlines():
        if data := line.partition("#")[0].strip():
            points, value = data.split(";")
            first, _, last = points.partition("..")
            yield range(int(first, 16), int(last or first, 16) + 1), value.strip()


def points_with(file: Path, *values: str) -> set[int]:
    return {point for points, value in read_ranges(file) if value in values for point in points}


def read_property(file: Path, default: str, renamed: dict[str, str]) -> list[str]:
    values = [default] * CODE_POINTS
    for points, value in read_ranges(file):
        values[points.start : points.stop] = [renamed.get(value, value)] * len(points)
    return values


def line_classes(ucd: Path) -> list[str]:
    """Applies rule LB1 of UAX #14."""
    resolved = {"AI": "AL", "CJ": "NS", "SA": "AL", "SG": "AL", "XX": "AL"}
    classes = read_property(ucd / "LineBreak.txt", "AL", resolved)
    marks = points_with(ucd / "extracted/DerivedGeneralCategory.txt", "Mn", "Mc")
    for point in points_with(ucd / "LineBreak.txt", "SA") & marks:
        classes[point] = "CM"
    return classes


def grapheme_classes(ucd: Path, pictographs: set[int]) -> list[str]:
    renamed = {"Regional_Indicator": "RegionalIndicator"}
    classes = read_property(ucd / "auxiliary/GraphemeBreakProperty.txt", "Other", renamed)
    conjunct_scripts = points_with(ucd / "Scripts.txt", *CONJUNCT_SCRIPTS)
    syllabic = ucd / "IndicSyllabicCategory.txt"
    singled_out = {
        "Pictograph": pictographs,
        "Consonant": points_with(syllabic, "Consonant") & conjunct_scripts,
        "Linker": points_with(syllabic, "Virama") & conjunct_scripts,
        "NonJoiner": {ZERO_WIDTH_NON_JOINER},
    }
    for name, points in singled_out.items():
        for point in points:
            classes[point] = name
    return classes


def read_properties(ucd: Path) -> Iterator[tuple[str, str, bool, bool]]:
    """The fields of BreakProperties, for each code point in turn."""
    pictographs = points_with(ucd / "emoji/emoji-data.txt", "Extended_Pictographic")
    categories = read_property(ucd / "extracted/DerivedGeneralCategory.txt", "Cn", {})
    widths = read_property(ucd / "EastAsianWidth.txt", "N", {})
    columns = zip(
        line_classes(ucd), grapheme_classes(ucd, pictographs), widths, categories, strict=True
    )
    for line, grapheme, width, category in columns:
        is_wide_bracket = line in {"OP", "CP"} and width in {"F", "W", "H"}
        yield line, grapheme, is_wide_bracket, grapheme == "Pictograph" and category == "Cn"


def number_distinct[Item: Hashable](items: Iterable[Item]) -> tuple[list[Item], list[int]]:
    """The distinct items, and each item's index among them."""
    numbers: dict[Item, int] = {}
    indices = [numbers.setdefault(item, len(numbers)) for item in items]
    return list(numbers), indices


def cpp_array(name: str, blocks: Iterable[Sequence[int]]) -> str:
    values = [value for block in blocks for value in block]
    bits = 8 if max(values) < 256 else 16
    rows = textwrap.fill(", ".join(map(str, values)), 100)
    return f"constexpr std::uint{bits}_t {name}[] = {{\n{rows}}};"


def cpp_source(ucd: Path) -> str:
    kinds, kind_of_point = number_distinct(read_properties(ucd))
    leaves, leaf_of_block = number_distinct(batched(kind_of_point, LEAF_SIZE))
    branches, root = number_distinct(batched(leaf_of_block, BRANCH_SIZE))
    records = ",\n".join(
        f"{{LineClass::{line}, GraphemeClass::{grapheme}, {wide:d}, {future:d}}}"
        for line, grapheme, wide, future in kinds
    )
    return f"""// Written by make_tables.py from the Unicode Character Database, © Unicode, Inc.
#include "unicode/properties.hpp"

namespace karat {{
namespace {{
constexpr BreakProperties trie_kinds[] = {{\n{records}}};
{cpp_array("trie_leaves", leaves)}
{cpp_array("trie_branches", branches)}
{cpp_array("trie_root", [root])}
}}

BreakProperties break_properties(char32_t code_point) {{
    const unsigned block = code_point / {LEAF_SIZE};
    const unsigned branch = trie_root[block / {BRANCH_SIZE}];
    const unsigned leaf = trie_branches[branch * {BRANCH_SIZE} + block % {BRANCH_SIZE}];
    return trie_kinds[trie_leaves[leaf * {LEAF_SIZE} + code_point % {LEAF_SIZE}]];
}}
}}
"""


if __name__ == "__main__":
    folder, output = map(Path, sys.argv[1:])
    output.write_text(cpp_source(folder), encoding="utf-8")
