"""The Full card: its fields, its board, and betting while the race is run.

The solver needs numpy, which is slow to import, so it is imported where it is used.
"""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

from racegame.betting.boxes import grouped
from racegame.betting.money import why_not_stake
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer, Ticket
from racegame.errors import NotAllowed, refuse
from racegame.rounds import roster
from racegame.rounds.round import CLOSED, PRICE_GONE, Bet, CashOut, Round
from racegame.sim.horse_race import BETS_CLOSE, LANES, HorseRace, Race

if TYPE_CHECKING:
    from racegame.betting.markets import Market

SINGLES = ("win", "place", "show")  # the kinds that stay open in running
# In every field, the lowest and the highest chance of winning are within these ranges.
OUTSIDER = (0.04, 0.11)
FAVOURITE = (0.26, 0.45)
MOST_TICKETS = 400  # of one player, in one race
LAST_CALL = BETS_CLOSE - 12  # from past here, the leader's dice alone could close the betting
NO_PRICE = "There is no price on that: it is too nearly certain, one way or the other."

# Why a press that was made on an earlier turn's price is refused. None of them gives a figure, since the
# turn that changed the price may still be being shown.
JUST_CLOSED = "Too late: betting closed as the horses moved."
SHORTENED = "No bet: that price shortened as the horses moved."
WITHDRAWN = "No bet: that price was withdrawn as the horses moved."
WORTH_LESS = "Not cashed out: its value fell as the horses moved."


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
        return board_for(self.names)


@lru_cache(2)
def board_for(field: tuple[str, ...]) -> Board:
    """Return every bet that can be made on a field before the off, at its price."""
    from racegame.betting.markets import CARD_KINDS, market, selections

    rules = roster.rules_for(field)
    now = market(rules, rules.start())
    offers = (now.offer(kind, selection) for kind in CARD_KINDS for selection in selections(kind))
    chances = {offer: now.chance(offer.kind, offer.selection) for offer in offers if offer}
    return Board(tuple(chances), outcomes=selections("trifecta"), chances=chances)


def prepare_card(number: int) -> None:
    """Work out the field, form and board of the player's race with this number, all of which are cached."""
    roster.trial_form()
    board_for(draw_field(number))


@lru_cache(4)
def draw_field(number: int) -> tuple[str, ...]:
    """Return the field of the player's Full card race with this number."""
    from racegame.odds.horse_race import wins

    def is_a_contest(field: tuple[str, ...]) -> bool:
        chances = wins(roster.rules_for(field), HorseRace().start())
        return OUTSIDER[0] <= min(chances) <= OUTSIDER[1] and FAVOURITE[0] <= max(chances) <= FAVOURITE[1]

    tries = (roster.shuffled(f"fields/{attempt}", number)[: len(LANES)] for attempt in itertools.count())
    return next(filter(is_a_contest, tries))


