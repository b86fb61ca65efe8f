"""The player's settings. The format is described in docs/formats.md."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from racegame.betting.formats import OddsFormat
from racegame.storage.store import Store
from racegame.structs import replace

Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Speed: TypeAlias = Literal[1, 2, 4]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
PictureSetting: TypeAlias = Literal["auto", "sharp", "fast"]
PICTURE_SETTINGS: tuple[PictureSetting, ...] = get_args(PictureSetting)


class Settings(Struct, frozen=True):
    """The player's choices about sound, speed and the window, which last from one visit to the next."""

    effects_volume: Percent = 80
    music_volume: Percent = 60
    voice_volume: Percent = 80
    captions: bool = True  # the caller's lines are written as well as spoken
    full_screen: bool = False
    speed: Speed = 1
    reduced_motion: bool = False
    odds: OddsFormat = "fractional"
    window_size: tuple[int, int] | None = None  # as the player last left it; fitted to the screen on opening
    mode: str = ""  # that was open when the game last stopped, if not free play
    all_dice: bool = False  # a race shows every horse's dice and sums, not only the player's
    picture: PictureSetting = "auto"  # whether a large window is drawn at half size
    knows_of_season: bool = False  # the player has been invited to Season, or has found it


def settings_in(folder: Path) -> Store[Settings]:
    """Return the store of the settings in a data folder, not yet opened."""
    return Store(folder / "settings.json", Settings, "your settings")


class Preferences:
    """The settings in force, which are handed to `keep` as they change."""

    def __init__(
        self, now: Settings, keep: Callable[[Settings], None], picture: PictureSetting | None = None
    ) -> None:
        """A `picture` overrules the setting until the player chooses one, and is never kept."""
        self.now = now
        self._keep = keep
        self._overruling_picture = picture

    @property
    def picture(self) -> PictureSetting:
        """The Picture setting that is in force."""
        return self._overruling_picture or self.now.picture

    def choose_picture(self, picture: PictureSetting) -> None:
        self._overruling_picture = None
        self.change(replace(self.now, picture=picture))

    def change(self, changed: Settings) -> None:
        if changed != self.now:
            self.now = changed
            self._keep(changed)
