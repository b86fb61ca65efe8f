"""All that a season's seed decides. Each draw has a name, so none depends on what the player did before.

It holds the secrets: views take from it only what the player may know.
"""

from datetime import date
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from racegame.modes.season import terms
from racegame.rounds.roster import STABLE
from racegame.rounds.round import Round
from racegame.sim.draws import SEEDS, draw
from racegame.sim.forged import GOINGS, ForgedDie, ForgedRace, Going
from racegame.sim.horse_race import LANES, PLAIN

RIVALS = len(LANES) - 1
NAMES = tuple(STABLE)[:24]  # a stable that grows must not change an open season

Dice: TypeAlias = dict[str, ForgedDie]


class Fixture(NamedTuple):
    going: Going
    lanes: tuple[str | None, ...]  # the rivals' names, and None for the player's lane


def daily_seed(day: date) -> int:
    return draw(day.toordinal(), "season of the day", 0, SEEDS)


@lru_cache(256)
def with_bursts(die: ForgedDie, bursts: int) -> ForgedDie:
    """A rival's new Bursts replace its worst faces."""
    order = (*terms.WORST_FIRST, "finds_stride", "mud", "kick", "burst")
    return ForgedDie.of(["burst"] * bursts + sorted(die.faces(), key=order.index)[bursts:])


class World:
    def __init__(self, seed: int, level: int, trainer: str) -> None:
        self._seed, self._level, self._trainer = seed, terms.LEVELS[level], trainer
        self.fixture = cache(self._fixture)
        self._places: dict[tuple[int, str], dict[str | None, int]] = {}

    @property
    def cup_going(self) -> Going:
        return GOINGS[self._draw("cup going", 0, len(GOINGS))]

    @cached_property
    def rivals(self) -> dict[str, tuple[str, ...]]:
        names = sorted(NAMES, key=lambda name: self._draw(f"rivals/{name}", 0))
        fields = {grade: tuple(names[n * RIVALS : (n + 1) * RIVALS]) for n, grade in enumerate(terms.GRADES)}
        return fields | {terms.CUP: fields[terms.CUP_RIVALS]}

    @cached_property
    def usual_dice(self) -> Dice:
        return {name: self._usual_die(name, grade) for grade in terms.GRADES for name in self.rivals[grade]}

    def dice(self, day: int) -> Dice:
        """What each rival runs with. A whisper's Bursts last for that day, so the classes stay apart."""
        whispered = self.whispered(day)
        gained = (
            {whispered: terms.WHISPER_BURSTS}
            if whispered
            else dict.fromkeys(self.rivals[terms.CUP], self._level.cup_bursts)
        )
        return self.usual_dice | {name: with_bursts(self.usual_dice[name], n) for name, n in gained.items()}

    def _fixture(self, day: int, grade: str) -> Fixture:
        going = GOINGS[self._draw(f"going/{grade}", day, len(GOINGS))]
        if grade == terms.CUP:
            going = self.cup_going
        elif terms.trainer(self._trainer).waters and grade == self.bonus(day):
            going = "soft"
        lanes = sorted((*self.rivals[grade], None), key=lambda name: self._draw(f"lane/{grade}/{name}", day))
        return Fixture(going, tuple(lanes))

    def bonus(self, day: int) -> str | None:
        return self._grade("bonus", day)

    def marked(self, day: int) -> str | None:
        return self._grade("marked", day)

    def whispered(self, day: int) -> str | None:
        grade = self.marked(day)
        return self.rivals[grade][self._draw("whispered", day, RIVALS)] if grade else None

    def offers(self, day: int) -> tuple[str, ...]:
        """No two are alike."""
        others = sorted(set(terms.KINDS) - {self._trainer}, key=lambda kind: self._draw(f"offer/{kind}", day))
        return (self._trainer, *others[: terms.OFFERS - 1])

    def fair_prizes(self, day: int) -> dict[str, str]:
        """The outsider carries the better prize."""
        others = [kind for kind in terms.KINDS if kind != self._trainer]
        return {"tortoise": self._trainer, "hare": others[self._draw("fair prize", day, len(others))]}

    def round_seed(self, name: str, day: int) -> int:
        """A round's code shows this, and a hash does not show the seed that it came from."""
        return self._draw(f"round/{name}", day)

    def race(self, day: int, grade: str, own: ForgedDie) -> ForgedRace:
        going, lanes = self.fixture(day, grade)
        dice = self.dice(day)
        return ForgedRace(tuple(dice[name] if name else own for name in lanes), going)

    def places_elsewhere(self, day: int, grade: str) -> dict[str | None, int]:
        """In a race that the player did not enter, where a visitor with the Classic die took the lane."""
        if (day, grade) not in self._places:
            played = Round(self.race(day, grade, ForgedDie()), self.round_seed(grade, day))
            played.finish()
            lanes = self.fixture(day, grade).lanes
            self._places[day, grade] = dict(zip(lanes, map(played.state.place, LANES), strict=True))
        return self._places[day, grade]

    def _usual_die(self, name: str, grade: str) -> ForgedDie:
        forged = [
            self._kind(f"face/{name}", n) for n in range(terms.GRADES[grade].forged + self._level.forged)
        ]
        return ForgedDie.of([face for face in PLAIN.faces() if face != "none"] + forged)

    def _grade(self, stream: str, day: int) -> str | None:
        return (
            tuple(terms.GRADES)[self._draw(stream, day, len(terms.GRADES))] if day < terms.CUP_DAY else None
        )

    def _kind(self, stream: str, tick: int) -> str:
        return terms.KINDS[self._draw(stream, tick, len(terms.KINDS))]

    def _draw(self, stream: str, tick: int, sides: int = SEEDS) -> int:
        return draw(self._seed, f"season/{stream}", tick, sides)


@lru_cache(1)
def world_of(seed: int, level: int, trainer: str) -> World:
    """Return the world of the season that is being played, so that each move need not draw it anew."""
    return World(seed, level, trainer)
