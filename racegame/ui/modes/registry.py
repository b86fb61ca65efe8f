"""The registry of the modes beside free play.

A director is named and not imported, so that a mode adds nothing to the start-up until it is entered.
"""

from typing import NamedTuple


class ModeListing(NamedTuple):
    """Where a mode's director is, and how a player gets to it."""

    director: str  # the name of its class, in the `director.py` of the folder that has the mode's name
    title: str = ""  # this and the next two describe its button in the betting hall, if it has one
    icon: str = ""
    hint: str = ""
    entered_from: str | None = None  # the mode that leads to it; None gives it a button in the betting hall


# The settings keep the name of the mode that was open, so a name never changes once released.
MODES = {
    "season": ModeListing(
        director="SeasonDirector",
        title="Season",
        icon="cup",
        hint="Own a horse, forge its die, and win the Gold Cup",
    ),
    "lobby": ModeListing(
        director="LobbyDirector",
        title="Race Night",
        icon="people",
        hint="A party at one screen, or a night to host for a cause",
    ),
    "party": ModeListing(director="PartyDirector", entered_from="lobby"),
    "host": ModeListing(director="HostDirector", entered_from="lobby"),
}
