"""The same generated games in Rust and here. TILEFALL_SAMPLES names the output of the host's sample_games."""

import dataclasses
import json
import os
from collections import Counter
from typing import get_args

import pytest

from tilefall import Game, TilefallError, data


def assert_same(rust, typed, tiles):
    """Serde's JSON of some data against the typed value."""
    if isinstance(typed, data.Tile) and isinstance(rust, int):
        # Each tile is compared once, and from then on it must be the same object.
        if isinstance(tiles[rust], dict):
            assert_same(tiles[rust], typed, tiles)
            tiles[rust] = typed
        assert tiles[rust] is typed
    elif isinstance(typed, data.Pos | data.Point):
        assert rust == typed._asdict()
    elif dataclasses.is_dataclass(typed):
        if hasattr(typed, "type"):
            ((name, rust),) = [(rust, {})] if isinstance(rust, str) else rust.items()
            assert name == typed.type
        assert len(rust) == len(vars(typed))
        for name, value in vars(typed).items():
            assert_same(rust[name.rstrip("_")], value, tiles)
    elif isinstance(typed, tuple | list):
        for left, right in zip(rust, typed, strict=True):
            assert_same(left, right, tiles)
    else:
        assert rust == typed


def start(sample):
    setup = json.loads(sample["start"])["setup"]
    attempt = {name: setup[name] for name in ("boosters", "starters", "continues") if name in setup}
    level = {name: value for name, value in setup.get("level", setup).items() if name != "seed"}
    return Game.start(sample["kind"], level, seed=int(sample["seed"]), **attempt)


@pytest.mark.skipif("TILEFALL_SAMPLES" not in os.environ, reason="it needs the games that Rust has played")
def test_a_thousand_games_of_each_kind_have_the_scores_and_saves_of_rust():
    kinds, events = Counter(), set()
    with open(os.environ["TILEFALL_SAMPLES"], encoding="utf-8") as lines:
        for sample in map(json.loads, lines):
            game, tiles = start(sample), sample["tiles"]
            kinds[game.kind] += 1
            assert game.save() == sample["start"]
            # Comparing events is slow in Python, so one game in five does.
            is_typed = kinds[game.kind] % 5 == 0
            if is_typed:
                assert_same(sample["view"], game.view(), tiles)
            for turn in sample["turns"]:
                assert " ".join(game.legal_moves()) == turn["legal_moves"]
                if turn["events"] is None:
                    with pytest.raises(TilefallError):
                        game.play(turn["move"])
                elif is_typed:
                    played = game.play(turn["move"])
                    assert_same(turn["events"], played, tiles)
                    events.update(event.type for event in played)
                else:
                    game.apply(turn["move"])
                assert (str(game.score), game.status) == (turn["score"], turn["status"])
            if is_typed:
                assert_same(sample["state"], game.state, tiles)
            assert game.save() == Game.load(sample["save"]).save() == sample["save"]
    assert kinds == dict.fromkeys(get_args(data.Kind), 1000)
    assert len(events) >= 30
