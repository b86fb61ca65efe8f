"""What Season keeps between visits. The format is described in docs/season.md."""

from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from racegame.errors import require
from racegame.modes.season.checks import check_diary
from racegame.modes.season.diary import Diary, EntryForm
from racegame.modes.season.trophies import TrophyRoom
from racegame.names import is_storable
from racegame.rounds.round import Count, SavedRound, checked
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.tortoise_hare import TortoiseHare
from racegame.storage.store import Fields, Store


class SeasonSave(Struct, frozen=True):
    """The season that is being played, and the trophy room.

    They share one file, so a result is never in one and not the other.
    """

    season: Diary | None = None
    room: TrophyRoom = TrophyRoom()
    tick: Count = 0  # how much of an open round had been shown when the player left
    entry: EntryForm | None = None  # as far as it has been filled in for the next season

    def check(self) -> None:
        """Refuse what has the right types but could not have been written by the game."""
        if self.season:
            check_diary(self.season, self.room)
        if self.entry:
            require(is_storable(self.entry.name), "the next horse has no proper name")
        if saved := self.open_round():
            checked(saved)

    def open_round(self) -> SavedRound | None:
        """Return the round that the season is committed to. It is drawn from the seed, and is not stored."""
        diary = self.season
        if diary is None or diary.step not in ("duel", "race", "fair race"):
            return None
        return _round_of(diary).at(self.tick)


def season_in(folder: Path) -> Store[SeasonSave]:
    """Return the store of the season in a folder of saves."""
    return Store(
        folder / "season.json",
        SeasonSave,
        "your season",
        needs=("season", "room"),
        check=SeasonSave.check,
        migrations=[_to_version_2],
    )


def _to_version_2(fields: Fields) -> Fields:
    """Version 2 only adds fields, but a game that knows nothing of rules 2 must not take it for damaged."""
    return fields


@lru_cache(1)
def _round_of(diary: Diary) -> SavedRound:
    world = diary.world
    day = len(diary.days)
    today = diary.days[-1]
    if diary.step == "duel":
        return SavedRound(DiceDuel(), world.round_seed(f"duel/{today.pushes}", day))
    if diary.step == "race":
        tickets = (today.ticket,) if today.ticket else ()
        return SavedRound(diary.race(day), world.round_seed(today.grade, day), tickets)
    assert today.fair_ticket
    return SavedRound(TortoiseHare(), world.round_seed("fair", day), (today.fair_ticket,))
