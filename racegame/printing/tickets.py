"""Numbered tickets to cut out. They name no horse, so they stay true however the card changes."""

from collections.abc import Iterator
from typing import NamedTuple

from racegame.errors import refuse
from racegame.printing.night import Night
from racegame.printing.page import render

MOST_PRINTED = 12_800  # in one file, which allows 200 a horse for 8 races of 8
TICKETS_IN_A_STRIP = 10


class _Sheet(NamedTuple):
    """One page of tickets, which has a strip for each horse in half of a race."""

    race: int
    lanes: range
    serials: range


def why_no_tickets(night: Night) -> str | None:
    terms = night.terms
    horses = terms.races * terms.runners
    tickets = horses * terms.printed_tickets
    if tickets <= MOST_PRINTED:
        return None
    return (
        f"That is {tickets:,} tickets, and {MOST_PRINTED:,} can be printed at most. "
        f"Set Tickets to print to {MOST_PRINTED // horses} or fewer."
    )


def tickets_html(night: Night) -> bytes:
    """Return the tickets of every race. Raises NotAllowed if there would be more than `MOST_PRINTED`."""
    refuse(why_no_tickets(night))
    return render("tickets.html", night, sheets=list(_sheets(night)))


def _sheets(night: Night) -> Iterator[_Sheet]:
    lanes = night.terms.lanes
    half = len(lanes) // 2
    serials = range(1, night.terms.printed_tickets + 1)
    for race in night.numbers:
        for abreast in (lanes[:half], lanes[half:]):
            for first in range(0, len(serials), TICKETS_IN_A_STRIP):
                yield _Sheet(race, abreast, serials[first : first + TICKETS_IN_A_STRIP])
