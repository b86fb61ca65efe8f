"""The trophy room: past seasons, the levels that they opened, and the dates already tried."""

from datetime import date as Date
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from racegame.betting.money import dollars
from racegame.errors import BadInput, GameError
from racegame.modes.season import terms
from racegame.modes.season.diary import Cents, Colours, Diary, LevelNumber, Result
from racegame.modes.season.story import ORDINALS, story
from racegame.modes.season.twists import TWIST_NAMES, TwistName
from racegame.modes.season.unlocks import Opened, open_after, opened_by
from racegame.modes.season.world import NAMES
from racegame.names import LONGEST_CHARACTER, LONGEST_NAME, is_storable
from racegame.rounds.replay import replay
from racegame.sim.forged import EVENTS, ForgedRace
from racegame.sim.horse_race import FACES, LANES
from racegame.sim.tack import MOST_WORN, PIECES, Piece
from racegame.structs import replace

KEPT = 20  # of the seasons that were won, and of the others
DATES_KEPT = 60
LONGEST_SENTENCE = 200 + LONGEST_NAME * LONGEST_CHARACTER  # code points, with room for the horse's name
_RIVALS = frozenset(NAMES)

Sentence: TypeAlias = Annotated[str, Meta(max_length=LONGEST_SENTENCE)]
Total: TypeAlias = Annotated[int, Meta(ge=0, le=10**15)]


class PastRace(Struct, frozen=True):
    """One race of a finished season, with what its code lacks for showing it again."""

    grade: str
    code: str
    names: Annotated[tuple[str, ...], Meta(min_length=len(LANES), max_length=len(LANES))]  # by lane

    def __post_init__(self) -> None:
        strangers = set(self.names) - _RIVALS  # checking a name is slow, and a full room has 2,400
        if self.grade not in terms.RACES or not all(map(is_storable, strangers)):
            raise BadInput("a past race has an unknown grade, or a horse with no name")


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
    sentences: Annotated[tuple[Sentence, ...], Meta(max_length=8)]
    date: Date | None = None
    is_practice: bool = False
    races: Annotated[tuple[PastRace, ...], Meta(max_length=terms.CUP_DAY)] = ()  # by day
    twist: TwistName | None = None  # this and the rest are for rules 2
    tack: Annotated[tuple[Piece, ...], Meta(max_length=MOST_WORN)] = ()
    opening: Total = 0  # which of the seasons that have opened something it was, or 0 if it was none

    def __post_init__(self) -> None:
        is_known = self.trainer in ("", *terms.TRAINERS) and set(self.faces) <= set(EVENTS)
        if not (is_known and is_storable(self.name)):
            raise BadInput("a past season has an unknown trainer or face, or no name")
        came_first_in_the_cup = self.places[terms.CUP_DAY - 1 :] == (1,)
        if (self.result == "won") != came_first_in_the_cup:
            raise BadInput("a past season's result is not that of its Gold Cup")
        if len(self.races) > len(self.places):
            raise BadInput("a past season has more races than places")

    @property
    def opened(self) -> Opened:
        """What its ending opened."""
        return opened_by(self.opening) if self.opening else Opened(pieces=(), pages=())

    @property
    def why_nothing_opened(self) -> str | None:
        """Why its ending opened nothing, or None if it opened something."""
        if self.opened.pieces or self.opened.pages:
            return None
        if self.opening:
            return "You have found all the tack, and every page of the stud book."
        if self.twist is None:
            return "This season was begun before there was tack to find. Your next one will open some."
        if self.is_practice:
            return "This was practice. Only the first try at a season of the day opens anything."
        return "This season was given up before its first race. Run one race, and a season counts."

    @property
    def leaves_a_nemesis(self) -> bool:
        """Whether a rival won its Gold Cup, and so will be the nemesis of the next season."""
        return self.twist is not None and self.result == "lost" and len(self.places) == terms.CUP_DAY

    def rules_of(self, day: int) -> ForgedRace:
        """Return the rules of a day's race, with its orders. Raises BadInput if it cannot be shown again.

        A room has up to 400 codes and is saved at every move, so each is checked only when it is asked for.
        """
        race = self.races[day - 1]
        fault = BadInput(f"The record of day {day} is damaged, so that race cannot be shown.")
        if [name for name in race.names if name not in _RIVALS] != [self.name]:
            raise fault
        try:
            played = replay(race.code).round
            played.finish()
        except GameError as error:
            raise fault from error
        if not isinstance(played.rules, ForgedRace):
            raise fault
        if played.state.place(race.names.index(self.name) + 1) != self.places[day - 1]:
            raise fault
        return played.rules

    @property
    def headline(self) -> str:
        """How the season ended, in words that follow the horse's name."""
        if len(self.places) == terms.CUP_DAY:
            place = self.places[-1]
            return "won the Gold Cup" if place == 1 else f"came {ORDINALS[place - 1]} in the Gold Cup"
        return f"went broke on day {len(self.places)}" if self.result == "broke" else "was retired"

    @property
    def line(self) -> str:
        """A summary to copy and send. It gives away nothing of the day's draws but the horse's places."""
        which = f"of {self.date}" if self.date else f"({terms.LEVELS[self.level].title})"
        practice = " (practice)" if self.is_practice else ""
        form = f" Form {'-'.join(map(str, self.places))}." if self.places else ""
        return (
            f"Racegame season {which}{practice}: {self.name} {self.headline}."
            f"{form} Purse {dollars(self.purse_cents)}."
        )


