"""Levels and saves, in each form that a caller may have them."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

from . import _native, _wire
from ._errors import TilefallError
from .data import Kind, Listing, NewLevel

File: TypeAlias = str | bytes | os.PathLike[str] | Mapping[str, Any]
"""A file's text, bytes or `Path`, or its JSON as a dictionary."""

Level: TypeAlias = File | Listing | NewLevel
"""A file of levels in any form, or a level from `read_levels`, `tune` or `generate`."""

_FILE_NAME = re.compile(r"[^\n]{1,500}\.(toml|json|txt|csv|sok|xsb)", re.IGNORECASE)


def text_of(file: File, what: str, kind: Kind | None = None) -> str:
    if isinstance(file, str):
        if _FILE_NAME.fullmatch(file):
            raise TypeError(f"a str is the text of a {what}; to read a file, pass pathlib.Path({file!r})")
        return file
    if isinstance(file, os.PathLike):
        file = Path(file).read_bytes()
    if isinstance(file, bytes | bytearray):
        return _native.decode(kind, bytes(file))
    if isinstance(file, Mapping):
        return _wire.write(file)
    raise TypeError(f"a {what} must be a str, bytes, a Path or a dict, and not {type(file).__name__}")


def level_text(kind: Kind, level: Level | None) -> str | None:
    if isinstance(level, Listing) and (fault := level.error):
        raise TilefallError(fault.code, fault.reason, fault.line, fault.column, fault.at)
    if isinstance(level, Listing | NewLevel):
        return level.json
    return None if level is None else text_of(level, "level", kind)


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
