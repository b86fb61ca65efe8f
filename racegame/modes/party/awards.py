"""The awards at the end of a party."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from racegame.betting.markets import market
from racegame.betting.money import rough
from racegame.betting.tickets import Selection
from racegame.modes.party.guests import RACES
from racegame.modes.party.standings import finished
from racegame.rounds.roster import field_with
from racegame.rounds.round import Bet, SavedRound
from racegame.sim.horse_race import HorseRace

BOLDEST = "Boldest bet"
UNLUCKIEST = "Unluckiest"
BIGGEST = "Biggest win"
COOLEST = "Coolest head"
TITLES = (BOLDEST, UNLUCKIEST, BIGGEST, COOLEST)

_HIGHEST_CHANCE_SHOWN = 0.99  # a bet that lost was never certain


class Award(NamedTuple):
    """A title that a bet has earned, with a line that says how. Players who made the same bet share it."""

    title: str
    seats: tuple[int, ...]
    words: str


class _Claim(NamedTuple):
    """An award that one bet could earn. Of the claims to a title, the strongest gets it."""

    strength: float
    award: Award


def awards(past: Sequence[SavedRound]) -> list[Award]:
    """Return one award for each title that anybody has earned. The earlier claim wins a tie."""
    claims = [claim for saved in past for claim in _kept_claims(saved)]
    given = []
    for title in TITLES:
        rivals = [claim for claim in claims if claim.award.title == title]
        if rivals:
            given.append(max(rivals, key=lambda claim: claim.strength).award)
    return given


@lru_cache(max(RACES))
def _kept_claims(saved: SavedRound) -> tuple[_Claim, ...]:
    """Return a race's claims. They are kept, because finding them prices every turn of the race."""
    seats_of: dict[_Claim, tuple[int, ...]] = {}
    for claim in _claims(saved):
        alike = claim._replace(award=claim.award._replace(seats=()))
        seats_of[alike] = tuple(sorted({*seats_of.get(alike, ()), *claim.award.seats}))
    return tuple(claim._replace(award=claim.award._replace(seats=seats)) for claim, seats in seats_of.items())


def _claims(saved: SavedRound) -> Iterator[_Claim]:
    race = finished(saved)
    rules = cast(HorseRace, saved.setup)
    names = field_with(rules.dice)
    markets = [market(rules, state) for state in race.states[:-1]]
    bought_at = [0] * len(saved.tickets) + [each.tick for each in saved.commands if isinstance(each, Bet)]
    settled = sorted(zip(race.settled(), bought_at, strict=True), key=lambda pair: pair[0].ticket.seat)
    for (ticket, verdict, returned), tick in settled:
        seat = ticket.seat
        offer = ticket.offer
        stake = ticket.stake_cents
        backed = _in_words(offer.selection, names)
        words = f"{rough(stake)} on {backed}, to win {rough(ticket.pays_cents - stake)}"
        yield _Claim(ticket.pays_cents - stake, Award(BOLDEST, (seat,), words))
        if verdict == "won":
            words = f"Won {rough(returned - stake)} with {rough(stake)} on {backed}"
            yield _Claim(returned - stake, Award(BIGGEST, (seat,), words))
        elif verdict == "lost":
            best_chance = max(now.chance(offer.kind, offer.selection) for now in markets[tick:])
            words = f"Lost on {backed} from a chance of {min(best_chance, _HIGHEST_CHANCE_SHOWN):.0%}"
            yield _Claim(best_chance, Award(UNLUCKIEST, (seat,), words))
        elif offer.verdict(race.finish()) == "lost":  # it was cashed out in time
            words = f"Took {rough(returned)} before {backed} lost"
            yield _Claim(returned, Award(COOLEST, (seat,), words))


def _in_words(selection: Selection, names: Sequence[str]) -> str:
    """Return one horse's name, or the lanes of several, such as "3-1"."""
    if len(selection) == 1:
        return names[int(selection[0]) - 1]
    return "-".join(map(str, selection))
