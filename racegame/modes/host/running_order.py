"""A host's card: editing it, and filling its gaps from the stable."""

from collections.abc import Sequence
from functools import lru_cache

from racegame.cardfile.card import CardHorse, CardRace, tidy
from racegame.errors import BadInput
from racegame.names import is_among
from racegame.rounds.roster import shuffled
from racegame.sim.horse_race import LANES
from racegame.structs import replace


def as_given(card: Sequence[CardRace], number: int) -> CardRace:
    """With six lanes, of which some may be empty."""
    race = card[number - 1] if number <= len(card) else CardRace()
    return replace(race, horses=(*race.horses, *[CardHorse("")] * len(LANES))[: len(LANES)])


@lru_cache(64)
def stand_ins(race: CardRace, number: int) -> tuple[str, ...]:
    """The horse of the stable that plays each lane. It depends on no seed, so a printed card stays true."""
    named, names = [horse.name for horse in race.horses], shuffled("night", (number - 1) // 4)
    first = (number - 1) % 4 * len(LANES)  # four races go by before a horse runs again
    spares = iter([name for name in names[first + len(LANES) :] + names[:first] if not is_among(name, named)])
    return tuple(next(spares) if is_among(name, named) else name for name in names[first:][: len(LANES)])


def filled(card: Sequence[CardRace], number: int) -> CardRace:
    race = as_given(card, number)
    lanes = zip(race.horses, stand_ins(race, number), strict=True)
    horses = tuple(replace(horse, name=horse.name or stand_in) for horse, stand_in in lanes)
    name = (
        f"Race {race.name}" if race.name.isdecimal() and len(race.name) < 4 else race.name or f"Race {number}"
    )
    return replace(race, name=name, horses=horses)


def edited(
    card: Sequence[CardRace], number: int, lane: int | None, what: str, text: str
) -> tuple[CardRace, ...]:
    """`what` is a race's "name" or "sponsor", or with a lane a horse's "name" or "owner"."""
    races, words = [as_given(card, n + 1) for n in range(max(number, len(card)))], tidy(text)
    race = races[number - 1]
    if lane is None:
        races[number - 1] = replace(race, name=words) if what == "name" else replace(race, sponsor=words)
        return tuple(races)
    before, (horse, *after) = race.horses[: lane - 1], race.horses[lane - 1 :]
    if what == "name" and words and is_among(words, (other.name for other in (*before, *after))):
        raise BadInput(f"Another horse in this race is called {words} already.")
    horse = replace(horse, name=words) if what == "name" else replace(horse, owner=words)
    races[number - 1] = replace(race, horses=(*before, horse, *after))
    return tuple(races)