class TrophyRoom(Struct, frozen=True):
    """What is remembered from one season to the next: the latest results, and the Cups won at each level."""

    seasons: Total = 0  # that have ended
    cups: tuple[Total, ...] = (0,) * len(terms.LEVELS)  # by level; practice does not count
    past: Annotated[tuple[Trophy, ...], Meta(max_length=2 * KEPT)] = ()  # oldest first
    dates: Annotated[tuple[Date, ...], Meta(max_length=DATES_KEPT)] = ()  # whose season has been begun
    openings: Total = 0  # seasons under rules 2 that ended with at least one race run
    nemesis: str = ""  # the horse that won the last Cup that was lost under rules 2
    winning_tack: tuple[Piece, ...] = ()  # that has been worn by a winner of the Cup
    twists_won: tuple[TwistName, ...] = ()

    def __post_init__(self) -> None:
        if len(self.cups) != len(terms.LEVELS) or max(sum(self.cups), len(self.past)) > self.seasons:
            raise BadInput("the trophy room holds more than its seasons could have won")
        if self.nemesis not in ("", *NAMES):
            raise BadInput("the nemesis is no rival")

    @property
    def open(self) -> Opened:
        """All the tack, and all the pages of the stud book, that seasons have opened so far."""
        return open_after(self.openings)

    def why_not_level(self, level: int) -> str | None:
        if level not in terms.LEVELS:
            return f"The levels are 1 to {len(terms.LEVELS)}."
        below = level - 1
        if below in terms.LEVELS and self.cups[below - 1] == 0:
            return f"Win the Gold Cup at {terms.LEVELS[below].title} level first."
        return None

    def daily(self, date: Date) -> Trophy | None:
        """Return the first try at the season of that day, which is the one that counts, if it is kept."""
        return next((each for each in self.past if each.date == date and not each.is_practice), None)

    def trying(self, date: Date) -> "TrophyRoom":
        """Return the room with that day's season noted as begun, so that any later try is practice."""
        return self if date in self.dates else replace(self, dates=(*self.dates, date)[-DATES_KEPT:])

    def after(self, diary: Diary) -> "TrophyRoom":
        """Return the room with a finished season added."""
        trophy = _trophy_for(diary, number=self.seasons + 1)
        room = replace(self, seasons=trophy.number)
        if trophy.twist and trophy.places and not trophy.is_practice:
            room = replace(room, openings=self.openings + 1)
            trophy = replace(trophy, opening=room.openings)
        if trophy.result == "won" and not trophy.is_practice:
            room = room._with_win(trophy)
        elif trophy.leaves_a_nemesis:
            room = replace(room, nemesis=diary.days[-1].order[0])
        return replace(room, past=self._past_with(trophy))

    def _with_win(self, trophy: Trophy) -> "TrophyRoom":
        cups = list(self.cups)
        cups[trophy.level - 1] += 1
        return replace(
            self,
            cups=tuple(cups),
            winning_tack=tuple(piece for piece in PIECES if piece in (*self.winning_tack, *trophy.tack)),
            twists_won=tuple(twist for twist in TWIST_NAMES if twist in (*self.twists_won, trophy.twist)),
        )

    def _past_with(self, trophy: Trophy) -> tuple[Trophy, ...]:
        """Add a trophy. Only a win can push out an old win, and only another season an old loss."""
        past = (*self.past, trophy)
        is_win = trophy.result == "won"
        alike = [each for each in past if (each.result == "won") == is_win]
        too_old = alike[:-KEPT]
        return tuple(each for each in past if each not in too_old)


def _trophy_for(diary: Diary, number: int) -> Trophy:
    assert diary.result
    facts = story(diary)
    return Trophy(
        number=number,
        name=diary.name,
        colours=diary.colours,
        level=diary.level,
        trainer=diary.trainer,
        result=diary.result,
        places=facts.places,
        faces=diary.horse().faces,
        purse_cents=diary.purse_cents,
        sentences=facts.sentences,
        date=diary.date,
        is_practice=diary.is_practice,
        races=tuple(_past_race(diary, number) for number in range(1, len(facts.places) + 1)),
        twist=diary.twist if diary.is_ridden else None,
        tack=diary.horse().tack,
    )


def _past_race(diary: Diary, number: int) -> PastRace:
    day = diary.days[number - 1]
    lanes = diary.world.fixture(number, day.grade).lanes
    return PastRace(day.grade, day.code, names=tuple(rival or diary.name for rival in lanes))
