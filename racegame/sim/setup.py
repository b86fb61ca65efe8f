"""The setups that a round can be played on, and so what a save or a round code can hold."""

from typing import TypeAlias

from racegame.sim.dice_duel import DiceDuel
from racegame.sim.horse_race import HorseRace
from racegame.sim.tortoise_hare import TortoiseHare

# A round code numbers a game by its place here, so add new ones at the end.
Setup: TypeAlias = HorseRace | DiceDuel | TortoiseHare
