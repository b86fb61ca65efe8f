"""What a mode's director is given to find its save and its way out."""

from collections.abc import Callable
from dataclasses import dataclass

from racegame.modes.saved_modes import SavedModes


@dataclass(frozen=True, kw_only=True)
class Navigation:
    """Lets a director open its own mode and go to others, without importing any of them."""

    saved_modes: SavedModes
    go_back: Callable[[], None]
    """Goes to the screen that this mode is entered from."""

    enter: Callable[[str], None]
    """Goes to the mode of that name in the registry."""

    progress: Callable[[str], str | None]
    """Returns how far the player has got in the mode of that name, if it is under way."""

    phones_address: str | None = None
    """The only address that a party may listen for phones on, if the command line gave one."""
