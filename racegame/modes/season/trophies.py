"""The trophy room: past seasons, the levels that they opened, and the dates already tried."""

from datetime import date as Date
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from racegame.betting.money import dollars
from racegame.errors import BadInput
from racegame.modes.season import terms
from racegame.modes.season.diary import Cents, Colours, Diary, LevelNumber, Result
from racegame.modes.season.story import ORDINALS, story
from racegame.names import is_storable
from racegame.sim.forged import EVENTS
from racegame.sim.horse_race import FACES, LANES
from racegame.structs import replace

KEPT = 20  # of the seasons that were won, and of the others
DATES_KEPT = 60

Total: TypeAlias = Annotated[int, Meta(ge=0, le=10**15)]


class Trophy(Struct, frozen=True):
    """A finished season, won or not."""

    number: Total  # from 1
    name: str
    colours: Colours
    level: LevelNumber
    trainer: str  # empty if it was given up before one was chosen
    result: Result
    places: Annotated[tuple[Annotated[int, Meta(ge=1, le=len(LANES))], ...], Meta(max_length=terms.CUP_DAY)]
    faces: Annotated[tuple[str, ...], Meta(min_length=FACES, max_length=FACES)]
    purse_cents: Cents
    sentences: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=8)]
    date: Date | None = None
    is_practice: bool = False

    def __post_init__(self) -> None:
        is_known = self.trainer in ("", *terms.TRAINERS) and set(self.faces) <= set(EVENTS)
        if not (is_known and is_storable(self.name)):
            raise BadInput("a past season has an unknown trainer or face, or no name")
        if (self.result == "won") != (self.places[terms.CUP_DAY - 1 :] == (1,)):
            raise BadInput("a past season's result is not that of its Gold Cup")

    @property
    def headline(self) -> str:
        if len(self.places) == terms.CUP_DAY:
            place = self.places[-1]
            return "won the Gold Cup" if place == 1 else f"came {ORDINALS[place - 1]} in the Gold Cup"
        return f"went broke on day {len(self.places)}" if self.result == "broke" else "was retired"

    @property
    def line(self) -> str:
        """To copy and send. It gives away nothing of the day's draws but the horse's own places."""
        which = f"of {self.date}" if self.date else f"({terms.LEVELS[self.level].title})"
        form = f" Form {'-'.join(map(str, self.places))}." if self.places else ""
        return (
            f"Racegame season {which}{' (practice)' * self.is_practice}: {self.name} {self.headline}."
            f"{form} Purse {dollars(self.purse_cents)}."
        )


class TrophyRoom(Struct, frozen=True):
    seasons: Total = 0  # that have ended
    cups: tuple[Total, ...] = (0,) * len(terms.LEVELS)  # by level; practice does not count
    past: Annotated[tuple[Trophy, ...], Meta(max_length=2 * KEPT)] = ()  # oldest first
    dates: Annotated[tuple[Date, ...], Meta(max_length=DATES_KEPT)] = ()  # whose season has been begun

    def __post_init__(self) -> None:
        if len(self.cups) != len(terms.LEVELS) or max(sum(self.cups), len(self.past)) > self.seasons:
            raise BadInput("the trophy room holds more than its seasons could have won")

    def why_not_level(self, level: int) -> str | None:
        if level not in terms.LEVELS:
            return f"The levels are 1 to {len(terms.LEVELS)}."
        if level > 1 and not self.cups[level - 2]:
            return f"Win the Gold Cup at {terms.LEVELS[level - 1].title} level first."
        return None

    def daily(self, date: Date) -> Trophy | None:
        """The try that counted."""
        return next((each for each in self.past if each.date == date and not each.is_practice), None)

    def trying(self, date: Date) -> "TrophyRoom":
        return self if date in self.dates else replace(self, dates=(*self.dates, date)[-DATES_KEPT:])

    def after(self, diary: Diary) -> "TrophyRoom":
        assert diary.result
        facts, is_cup = story(diary), diary.result == "won" and not diary.is_practice
        new = Trophy(
            self.seasons + 1,
            diary.name,
            diary.colours,
            diary.level,
            diary.trainer,
            diary.result,
            facts.places,
            diary.horse().faces,
            diary.purse_cents,
            facts.sentences,
            diary.date,
            diary.is_practice,
        )
        alike = [each for each in (*self.past, new) if (each.result == "won") == (new.result == "won")]
        past = tuple(each for each in (*self.past, new) if each not in alike[:-KEPT])
        cups = tuple(won + (is_cup and level == diary.level) for level, won in enumerate(self.cups, 1))
        return TrophyRoom(new.number, cups, past, self.dates)
