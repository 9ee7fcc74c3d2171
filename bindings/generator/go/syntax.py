"""Go's names, and gofmt's layout."""

import re
from collections.abc import Iterable, Iterator, Sequence

from generator import spelling
from generator.model import snake_case

_INITIALISMS = {
    word.capitalize(): word
    for word in (
        *("API", "CPU", "DPI", "FPS", "FXAA", "GL", "GLFW", "GLSL", "GPU", "HTTP", "ID", "IDs"),
        *("IO", "IP", "ISO", "JSON", "LUT", "MSAA", "PNG", "RGB", "SDL", "SPIRV", "TCP", "UDP"),
        *("UI", "URL", "UV", "UVs", "WGPU", "WGSL"),
    )
}
_WORD = re.compile(r"[A-Z][a-z]+")
_SHORT_FORMS = {"type": "typ", "map": "m", "string": "str", "func": "fn"}
# Keywords, and what the generated bodies need to see.
_TAKEN = {
    *("break", "case", "chan", "const", "continue", "default", "defer", "else", "fallthrough"),
    *("for", "go", "goto", "if", "import", "interface", "package", "range", "return", "select"),
    *("struct", "switch", "var", "bool", "byte", "int", "new", "nil", "true", "false"),
    *("engine", "native", "packed", "result", "unsafe"),
}


def exported(name: str) -> str:
    """to_json gives ToJSON, and UiEvent gives UIEvent."""
    return _WORD.sub(lambda word: _INITIALISMS.get(word[0], word[0]), spelling.pascal(name))


def unexported(name: str) -> str:
    """class_id gives classID."""
    first, _, rest = snake_case(name).partition("_")
    spelled = first + exported(rest)
    return _SHORT_FORMS.get(spelled) or (f"{spelled}Value" if spelled in _TAKEN else spelled)


def enum_value(enum: str, value: str) -> str:
    # An ErrorCode is itself an error, for errors.Is.
    return ("Err" if enum == "ErrorCode" else exported(enum)) + exported(value)


def block(head: str, body: Iterable[str], tail: str = "}") -> Iterator[str]:
    yield head
    yield from spelling.indented(body, "\t")
    yield tail


def braced(head: str, body: Iterable[str], tail: str = "}") -> Iterator[str]:
    return spelling.braced(head, body, "\t", tail)


def aligned(fields: Sequence[tuple[str, str]]) -> list[str]:
    """The lines of a struct whose fields have no comments between them."""
    width = max((len(name) for name, _ in fields), default=0)
    return [f"{name:{width}} {type_}" for name, type_ in fields]
