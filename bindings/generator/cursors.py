"""Small questions about libclang's cursors."""

import re
from pathlib import Path

from clang.cindex import Cursor, CursorKind


class UnbindableError(Exception):
    """A public declaration that other languages cannot be given."""


def is_marked(cursor: Cursor, marker: str) -> bool:
    return any(
        child.kind == CursorKind.ANNOTATE_ATTR and child.spelling == f"karat::{marker}"
        for child in cursor.get_children()
    )


def doc_of(cursor: Cursor) -> str:
    lines = (cursor.raw_comment or "").splitlines()
    return " ".join(re.sub(r"^\s*///<?", "", line).strip() for line in lines)


def required_doc(cursor: Cursor) -> str:
    if doc := doc_of(cursor):
        return doc
    raise UnbindableError(f"{cursor.spelling} has no /// comment")


def file_of(cursor: Cursor) -> Path:
    return Path(cursor.location.file.name)


def place_of(cursor: Cursor) -> str:
    return f"{file_of(cursor)}:{cursor.location.line}"
