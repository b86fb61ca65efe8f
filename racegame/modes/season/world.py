"""All that a season's seed decides. Each draw has a name, so none depends on what the player did before.

It holds the secrets: views take from it only what the player may know.
"""

from collections.abc import Collection
from datetime import date
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from racegame.modes.season import terms
from racegame.modes.season.rivals import with_bursts
from racegame.modes.season.twists import NO_TWIST, Twist
from racegame.rounds.roster import STABLE
from racegame.rounds.round import Round
from racegame.sim.draws import SEEDS, draw
from racegame.sim.forged import GOINGS, ForgedDie, ForgedRace, Going
from racegame.sim.horse_race import LANES
from racegame.sim.tack import Piece

RIVALS = len(LANES) - 1
NAMES = tuple(STABLE)[:24]  # a stable that grows must not change an open season

Dice: TypeAlias = dict[str, ForgedDie]


class Fixture(NamedTuple):
    """The going and the draw of lanes for one race."""

    going: Going
    lanes: tuple[str | None, ...]  # the rivals' names, and None for the player's lane


def daily_seed(day: date) -> int:
    return draw(day.toordinal(), "season of the day", tick=0, sides=SEEDS)


class World:
    """The rivals, races, offers and secrets of one season, each drawn from its seed when it is asked for.

    This is the world of rules 1. `RiddenWorld` adds to it for rules 2.
    """

    def __init__(self, seed: int, level: int, trainer: str) -> None:
        self._seed = seed
        self._level = terms.LEVELS[level]
        self._trainer = trainer
        self.fixture = cache(self._fixture)
        self._grade = cache(self._draw_grade)
        self._places: dict[tuple[int, str], dict[str | None, int]] = {}

    @property
    def cup_going(self) -> Going:
        return GOINGS[self._draw("cup going", tick=0, sides=len(GOINGS))]

    @cached_property
    def rivals(self) -> dict[str, tuple[str, ...]]:
        """The five rivals in each grade of race."""
        names = self._names_by_grade()
        fields = {grade: tuple(names[n * RIVALS : (n + 1) * RIVALS]) for n, grade in enumerate(terms.GRADES)}
        return fields | {terms.CUP: fields[terms.CUP_RIVALS]}

    @cached_property
    def usual_dice(self) -> Dice:
        return {name: self._usual_die(name, grade) for grade in terms.GRADES for name in self.rivals[grade]}

    @property
    def nemesis(self) -> str | None:
        return None

    @property
    def gifts(self) -> dict[str, Piece]:
        """The piece of tack that each trainer comes with."""
        return {}

    def style_of(self, name: str) -> str:
        """Return a word for how a rival runs. It is empty if they all start from the Classic die."""
        return ""

    def twist_of(self, grade: str) -> Twist:
        return NO_TWIST

    def tack_offers(self, day: int, worn_at_dawn: Collection[Piece]) -> tuple[Piece, ...]:
        """Return the pieces that are on sale that morning."""
        return ()

    def open_dice(self, day: int) -> Dice:
        """Return the die that everybody knows each rival to have on a day, before any Cup or whisper."""
        return dict(self.usual_dice)

    def dice(self, day: int) -> Dice:
        """Return the die that each rival runs with on a day.

        A whisper's Bursts last for that day alone, so the grades stay apart.
        """
        dice = self.open_dice(day)
        if whispered := self.whispered(day):
            dice[whispered] = with_bursts(dice[whispered], terms.WHISPER_BURSTS)
        else:  # only the day of the Cup has no whisper
            for name in self.rivals[terms.CUP]:
                dice[name] = self._in_the_cup(name, dice[name])
        return dice

    def _in_the_cup(self, name: str, die: ForgedDie) -> ForgedDie:
        return with_bursts(die, self._level.cup_bursts)

    def _names_by_grade(self) -> list[str]:
        return sorted(NAMES, key=lambda name: self._draw(f"rivals/{name}", tick=0))

    def _unforged_die(self, name: str) -> ForgedDie:
        return ForgedDie()

    def _fixture(self, day: int, grade: str) -> Fixture:
        going = GOINGS[self._draw(f"going/{grade}", day, len(GOINGS))]
        if grade == terms.CUP:
            going = self.cup_going
        elif terms.trainer(self._trainer).waters and grade == self.bonus(day):
            going = "soft"
        lanes = sorted((*self.rivals[grade], None), key=lambda name: self._draw(f"lane/{grade}/{name}", day))
        return Fixture(going, tuple(lanes))

    def bonus(self, day: int) -> str | None:
        """Return the grade whose race pays more on that day, or None on the day of the Cup."""
        return self._grade("bonus", day)

    def marked(self, day: int) -> str | None:
        """Return the grade whose race has a whisper on that day, or None on the day of the Cup."""
        return self._grade("marked", day)

    def whispered(self, day: int) -> str | None:
        """Return the rival that has secret Bursts on that day, or None on the day of the Cup."""
        grade = self.marked(day)
        return self.rivals[grade][self._draw("whispered", day, RIVALS)] if grade else None

    def offers(self, day: int) -> tuple[str, ...]:
        """Return the kinds of face on sale that morning: the trainer's, and others that all differ."""
        others = sorted(set(terms.KINDS) - {self._trainer}, key=lambda kind: self._draw(f"offer/{kind}", day))
        return (self._trainer, *others[: terms.OFFERS - 1])

    def fair_prizes(self, day: int) -> dict[str, str]:
        """Return the kind of face that each animal wins. The outsider carries the better prize."""
        others = [kind for kind in terms.KINDS if kind != self._trainer]
        return {"tortoise": self._trainer, "hare": others[self._draw("fair prize", day, len(others))]}

    def round_seed(self, name: str, day: int) -> int:
        """Return a round's seed. Its code shows this, but a hash does not give away the season's seed."""
        return self._draw(f"round/{name}", day)

    def race(self, day: int, grade: str, own: ForgedDie) -> ForgedRace:
        """Return the rules of a race, with every horse's true die."""
        going, lanes = self.fixture(day, grade)
        dice = self.dice(day)
        return ForgedRace(tuple(dice[name] if name else own for name in lanes), going)

    def places_elsewhere(self, day: int, grade: str) -> dict[str | None, int]:
        """Return each rival's place in a race that the player did not enter.

        A visitor with the Classic die took the player's lane.
        """
        if (day, grade) not in self._places:
            played = Round(self.race(day, grade, ForgedDie()), self.round_seed(grade, day))
            played.finish()
            lanes = self.fixture(day, grade).lanes
            self._places[day, grade] = dict(zip(lanes, map(played.state.place, LANES), strict=True))
        return self._places[day, grade]

    def _usual_die(self, name: str, grade: str) -> ForgedDie:
        count = terms.GRADES[grade].forged + self._level.forged
        forged = [self._kind(f"face/{name}", number) for number in range(count)]
        return ForgedDie.of([face for face in self._unforged_die(name).faces() if face != "none"] + forged)

    def _draw_grade(self, stream: str, day: int) -> str | None:
        if day >= terms.CUP_DAY:
            return None
        grades = tuple(terms.GRADES)
        return grades[self._draw(stream, day, len(grades))]

    def _kind(self, stream: str, tick: int) -> str:
        return terms.KINDS[self._draw(stream, tick, len(terms.KINDS))]

    def _draw(self, stream: str, tick: int, sides: int = SEEDS) -> int:
        return draw(self._seed, f"season/{stream}", tick, sides)
