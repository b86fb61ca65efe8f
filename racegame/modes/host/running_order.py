"""A host's card: editing it, and filling its gaps from the stable."""

from collections.abc import Sequence
from functools import lru_cache

from racegame.cardfile.card import CardHorse, CardRace, tidy
from racegame.errors import BadInput
from racegame.names import is_among
from racegame.rounds.roster import shuffled
from racegame.sim.horse_race import LANES
from racegame.structs import replace

_RACES_BETWEEN_RUNS = 4  # that go by before a horse of the stable runs again
_LONGEST_RACE_NUMBER = 3  # digits; a longer number, such as a year, is the race's name


def as_given(card: Sequence[CardRace], number: int) -> CardRace:
    """Return a race as the host gave it, padded to six lanes with horses that have no names."""
    race = card[number - 1] if number <= len(card) else CardRace()
    padded = race.horses + (CardHorse(""),) * len(LANES)
    return replace(race, horses=padded[: len(LANES)])


@lru_cache(64)
def stand_ins(race: CardRace, number: int) -> tuple[str, ...]:
    """Return the horse of the stable that plays each lane, avoiding any name that the host has used.

    It depends on no seed, so a printed card stays true.
    """
    shuffle, race_in_shuffle = divmod(number - 1, _RACES_BETWEEN_RUNS)
    stable = shuffled("night", shuffle)
    start = race_in_shuffle * len(LANES)
    end = start + len(LANES)
    taken = [horse.name for horse in race.horses]
    spares = (name for name in stable[end:] + stable[:start] if not is_among(name, taken))
    return tuple(next(spares) if is_among(name, taken) else name for name in stable[start:end])


def filled(card: Sequence[CardRace], number: int) -> CardRace:
    """Return a race with a name for itself and for each of its horses."""
    race = as_given(card, number)
    lanes = zip(race.horses, stand_ins(race, number), strict=True)
    horses = tuple(horse if horse.name else replace(horse, name=stand_in) for horse, stand_in in lanes)
    return replace(race, name=_race_name(race.name, number), horses=horses)


def edited(
    card: Sequence[CardRace], number: int, lane: int | None, what: str, text: str
) -> tuple[CardRace, ...]:
    """Return the card with a race's "name" or "sponsor" changed, or with a lane its "name" or "owner"."""
    last = max(number, len(card))
    races = [as_given(card, each) for each in range(1, last + 1)]
    race = races[number - 1]
    words = tidy(text)
    if lane is not None:
        race = _with_horse_edited(race, lane, what, words)
    elif what == "name":
        race = replace(race, name=words)
    else:
        race = replace(race, sponsor=words)
    races[number - 1] = race
    return tuple(races)


def is_unnamed(race: CardRace, number: int) -> bool:
    """Return whether a race is called only by its number."""
    return race.name == _race_name("", number)


def _race_name(given: str, number: int) -> str:
    if not given:
        return f"Race {number}"
    if given.isdecimal() and len(given) <= _LONGEST_RACE_NUMBER:
        return f"Race {given}"
    return given


def _with_horse_edited(race: CardRace, lane: int, what: str, words: str) -> CardRace:
    before = race.horses[: lane - 1]
    horse = race.horses[lane - 1]
    after = race.horses[lane:]
    if what == "name" and words and is_among(words, (other.name for other in before + after)):
        raise BadInput(f"Another horse in this race is called {words} already.")
    horse = replace(horse, name=words) if what == "name" else replace(horse, owner=words)
    return replace(race, horses=(*before, horse, *after))
