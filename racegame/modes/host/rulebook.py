"""A hosted night's rules in words, in the night's own currency."""

from racegame.games.rulebook import Page, Table
from racegame.modes.host.pool import Pool
from racegame.modes.host.terms import Terms

_EXAMPLE_SOLD = (7, 12, 9, 5, 11, 6, 8, 10)
_KEYS = Table(
    ("Key", "Does"),
    [
        ("PageDown", "Step on; PageUp steps back"),
        ("Enter", "Keep a count, and go to the next"),
        ("12+9, +9", "Add two sellers; add to a count"),
        ("Up, Down", "Move between the boxes"),
        ("Esc", "Menu, with Books and Put right"),
    ],
)


def how_to_bet(terms: Terms) -> dict[str, str]:
    """Return what a guest needs to know, as a few headings with a sentence each."""
    return {
        "Pick a horse": f"There are {terms.runners} in each race, and all have the same chance.",
        "Buy a ticket": f"Each is {terms.money(terms.ticket_cents)}. Buy all you like, until the bell.",
        "Cheer it home": f"Tickets on the winner share {100 - terms.cause_percent}% of the race’s sales.",
        "Collect": "Take a winning ticket to the desk. The screen shows what it pays.",
    }


def host_page(terms: Terms) -> Page:
    pool = Pool(terms, sold=_EXAMPLE_SOLD[: terms.runners], carried_in_cents=0)
    payout_cents = pool.payout_cents(lane=1)
    assert payout_cents is not None
    sections = {
        "The pool": "Sell paper tickets, and enter the counts. The cause takes its share, and the winning "
        "tickets split the rest, rounded down to your coin but never under the ticket price. A pool that "
        "nobody wins is carried over, or after the last race goes to the cause.",
        "An auction": f"The winner’s owner gets {terms.auction_percent}% of the bids.",
        "Mistakes": "Until somebody is paid, a payout can be declared again or a race run afresh. After "
        "that the payout stands, and the cause bears the difference.",
        "Real money": "The game only counts it. Local rules on lotteries are yours to check.",
    }
    rows = [
        ("Sales", f"{sum(pool.sold)} tickets at {terms.money(terms.ticket_cents)}"),
        ("Pool", f"{terms.money(pool.cents)}, after {terms.cause_percent}% for the cause"),
        ("Winners", f"{pool.sold[0]} tickets"),
        ("Each gets", f"{terms.money(payout_cents)}, with a coin of {terms.money(terms.coin_cents)}"),
    ]
    return Page(sections, [Table(("Example", ""), list(rows)), _KEYS])
