"""Doc comments, as sentences that start with the name of what they describe."""

import re

from generator import spelling
from generator.go.syntax import exported, unexported
from generator.model import Api, Function

_HEADER_HINT = re.compile(r" See \w+\.hpp\.")
_TYPE_NAME = re.compile(r"\b[A-Z]\w+")
_QUESTIONS = ("What", "How", "Where", "Which", "Who", "When", "Whether")
# After a first word that ends in "s", these show that it is a noun.
_AFTER_A_NOUN = ("of", "by", "that", "which", "are", "per", "from")
# A getter's comment starts with a noun, however it looks, unless with one of these.
_VERBS = ("Counts", "Finds", "Reads", "Says")
# These start a sentence that the name cannot be the subject of.
_OPENINGS = ("These", "For")


def _lowered(doc: str) -> str:
    return doc[0].lower() + doc[1:] if re.match(r"[A-Z](?![A-Z0-9]|[a-z]+[A-Z])", doc) else doc


def _starts_with_plural(doc: str) -> bool:
    first = doc.split()[0]
    return first.rstrip(",.").endswith("s") and first not in ("As", "Its", "This")


def _starts_with_verb(doc: str) -> bool:
    second = [*doc.split(), ""][1]
    return doc.startswith((*_VERBS, "May ")) or (
        _starts_with_plural(doc) and second not in _AFTER_A_NOUN
    )


class Comments:
    def __init__(self, api: Api) -> None:
        members = [field["name"] for struct in api["structs"] for field in struct["fields"]]
        members += (each["name"] for each in (*api["functions"], *api["constants"]))
        self._members = {*members, *(each["namespace"] for each in api["functions"])}
        types = (*api["enums"], *api["structs"], *api["classes"], *api["callbacks"])
        self._types = {each["name"]: exported(each["name"]) for each in types}

    def respelled(self, doc: str, parameters: tuple[str, ...] = ()) -> str:
        def member(name: str) -> str:
            if name in parameters:
                return unexported(name)
            return exported(name) if name in self._members else name

        doc = spelling.respelled(_HEADER_HINT.sub("", doc), member, "{}")
        return _TYPE_NAME.sub(lambda name: self._types.get(name[0], name[0]), doc)

    def of_type(self, name: str, doc: str, parameters: tuple[str, ...] = ()) -> str:
        """Also of a constant."""
        first = doc.split()[0]
        if first in (*_OPENINGS, "Each"):
            link = ": "
        elif first in _QUESTIONS:
            link = " says "
        elif _starts_with_verb(doc) and not first.endswith(","):
            link = " "
        else:
            link = " holds " if _starts_with_plural(doc) else " is "
        return f"{name}{link}{self.respelled(_lowered(doc), parameters)}"

    def of_function(self, name: str, function: Function) -> str:
        doc = function["doc"]
        is_action = doc.startswith(_VERBS) if function.get("getter") else _starts_with_verb(doc)
        if doc.startswith("As "):
            link, doc = " is like ", doc.removeprefix("As ")
        elif doc.startswith("Whether "):
            link = " reports "
        elif doc.split()[0] in _OPENINGS:
            link = ": "
        else:
            link = " " if is_action or function["result"]["kind"] == "void" else " returns "
        parameters = tuple(each["name"] for each in function["parameters"])
        return f"{name}{link}{self.respelled(_lowered(doc), parameters)}"


def comment(text: str, depth: int = 0) -> list[str]:
    return spelling.line_comment(re.sub(r"\s+", " ", text), "//", depth)
