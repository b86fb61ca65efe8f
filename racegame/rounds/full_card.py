"""The Full card: its fields, its board, and betting while the race is run.

The solver needs numpy, which is slow to import, so it is imported where it is used.
"""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

from racegame.betting.money import why_not_stake
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer, Ticket
from racegame.errors import refuse
from racegame.rounds import roster
from racegame.rounds.round import CLOSED, PRICE_GONE, Bet, CashOut, Round
from racegame.sim.horse_race import LANES, HorseRace, Race

if TYPE_CHECKING:
    from racegame.betting.markets import Market

SINGLES = ("win", "place", "show")  # the kinds that stay open in running
# In every field, the lowest and the highest chance of winning are within these ranges.
OUTSIDER = (0.04, 0.11)
FAVOURITE = (0.26, 0.45)
MOST_TICKETS = 400
NO_PRICE = "There is no price on that: it is too nearly certain, one way or the other."


@dataclass(frozen=True)
class FullCardField:
    """The six horses of the stable that run in one race, by lane, and the form of the whole stable."""

    names: tuple[str, ...]
    recorded_form: Mapping[str, tuple[int, ...]]

    @property
    def rules(self) -> HorseRace:
        return roster.rules_for(self.names)

    def form(self, lane: int) -> tuple[int, ...]:
        """Return a horse's last few places, oldest first."""
        name = self.names[lane - 1]
        return (roster.trial_form()[name] + self.recorded_form.get(name, ()))[-roster.FORM_RACES :]

    def form_after(self, race: Race) -> dict[str, tuple[int, ...]]:
        """Return the stable's recorded form with the places of a finished race added."""
        ran = {
            name: (*self.recorded_form.get(name, ()), race.place(lane))[-roster.FORM_RACES :]
            for lane, name in zip(LANES, self.names, strict=True)
        }
        return {**self.recorded_form, **ran}

    def board(self) -> Board:
        from racegame.betting.markets import CARD_KINDS, market, selections

        now = market(self.rules, self.rules.start())
        offers = (now.offer(kind, selection) for kind in CARD_KINDS for selection in selections(kind))
        chances = {offer: now.chance(offer.kind, offer.selection) for offer in offers if offer}
        return Board(tuple(chances), outcomes=selections("trifecta"), chances=chances)


@lru_cache(4)
def draw_field(number: int) -> tuple[str, ...]:
    """Return the field of the player's Full card race with this number."""
    from racegame.odds.horse_race import wins

    def is_a_contest(field: tuple[str, ...]) -> bool:
        chances = wins(roster.rules_for(field), HorseRace().start())
        return OUTSIDER[0] <= min(chances) <= OUTSIDER[1] and FAVOURITE[0] <= max(chances) <= FAVOURITE[1]

    tries = (roster.shuffled(f"fields/{attempt}", number)[: len(LANES)] for attempt in itertools.count())
    return next(filter(is_a_contest, tries))


class LivePrices:
    """The prices of an open race. They come from its latest turn, so they know all that was shown."""

    def __init__(self, race: Round[Race, Any]) -> None:
        self._race = race
        self._worths: dict[int, int] = {}
        self._worths_moment: tuple[int, int] | None = None  # the turns and commands that they are true for

    @property
    def market(self) -> "Market":
        from racegame.betting.markets import market

        return market(cast(HorseRace, self._race.rules), self._race.state)

    @property
    def is_open(self) -> bool:
        return self._race.rules.takes_bets(self._race.state)

    def offer(self, kind: str, lane: int) -> Offer | None:
        return self.market.offer(kind, (lane,)) if self.is_open and kind in SINGLES else None

    def why_not_stake(self, cents: int, purse_cents: int) -> str | None:
        return why_not_stake(cents, purse_cents) if self.is_open else CLOSED

    def why_not_bet(self, kind: str, lane: int) -> str | None:
        if not self.is_open:
            return CLOSED
        if len(self._race.tickets) >= MOST_TICKETS:
            return f"A race takes {MOST_TICKETS} tickets at most."
        return None if self.offer(kind, lane) else NO_PRICE

    def bet(self, tick: int, kind: str, lane: int, stake_cents: int, seat: int = 0) -> Bet:
        """Return the command for a click that was made when `tick` turns had been shown."""
        refuse(self._why_late(tick))
        refuse(self.why_not_bet(kind, lane))
        offer = self.offer(kind, lane)
        assert offer
        return Bet(tick, Ticket(offer, stake_cents, seat))

    def worths(self) -> dict[int, int]:
        """Return the cents that each ticket still riding would be cashed out for, by its index."""
        moment = (self._race.tick, len(self._race.commands))
        if moment != self._worths_moment:
            cashed_out = self._race.cashed_out
            self._worths = {
                index: self.market.cash_out_cents(ticket)
                for index, ticket in enumerate(self._race.tickets)
                if index not in cashed_out
            }
            self._worths_moment = moment
        return self._worths

    def riding(self, seat: int) -> list[int]:
        """Return the indexes of a seat's tickets that have not been cashed out."""
        tickets = self._race.tickets
        return [index for index in self.worths() if tickets[index].seat == seat]

    def why_not_cash_out(self, indexes: Sequence[int]) -> str | None:
        if not self.is_open:
            return CLOSED
        worths = self.worths()
        if not indexes or any(index not in worths for index in indexes):
            return "There is no ticket to cash out."
        return None if any(worths[index] for index in indexes) else "That is worth less than a cent just now."

    def cash_out(self, tick: int, indexes: Sequence[int]) -> list[CashOut]:
        """Return the commands that sell those tickets. One worth nothing is kept, since it may yet win."""
        refuse(self._why_late(tick))
        refuse(self.why_not_cash_out(indexes))
        return [
            CashOut(tick, index, cents)
            for index, cents in self.worths().items()
            if cents and index in indexes
        ]

    def _why_late(self, tick: int) -> str | None:
        return PRICE_GONE if tick != self._race.tick else None
