"""The registry of the modes beside free play.

A director is named and not imported, so that a mode adds nothing to the start-up until it is entered.
"""

from typing import NamedTuple


class ModeListing(NamedTuple):
    """Where a mode's director is, and how a player gets to it."""

    director: str  # its class, in the `director.py` of the folder that has the mode's name
    title: str = ""  # on its button in the betting hall, if it has one
    icon: str = ""
    hint: str = ""
    entered_from: str | None = None  # another mode, if not the betting hall


# The settings keep the name of the mode that was open, so a name never changes once released.
MODES = {
    "season": ModeListing(
        "SeasonDirector", "Season", "cup", "Own a horse, forge its die, and win the Gold Cup"
    ),
    "lobby": ModeListing(
        "LobbyDirector", "Race Night", "people", "A party at one screen, or a night to host for a cause"
    ),
    "party": ModeListing("PartyDirector", entered_from="lobby"),
    "host": ModeListing("HostDirector", entered_from="lobby"),
}
