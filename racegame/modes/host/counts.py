"""The tickets sold on each horse, and how a host types them."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from racegame.betting.amounts import read_count
from racegame.errors import BadInput
from racegame.modes.host.sums import read_sum

MOST_TICKETS = 9_999  # on one horse

Sold: TypeAlias = tuple[Annotated[int, Meta(ge=0, le=MOST_TICKETS)], ...]  # by lane


def none_sold(runners: int) -> Sold:
    return (0,) * runners


def read_tickets(text: str, counted: int = 0) -> int:
    """Read a count such as "21", or "12+9" for two sellers. "+9" adds to what has been counted already."""
    return _within_the_limit(read_sum(text, read_count, counted))


def recounted(sold: Sequence[int], lane: int, tickets: int) -> Sold:
    """Return the counts with one lane's changed."""
    if not 1 <= lane <= len(sold):
        raise BadInput(f"There is no horse {lane} in this race.")
    return (*sold[: lane - 1], _within_the_limit(tickets), *sold[lane:])


def _within_the_limit(tickets: int) -> int:
    if not 0 <= tickets <= MOST_TICKETS:
        raise BadInput(f"A horse can have from 0 to {MOST_TICKETS:,} tickets.")
    return tickets
