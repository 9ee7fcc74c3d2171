"""The engine's one exception."""

from karat._api import ErrorCode


class Error(Exception):
    """An engine call has failed. An argument of the wrong type is a TypeError instead."""

    def __init__(
        self,
        code: ErrorCode,
        message: str,
        hint: str = "",
        file: str = "",
        line: int = 0,
        context: str = "",
    ) -> None:
        super().__init__(code, message, hint, file, line, context)
        self.code = ErrorCode(code)
        """The kind of failure."""
        self.message = message
        """What failed, and why."""
        self.hint = hint
        """What to do about it. May be empty."""
        self.file = file
        """The file at fault. Empty if there is none."""
        self.line = line
        """The line in `file`, from 1. 0 if unknown."""
        self.context = context
        """Where the game and the engine were."""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        text = f"{place}: {self.message}" if place else self.message
        return f"{text}; {self.hint}" if self.hint else text