class Prices(ABC):
    """What an open race's bets and tickets are priced at after one of its turns. A subclass says which."""

    def __init__(self, race: Round[Race, Any]) -> None:
        self._race = race
        self._worths: dict[int, int] = {}
        self._worths_moment: tuple[int, int] | None = None  # the turns and commands that they are true for

    @property
    @abstractmethod
    def tick(self) -> int:
        """How many of the race's turns these prices know."""

    @property
    def state(self) -> Race:
        return self._race.states[self.tick]

    @property
    def market(self) -> "Market":
        from racegame.betting.markets import market

        return market(cast(HorseRace, self._race.rules), self.state)

    @property
    def is_open(self) -> bool:
        return self._race.rules.takes_bets(self.state)

    @property
    def is_about_to_close(self) -> bool:
        """Whether the next move may well close the betting."""
        return self.is_open and self.state.lead > LAST_CALL

    def offer(self, kind: str, lane: int) -> Offer | None:
        return self.market.offer(kind, (lane,)) if self.is_open and kind in SINGLES else None

    def why_not_stake(self, cents: int, purse_cents: int) -> str | None:
        return why_not_stake(cents, purse_cents) if self.is_open else CLOSED

    def why_not_bet(self, kind: str, lane: int, seat: int = 0) -> str | None:
        if not self.is_open:
            return CLOSED
        if [ticket.seat for ticket in self._race.tickets].count(seat) >= MOST_TICKETS:
            return f"A race takes {MOST_TICKETS} tickets at most."
        return None if self.offer(kind, lane) else NO_PRICE

    def worths(self) -> dict[int, int]:
        """Return the cents that each ticket still riding would be cashed out for, by its index.

        A ticket that was bought on a later turn has no value yet, and is left out.
        """
        race = self._race
        moment = (self.tick, len(race.commands))
        if moment != self._worths_moment:
            later = [each for each in race.commands if isinstance(each, Bet) and each.tick > self.tick]
            bought = race.tickets[: len(race.tickets) - len(later)]
            cashed_out = race.cashed_out
            market = self.market
            self._worths = {
                index: market.cash_out_cents(ticket)
                for index, ticket in enumerate(bought)
                if index not in cashed_out
            }
            self._worths_moment = moment
        return self._worths

    def worth(self, indexes: Iterable[int]) -> int:
        """Return the cents that those tickets would be cashed out for together."""
        worths = self.worths()
        return sum(worths.get(index, 0) for index in indexes)

    def riding(self, seat: int) -> list[int]:
        """Return the indexes of a seat's tickets that have a value, and have not been cashed out."""
        tickets = self._race.tickets
        return [index for index in self.worths() if tickets[index].seat == seat]

    def why_not_cash_out(self, indexes: Sequence[int]) -> str | None:
        if not self.is_open:
            return CLOSED
        worths = self.worths()
        if not indexes or any(index not in worths for index in indexes):
            return "There is no ticket to cash out."
        return None if self.worth(indexes) else "That is worth less than a cent just now."


class PastPrices(Prices):
    """The prices as they stood after one turn, however far the race has gone since."""

    def __init__(self, race: Round[Race, Any], tick: int) -> None:
        super().__init__(race)
        if not 0 <= tick <= race.tick:
            raise NotAllowed(PRICE_GONE)
        self._tick = tick

    @property
    def tick(self) -> int:
        return self._tick


class LivePrices(Prices):
    """The prices after a race's latest turn, which are the only ones that are ever given.

    They know all that can have been shown, so no timing of a press gains anything. The turn that a player
    saw decides only whether they would still want the deal.
    """

    @property
    def tick(self) -> int:
        return self._race.tick

    def bet(self, seen_tick: int, kind: str, lane: int, stake_cents: int, seat: int = 0) -> Bet:
        """Return a bet at the present price, unless that is worse than the one after `seen_tick` turns."""
        self._refuse_if_closed()
        seen = PastPrices(self._race, seen_tick).offer(kind, lane)
        offer = self.offer(kind, lane)
        if seen and not offer:
            raise NotAllowed(WITHDRAWN)
        refuse(self.why_not_bet(kind, lane, seat))
        assert offer
        if seen and offer.price.multiple < seen.price.multiple:
            raise NotAllowed(SHORTENED)
        return Bet(self.tick, Ticket(offer, stake_cents, seat))

    def cash_out(self, seen_tick: int | None, indexes: Sequence[int]) -> list[CashOut]:
        """Return the commands that sell those tickets at their present value.

        With a `seen_tick`, it is refused if they were worth more after that many turns. A ticket that is
        worth nothing is kept, since it may yet win, but a box is sold whole.
        """
        self._refuse_if_closed()
        if seen_tick is not None and PastPrices(self._race, seen_tick).worth(indexes) > self.worth(indexes):
            raise NotAllowed(WORTH_LESS)
        refuse(self.why_not_cash_out(indexes))
        tickets = self._race.tickets
        groups = grouped({index: tickets[index] for index in indexes})
        sold = sorted(index for group in groups if self.worth(group.lines) for index in group.lines)
        return [CashOut(self.tick, index, self.worths()[index]) for index in sold]

    def _refuse_if_closed(self) -> None:
        """The turn that closed the betting may still be being shown, so a press in it is told just that."""
        if not self.is_open:
            raise NotAllowed(JUST_CLOSED if PastPrices(self._race, self.tick - 1).is_open else CLOSED)
