"""The awards at the end of a party."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from racegame.betting.markets import market
from racegame.betting.money import rough
from racegame.modes.party.standings import finished
from racegame.rounds.roster import field_with
from racegame.rounds.round import SavedRound
from racegame.sim.horse_race import HorseRace

BOLDEST, UNLUCKIEST, BIGGEST, COOLEST = TITLES = ("Boldest bet", "Unluckiest", "Biggest win", "Coolest head")


class Award(NamedTuple):
    title: str
    seat: int
    words: str


def awards(past: Sequence[SavedRound]) -> list[Award]:
    """One of each that anybody has earned. The earlier claim wins a tie."""
    claims = [claim for saved in past for claim in _claims(saved)]
    rivals = ([claim for claim in claims if claim[1].title == title] for title in TITLES)
    return [max(some, key=lambda claim: claim[0])[1] for some in rivals if some]


def _claims(saved: SavedRound) -> Iterator[tuple[float, Award]]:
    race, rules = finished(saved), cast(HorseRace, saved.setup)
    names, markets = field_with(rules.dice), [market(rules, state) for state in race.states[:-1]]
    for seat in sorted({ticket.seat for ticket in race.tickets}):
        for ticket, verdict, cents in race.lines(seat):
            offer, stake = ticket.offer, ticket.stake_cents
            what = (
                "-".join(map(str, offer.selection))
                if offer.selection[1:]
                else names[int(offer.selection[0]) - 1]
            )
            yield (
                ticket.pays_cents - stake,
                Award(BOLDEST, seat, f"{rough(stake)} on {what}, for {rough(ticket.pays_cents)}"),
            )
            if verdict == "won":
                yield cents - stake, Award(BIGGEST, seat, f"{rough(cents)} from {rough(stake)} on {what}")
            elif verdict == "lost":
                best = max(now.chance(offer.kind, offer.selection) for now in markets)
                yield best, Award(UNLUCKIEST, seat, f"Lost on {what} from a chance of {min(best, 0.99):.0%}")
            elif offer.verdict(race.finish()) == "lost":
                yield cents, Award(COOLEST, seat, f"Took {rough(cents)} before {what} lost")
