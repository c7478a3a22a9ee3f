"""Environments for training agents: `pip install "seabattle[rl]"`.

`env` is a game for two agents, for PettingZoo, and `DuelVectorEnv` is many of those at once.
`SoloEnv` and `SoloVectorEnv` set one shooter against a hidden fleet, for Gymnasium. Importing this
package registers "seabattle/Duel-v0" with PettingZoo and "seabattle/Solo-v0" with Gymnasium.
"""

try:
    import gymnasium as _gymnasium
    import pettingzoo as _pettingzoo
except ModuleNotFoundError as _missing:
    raise ModuleNotFoundError(
        f'seabattle.rl needs {_missing.name}: pip install "seabattle[rl]"', name=_missing.name
    ) from _missing

from seabattle.rl._duel import DuelEnv
from seabattle.rl._duel_vector import DuelVectorEnv
from seabattle.rl._solo import SoloEnv, SoloVectorEnv

__all__ = ["DuelEnv", "DuelVectorEnv", "SoloEnv", "SoloVectorEnv", "env"]

env = DuelEnv
"""The name by which PettingZoo's users make an environment."""

# Pickles name a class by its module, and only this one is public.
for _class in (DuelEnv, DuelVectorEnv, SoloEnv, SoloVectorEnv):
    _class.__module__ = __name__

_gymnasium.register(
    "seabattle/Solo-v0",
    entry_point="seabattle.rl:SoloEnv",
    vector_entry_point="seabattle.rl:SoloVectorEnv",
)
_pettingzoo.register("aec", DuelEnv.metadata["name"], entry_point="seabattle.rl:env")
