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
from racegame.errors import NotAllowed
from racegame.rounds import roster
from racegame.rounds.round import CLOSED, PRICE_GONE, Bet, CashOut, Round
from racegame.sim.horse_race import LANES, HorseRace, Race

if TYPE_CHECKING:
    from racegame.betting.markets import Market

SINGLES = ("win", "place", "show")  # the kinds that stay open in running
OUTSIDER, FAVOURITE = (0.04, 0.11), (0.26, 0.45)  # every field has one of each, and nothing beyond them
MOST_TICKETS = 400
NO_PRICE = "There is no price on that: it is too nearly certain, one way or the other."


@dataclass(frozen=True)
class FullCardField:
    """Six of the stable, by lane."""

    names: tuple[str, ...]
    recorded_form: Mapping[str, tuple[int, ...]]

    @property
    def rules(self) -> HorseRace:
        return roster.rules_for(self.names)

    def form(self, lane: int) -> tuple[int, ...]:
        """Its last few places, oldest first."""
        name = self.names[lane - 1]
        return (roster.trial_form()[name] + self.recorded_form.get(name, ()))[-roster.FORM_RACES :]

    def form_after(self, race: Race) -> dict[str, tuple[int, ...]]:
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
    """The field of the player's Full card race with this number."""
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
        self._valued: tuple[tuple[int, ...], dict[int, int]] = ((), {})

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
        """The command for a click that was made when `tick` turns had been shown."""
        offer = self.offer(kind, lane)
        if reason := self._why_late(tick) or self.why_not_bet(kind, lane):
            raise NotAllowed(reason)
        assert offer
        return Bet(tick, Ticket(offer, stake_cents, seat))

    def worths(self) -> dict[int, int]:
        """What each ticket that is still riding would be cashed out for, in cents, by its index."""
        if self._valued[0] != (moment := (self._race.tick, len(self._race.commands))):
            tickets, cashed = self._race.tickets, self._race.cashed_out
            riding = (index for index in range(len(tickets)) if index not in cashed)
            self._valued = moment, {index: self.market.cash_out_cents(tickets[index]) for index in riding}
        return self._valued[1]

    def riding(self, seat: int) -> list[int]:
        """The indexes of a seat's tickets that have not been cashed out."""
        tickets = self._race.tickets
        return [index for index in self.worths() if tickets[index].seat == seat]

    def why_not_cash_out(self, indexes: Sequence[int]) -> str | None:
        if not self.is_open:
            return CLOSED
        worths = self.worths()
        if not indexes or not worths.keys() >= set(indexes):
            return "There is no ticket to cash out."
        return None if any(worths[index] for index in indexes) else "That is worth less than a cent just now."

    def cash_out(self, tick: int, indexes: Sequence[int]) -> list[CashOut]:
        """A ticket that is worth nothing is kept, since it may yet win."""
        if reason := self._why_late(tick) or self.why_not_cash_out(indexes):
            raise NotAllowed(reason)
        return [
            CashOut(tick, index, cents)
            for index, cents in self.worths().items()
            if cents and index in indexes
        ]

    def _why_late(self, tick: int) -> str | None:
        return PRICE_GONE if tick != self._race.tick else None
