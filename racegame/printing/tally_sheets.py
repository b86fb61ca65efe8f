"""The sheets on which sellers count the tickets that they sell on each horse."""

from racegame.printing.night import Night
from racegame.printing.page import render

RACES_ON_A_SHEET = 8
_RECKONED_TICKETS = (1, 2, 3, 4, 5, 10, 20, 50)


def tally_sheets_html(night: Night) -> bytes:
    """Return a sheet for each seller, or several for each if the night is long."""
    terms = night.terms
    races = [(number, night.race_name(number)) for number in night.numbers]
    sheets = [races[first : first + RACES_ON_A_SHEET] for first in range(0, len(races), RACES_ON_A_SHEET)]
    costs = {tickets: terms.money(tickets * terms.ticket_cents) for tickets in _RECKONED_TICKETS}
    return render("tally_sheets.html", night, sellers=range(1, terms.sellers + 1), sheets=sheets, costs=costs)
