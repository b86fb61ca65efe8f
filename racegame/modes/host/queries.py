"""What is worth a second look before the off: a count or a bid that is far from the rest of its race."""

from collections.abc import Iterator, Sequence
from statistics import median_high, median_low
from typing import Literal, NamedTuple

from racegame.cardfile.card import CardRace
from racegame.modes.host.fees import Fees
from racegame.modes.host.terms import Terms
from racegame.words import plural

# A doubled or a dropped digit makes a figure about ten times too large or too small, whereas a popular
# horse seldom sells three times the usual.
FAR_TIMES = 3
LEAST_FAR_TICKETS = 15  # a smaller difference is chance, however many times the usual it is
LEAST_BESIDE_NONE = 5  # if the others have this many, a horse with none was probably passed by an extra Enter
FAR_BID_TIMES = 4  # since bids are further apart than counts


class Query(NamedTuple):
    """A figure that may be a slip, and the sentence that asks about it."""

    about: Literal["tickets", "bid"]
    lane: int | None  # or None, if it is about the whole race
    sentence: str


def queries(terms: Terms, race: CardRace, sold: Sequence[int]) -> tuple[Query, ...]:
    return (*count_queries(sold), *bid_queries(terms, race))


def count_queries(sold: Sequence[int]) -> Iterator[Query]:
    if not any(sold):
        yield Query("tickets", None, "No tickets have been counted on this race.")
    for lane, tickets in enumerate(sold, 1):
        usual = median_low([*sold[: lane - 1], *sold[lane:]])
        least_difference = LEAST_FAR_TICKETS if tickets else LEAST_BESIDE_NONE
        if abs(tickets - usual) >= least_difference and _is_far(tickets, usual, FAR_TIMES):
            counted = f"{tickets:,} {plural('ticket', tickets)}"
            yield Query("tickets", lane, f"Number {lane} has {counted}, and the others about {usual:,}.")


def bid_queries(terms: Terms, race: CardRace) -> Iterator[Query]:
    if not race.is_auction:
        return
    fees = Fees(terms, race)
    bids = {lane: fees.owner_cents(horse) for lane, horse in enumerate(race.horses, 1) if horse.owner}
    for lane, cents in bids.items():
        others = [other_cents for other, other_cents in bids.items() if other != lane]
        middles = (median_low(others), median_high(others)) if others else ()  # one may be the slip itself
        if middles and all(_is_far(cents, middle, FAR_BID_TIMES) for middle in middles):
            usual = terms.money(median_low(others))
            yield Query(
                "bid", lane, f"Lot {lane} fetched {terms.money(cents)}, and the others about {usual}."
            )


def _is_far(figure: int, usual: int, times: int) -> bool:
    return figure != usual and max(figure, usual) >= times * min(figure, usual)
