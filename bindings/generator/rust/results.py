"""Which functions return a `Result`, and how what C returns is copied."""

from generator import c_names as c
from generator import model
from generator.model import Api, Function, Type
from generator.rust import names

# These are called many times a frame, and refuse nothing but a mistake in the program.
_PANICKING_CLASSES = ("DebugDraw", "Draw", "Input", "Log", "Random", "Stopwatch")
# Even their getters depend on what is outside the program.
_OUTSIDE = ("karat_saves_", "karat_settings_", "clipboard")
_QUESTIONS = ("is_", "has_", "alive")


def _is_number_like(api: Api, type_: Type) -> bool:
    is_view = type_.get("name") in names.HAND_WRITTEN
    return model.has_same_bytes(api, type_) and not is_view


def is_fallible(api: Api, function: Function) -> bool:
    """If not, a failure can only be a bug, and is a panic."""
    types = [each["type"] for each in function["parameters"]]
    if function["role"] == "function":
        return not (types and all(_is_number_like(api, type_) for type_ in types))
    if function["role"] == "constructor":
        return not all(_is_number_like(api, type_) for type_ in types)
    if any(part in function["symbol"] for part in _OUTSIDE):
        return True
    is_question = function["result"]["kind"] == "bool" and function["name"].startswith(_QUESTIONS)
    return not (
        function["owner"] in _PANICKING_CLASSES
        or function.get("getter")
        or is_question
        or function["symbol"] == "karat_game_quit"
    )


def copied(api: Api, type_: Type, raw: str) -> str:
    """An expression of `names.owned_type`, from one of `sys_crate.output_type`."""
    if type_["kind"] in model.SCALARS:
        return raw
    if c.output_type(api, type_) == "karat_TextView":
        return f"copy_text({raw})"
    is_boxed = c.returns_pointer(api, type_) and not model.is_extensible(api, type_)
    return f"<{names.owned_type(type_)}>::from_raw({'*' if is_boxed else ''}{raw})"
