"""Between Python's values and the JSON that the engine takes and gives."""

import dataclasses
import json
from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import numpy as np

from . import data

Tiles = Callable[[int], data.Tile]
"""A game sends each tile as its number in a table."""

Reader = Callable[[Any, Tiles | None], Any]


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} cannot be part of a level, a save or an option")


def write(value: object) -> str:
    return json.dumps(value, default=_plain, allow_nan=False)


def options(given: Mapping[str, object], known: Any) -> str:
    """Writes keyword arguments. `known` is the TypedDict that lists them."""
    for name in given.keys() - known.__annotations__.keys():
        raise TypeError(f"there is no option {name!r}; there are {', '.join(known.__annotations__)}")
    own = {name: value for name, value in given.items() if value is not None}
    shared = data.Attempt.__annotations__.keys()
    if known is not data.Attempt and shared <= known.__annotations__.keys():
        own["attempt"] = {name: own.pop(name) for name in shared & own.keys()}
    return write(own)


def read(text: str, hint: Any, tiles: Tiles | None = None) -> Any:
    return _reader(hint)(json.loads(text), tiles)


def _as_it_is(value: Any, _: Tiles | None) -> Any:
    return value


@cache
def _reader(hint: Any) -> Reader:
    origin, parts = get_origin(hint), get_args(hint)
    if hint == data.GameEvent:
        return _events({event.type: _reader(event) for event in parts})
    if origin in (Union, UnionType):
        (present,) = (_reader(part) for part in parts if part is not NoneType)
        return lambda value, tiles: None if value is None else present(value, tiles)
    if origin in (tuple, list):
        item = _reader(parts[0])
        return lambda values, tiles: origin([item(value, tiles) for value in values])
    if origin is Mapping:
        entry = _reader(parts[1])
        return lambda values, tiles: {key: entry(value, tiles) for key, value in values.items()}
    if hint in (data.Pos, data.Point):
        return lambda value, _: hint(value["x"], value["y"])
    if hint is data.Tile:
        described = _record(hint)
        return lambda value, tiles: described(value, None) if tiles is None else tiles(value)
    return _record(hint) if dataclasses.is_dataclass(hint) else _as_it_is


def _events(readers: dict[str, Reader]) -> Reader:
    def event(value: Any, tiles: Tiles | None) -> Any:
        ((name, fields),) = [(value, {})] if isinstance(value, str) else value.items()
        return readers[name](fields, tiles)

    return event


def _record(record: Any) -> Reader:
    hints = get_type_hints(record)
    # `from` is a word of Python's, so that field is `from_`.
    fields = [(field.name.rstrip("_"), _reader(hints[field.name])) for field in dataclasses.fields(record)]
    # What a class inherits here is a field of its own in Rust.
    bases = [base.__name__.lower() for base in record.__bases__ if base is not object]

    def build(value: Any, tiles: Tiles | None) -> Any:
        for base in bases:
            value = value | value[base]
        return record(*[field(value.get(name), tiles) for name, field in fields])

    return build
