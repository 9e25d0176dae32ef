"""Gymnasium environments. Importing this registers them as `tilefall/Match3-v0` and so on."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError("the environments need Gymnasium: pip install 'tilefall[gym]'") from error

from ..data import Kind
from ._games import Observation, Reward
from ._single import TilefallEnv
from ._vector import TilefallVectorEnv

__all__ = ["IDS", "Observation", "Reward", "TilefallEnv", "TilefallVectorEnv"]

IDS: dict[Kind, str] = {
    "match3": "tilefall/Match3-v0",
    "collapse": "tilefall/Collapse-v0",
    "link": "tilefall/Link-v0",
    "samegame": "tilefall/SameGame-v0",
    "bubble": "tilefall/Bubble-v0",
    "sokoban": "tilefall/Sokoban-v0",
}
"""The name of each game's environment."""

for _kind, _name in IDS.items():
    gymnasium.register(
        _name,
        entry_point=f"{__name__}:TilefallEnv",
        vector_entry_point=f"{__name__}:TilefallVectorEnv",
        # A refused action costs no move, and some levels have no limit.
        max_episode_steps=1000,
        kwargs={"kind": _kind},
    )
