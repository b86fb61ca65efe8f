"""A host's card as it will be run, with its gaps filled from the stable."""

from collections.abc import Sequence
from functools import lru_cache

from racegame.cardfile.card import CardHorse, CardRace
from racegame.names import is_among
from racegame.rounds.roster import STABLE, shuffled
from racegame.structs import replace

_LONGEST_RACE_NUMBER = 3  # digits; a longer number, such as a year, is the race's name


def as_given(card: Sequence[CardRace], number: int, runners: int) -> CardRace:
    """Return a race as the host gave it, padded to the night's lanes with horses that have no names."""
    race = card[number - 1] if number <= len(card) else CardRace()
    padded = race.horses + (CardHorse(),) * runners
    return replace(race, horses=padded[:runners])


@lru_cache(64)
def stand_ins(race: CardRace, number: int) -> tuple[str, ...]:
    """Return the horse of the stable that plays each lane, avoiding any name that the host has used.

    It depends on no seed, so a printed card stays true. The whole stable runs before any horse runs again.
    """
    runners = len(race.horses)
    shuffle, race_in_shuffle = divmod(number - 1, len(STABLE) // runners)
    stable = shuffled("night", shuffle)
    start = race_in_shuffle * runners
    end = start + runners
    taken = [horse.name for horse in race.horses]
    spares = (name for name in stable[end:] + stable[:start] if not is_among(name, taken))
    return tuple(next(spares) if is_among(name, taken) else name for name in stable[start:end])


def filled(card: Sequence[CardRace], number: int, runners: int) -> CardRace:
    """Return a race with a name for itself and for each of its horses."""
    race = as_given(card, number, runners)
    lanes = zip(race.horses, stand_ins(race, number), strict=True)
    horses = tuple(horse if horse.name else replace(horse, name=stand_in) for horse, stand_in in lanes)
    return replace(race, name=_race_name(race.name, number), horses=horses)


def with_race(card: Sequence[CardRace], number: int, race: CardRace) -> tuple[CardRace, ...]:
    """Return the card with one race replaced. Any races that it lacked before that one are empty."""
    races = [*card, *[CardRace()] * (number - len(card))]
    races[number - 1] = race
    return tuple(races)


def lanes_used(card: Sequence[CardRace]) -> int:
    """Return the highest lane in which anything has been written, in any race."""
    lanes = (lane for race in card for lane, horse in enumerate(race.horses, 1) if horse != CardHorse())
    return max(lanes, default=0)


def is_unnamed(race: CardRace, number: int) -> bool:
    """Return whether a race is called only by its number."""
    return race.name == _race_name("", number)


def _race_name(given: str, number: int) -> str:
    if not given:
        return f"Race {number}"
    if given.isdecimal() and len(given) <= _LONGEST_RACE_NUMBER:
        return f"Race {given}"
    return given
