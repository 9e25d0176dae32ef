"""What the engine refuses."""

from collections.abc import Callable
from typing import TypeVar

from .data import ErrorCode, Pos

T = TypeVar("T")


class TilefallError(ValueError):
    """A faulty level, move, save or option. Nothing has changed."""

    code: ErrorCode
    """What was at fault."""
    reason: str
    """The cause, without the place."""
    line: int | None
    """The line of the level's text, from 1."""
    column: int | None
    """The column in that line, from 1."""
    at: Pos | None
    """The cell of the board."""

    def __init__(
        self,
        code: ErrorCode,
        reason: str,
        line: int | None = None,
        column: int | None = None,
        at: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(code, reason, line, column, at)
        self.code, self.reason, self.line, self.column = code, reason, line, column
        self.at = None if at is None else Pos(*at)

    def __str__(self) -> str:
        if self.line is None:
            return self.reason
        column = "" if self.column is None else f", column {self.column}"
        return f"line {self.line}{column}: {self.reason}"


TilefallError.__module__ = "tilefall"


def borrowing(call: Callable[..., T], *arguments: object) -> T:
    """Gives arrays to the engine. Their types have been checked, so it refuses only one that is in use."""
    try:
        return call(*arguments)
    except TypeError:
        raise RuntimeError("another thread is using this array or environment") from None
