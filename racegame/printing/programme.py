"""The programme that guests are given: a cover with how to bet, and then every race with its runners."""

from typing import NamedTuple

from racegame.artspec.field_looks import told_apart
from racegame.artspec.looks import CLOTHS, Look
from racegame.artspec.stable_looks import STABLE_LOOKS
from racegame.cardfile.card import CardHorse, CardRace
from racegame.modes.host.rulebook import how_to_bet
from racegame.modes.host.running_order import stand_ins
from racegame.printing.measure import width_mm
from racegame.printing.night import Night
from racegame.printing.page import render

# Races stand two abreast, unless one has a name that would take more than two lines of its column.
_NAME_POINTS = 11
_LONGEST_NAME_IN_A_COLUMN_MM = 110
# The sizes at which the cover may thank its sponsors, with how long their names may be, end to end.
_THANKS_MM_BY_POINTS = {12: 500, 8.5: 1100}


class _Runner(NamedTuple):
    """One line of a race."""

    lane: int
    horse: CardHorse
    look: Look


class _Race(NamedTuple):
    """One race as the programme shows it."""

    number: int
    name: str
    sponsor: str
    remark: str  # about its auction or its prize
    runners: list[_Runner]
    is_wide: bool
    has_interval_after: bool


def programme_html(night: Night) -> bytes:
    """Return the programme. A horse that has no name yet has the one that it will run under."""
    races = [_race(night, number) for number in night.numbers]
    sponsors = list(dict.fromkeys(race.sponsor for race in races if race.sponsor))
    return render(
        "programme.html",
        night,
        races=races,
        sponsors=sponsors,
        thanks_points=_thanks_points(sponsors),
        how_to_bet=how_to_bet(night.terms),
        cloths=CLOTHS,
    )


def _thanks_points(sponsors: list[str]) -> float | None:
    """Return the size of the cover's list of sponsors. It is None if there are none, or too many."""
    for points, most_mm in _THANKS_MM_BY_POINTS.items():
        if 0 < width_mm("".join(sponsors), points) <= most_mm:
            return points
    return None


def _race(night: Night, number: int) -> _Race:
    terms = night.terms
    race = night.save.race(number)
    players = stand_ins(night.save.as_given(number), number)
    looks = told_apart(tuple(STABLE_LOOKS[name] for name in players))
    return _Race(
        number=number,
        name=night.race_name(number),
        sponsor=race.sponsor,
        remark=_remark(night, race),
        runners=list(map(_Runner, terms.lanes, race.horses, looks)),
        is_wide=_has_a_long_name(race),
        has_interval_after=number == terms.interval_after and number < terms.races,
    )


def _remark(night: Night, race: CardRace) -> str:
    terms = night.terms
    if race.is_auction:
        return f"Auction race: the winner’s owner gets {terms.auction_percent}% of the bids."
    if terms.owner_prize_cents:
        return f"The winner’s owner gets {terms.money(terms.owner_prize_cents)}."
    return ""


def _has_a_long_name(race: CardRace) -> bool:
    names = (name for horse in race.horses for name in (horse.name, horse.owner, horse.jockey))
    return any(width_mm(name, _NAME_POINTS) > _LONGEST_NAME_IN_A_COLUMN_MM for name in names)
