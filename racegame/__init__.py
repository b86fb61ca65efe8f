"""Racegame: bet play money on a horse race, a dice duel, or the tortoise and the hare.

The `racegame` command and the names in `__all__` are stable. Everything else is internal.
"""

from racegame.api import play

__version__ = "0.1.0"
__all__ = ["__version__", "play"]
