"""What the extension calls, and the values that may stand in for the engine's types."""

import re
import traceback
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np

from karat import _native, _script
from karat._api import Color, ErrorCode, ErrorInfo, Image, rgb
from karat._component import Component
from karat._entity import Entity
from karat._errors import Error
from karat._world import World


def describe_exception(exception: BaseException) -> ErrorInfo:
    """Blames the innermost line of the game's own code, and lists the calls that led there."""
    frames = traceback.extract_tb(exception.__traceback__)
    own = [frame for frame in frames if not _script.is_library(frame.filename)] or frames
    places = [(frame.filename, frame.lineno or 0) for frame in own]
    message = str(exception)
    if isinstance(exception, SyntaxError) and exception.filename:
        places.append((exception.filename, exception.lineno or 0))
        message = exception.msg
    file, line = places[-1] if places else ("", 0)
    calls = (
        f"{Path(each.filename).name}:{each.lineno} in {each.name}: {each.line}" for each in own
    )
    return ErrorInfo(
        ErrorCode.CALLBACK,
        _printable(f"{type(exception).__name__}: {message}".removesuffix(": ")),
        file=_printable(file),
        line=line,
        context=_printable("\n".join(calls)),
    )


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", " ")


def _is_component(value: object) -> bool:
    return issubclass(value if isinstance(value, type) else type(value), Component)


def _color(value: object, _world: object) -> object:
    if isinstance(value, int):
        return rgb(value)
    if not isinstance(value, str):
        return NotImplemented
    if re.fullmatch(r"#[0-9a-fA-F]{3}", value):
        return Color(*(int(digit * 2, 16) for digit in value[1:]))
    if not re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", value):
        raise ValueError(f"{value!r} is not a colour; write '#RRGGBB' or '#RRGGBBAA'")
    return Color(*bytes.fromhex(value[1:]))


def _component_data(value: Any, world: World | None) -> object:
    return world._data(value) if world is not None and _is_component(value) else NotImplemented


def _component_id(value: object, world: World | None) -> object:
    return world.id_of(value) if world is not None and isinstance(value, type) else NotImplemented


def _entity(value: object, world: World | None) -> object:
    return Entity(value, world) if isinstance(value, SupportsIndex) else NotImplemented


def _image(value: object, _world: object) -> object:
    if not isinstance(value, np.ndarray):
        return NotImplemented
    if value.ndim != 3 or value.shape[2] != 4 or value.dtype != np.uint8:
        raise ValueError(
            f"an image is uint8 of shape (height, width, 4), not {value.dtype} of {value.shape}"
        )
    return Image(value.shape[1], value.shape[0], np.ascontiguousarray(value))


def install() -> None:
    _native.bind_hooks(Error, describe_exception)
    _native.bind_adapter("Color", _color)
    _native.bind_adapter("ComponentData", _component_data)
    _native.bind_adapter("ComponentId", _component_id)
    _native.bind_adapter("Entity", _entity)
    _native.bind_adapter("Image", _image)
