"""Levels and saves, in each form that a caller may have them."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, TypeAlias

from . import _native, _wire
from ._errors import TilefallError
from .data import Attempt, Kind, Listing, NewLevel, NewLevels

File: TypeAlias = str | bytes | os.PathLike[str] | Mapping[str, Any]
"""A file's text, bytes or `Path`, or its JSON as a dictionary."""

Level: TypeAlias = File | Listing | NewLevel
"""A file of levels in any form, or a level from `read_levels`, `tune` or `generate`."""

Levels: TypeAlias = Level | NewLevels | Iterable[Level | None]
"""All the levels of a file, of `generate`, or of a list of levels and files."""

_FILE_NAME = re.compile(r"[^\n]{1,500}\.(toml|json|txt|csv|sok|xsb)", re.IGNORECASE)


def text_of(file: File, what: Literal["level", "save"], kind: Kind | None = None) -> str:
    if isinstance(file, str):
        if what == "level" and _FILE_NAME.fullmatch(file):
            raise TypeError(f"a str is the text of a level; to read a file, pass pathlib.Path({file!r})")
        try:
            file.encode()
        except UnicodeEncodeError as error:
            raise TilefallError(what, f"character {error.start} is not valid Unicode") from None
        return file
    if isinstance(file, os.PathLike):
        file = Path(file).read_bytes()
    if isinstance(file, bytes | bytearray):
        try:
            return _native.decode(kind, bytes(file))
        except TilefallError as error:
            raise error if kind else TilefallError(what, error.reason, error.line) from None
    if isinstance(file, Mapping):
        return _wire.write(file)
    raise TypeError(f"a {what} must be a str, bytes, a Path or a dict, and not {type(file).__name__}")


@contextmanager
def opened(kind: Kind, level: Level | None) -> Iterator[str | None]:
    """Gives a level's text. If the caller has never seen that text, an error names no line of it."""
    if isinstance(level, Listing) and (fault := level.error):
        raise TilefallError(fault.code, fault.reason, fault.line, fault.column, fault.at)
    try:
        if isinstance(level, Listing | NewLevel):
            yield level.json
        else:
            yield None if level is None else text_of(level, "level", kind)
    except TilefallError as error:
        if error.line is None or not isinstance(level, Mapping | Listing | NewLevel):
            raise
        line = level.line if isinstance(level, Listing) else None
        raise TilefallError(error.code, error.reason, line, None, error.at) from None


@contextmanager
def blaming(index: int) -> Iterator[None]:
    try:
        yield
    except TilefallError as error:
        if error.code == "level":
            error.add_note(f"This is the level at index {index}.")
        raise


def sound_levels(kind: Kind, levels: Levels | None, attempt: Mapping[str, object]) -> list[str | None]:
    """The text of each level of each file, once a game has started from it."""
    texts: list[str | None] = []

    def start(level: Level | None, index: int | None = None) -> str | None:
        with opened(kind, level) as text:
            _native.Game.start(kind, text, _wire.options({**attempt, "index": index}, Attempt))
        return text

    def start_in_file(file: File, index: int, level: Listing) -> str | None:
        with suppress(TilefallError):
            return start(level)
        # Only the whole file can tell the line of the fault.
        start(file, index)
        return start(level)

    for source in _sources(levels):
        with blaming(len(texts)):
            if source is None or isinstance(source, Listing | NewLevel):
                texts.append(start(source))
                continue
            listings = read_levels(kind, source)
        for index, level in enumerate(listings):
            with blaming(len(texts)):
                texts.append(start_in_file(source, index, level))
    return texts


def _sources(levels: Levels | None) -> Iterable[Level | None]:
    if isinstance(levels, NewLevels):
        return levels.levels
    if isinstance(levels, str | bytes | bytearray | Mapping) or not isinstance(levels, Iterable):
        return [levels]
    return levels


def read_levels(kind: Kind, file: File) -> list[Listing]:
    """Splits a file into its levels: TOML or JSON, or drawn boards.

    A level that cannot be read has an `error` in its own place, and raises it when you use it. Whether a
    game can start from one is for `check` to say. To edit a level, take `json.loads(level.json)`.
    """
    levels: list[Listing] = _wire.read(_native.read_levels(kind, text_of(file, "level", kind)), list[Listing])
    return levels


def standard_level(kind: Kind) -> dict[str, Any]:
    """The level that a game has if you give it none, as a dictionary to change."""
    level: dict[str, Any] = json.loads(_native.standard_level(kind))
    return level
