"""The registry of the modes beside free play.

A director is named and not imported, so that a mode adds nothing to the start-up until it is wanted.
"""

import importlib
from types import ModuleType
from typing import NamedTuple

from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.assets import AnyAsset, Chore
from racegame.ui.gfx.horses import STANDING
from racegame.ui.gfx.sheets import KitFile, SheetFile
from racegame.ui.widgets.particles import EFFECTS


class ModeListing(NamedTuple):
    """Where a mode's director is, and how a player gets to it."""

    director: str  # the name of its class, in the `director.py` of the folder that has the mode's name
    title: str = ""  # this and the next two describe its button in the betting hall, if it has one
    icon: str = ""
    hint: str = ""
    entered_from: str | None = None  # the mode that leads to it; None gives it a button in the betting hall
    art: tuple[AnyAsset, ...] = ()  # that the scenes which it may open at need, beyond the hall's


# The settings keep the name of the mode that was open, so a name never changes once released.
MODES = {
    "season": ModeListing(
        director="SeasonDirector",
        title="Season",
        icon="cup",
        hint="Own a horse, forge its die, and win the Gold Cup",
        art=(SheetFile("season/yard"), STANDING, TACK, KitFile("season/kit", ready=("board",)), EFFECTS),
    ),
    "lobby": ModeListing(
        director="LobbyDirector",
        title="Race Night",
        icon="people",
        hint="A party for everybody, or a night to host for a cause",
    ),
    "party": ModeListing(director="PartyDirector", entered_from="lobby"),
    "host": ModeListing(director="HostDirector", entered_from="lobby"),
}


def director_module(name: str) -> ModuleType:
    """Import the module that has a mode's director, and with it all of the mode."""
    return importlib.import_module(f"racegame.ui.modes.{name}.director")


def first_art(name: str) -> list[AnyAsset]:
    """Return what makes a mode quick to enter: its code and first art, and those of any mode it leads to."""
    onward = [other for other, listing in MODES.items() if listing.entered_from == name]
    onward_art = [art for other in onward for art in first_art(other)]
    return [Chore(director_module, (name,)), *MODES[name].art, *onward_art]
