"""A hosted night's rules in words."""

from racegame.games.rulebook import Page, Table
from racegame.modes.host.pool import Pool
from racegame.modes.host.terms import Terms


def host_page() -> Page:
    terms = Terms()
    pool = Pool(terms, sold=(7, 12, 9, 5, 11, 6), carried_in_cents=0)
    payout_cents = pool.payout_cents(lane=1)
    assert payout_cents is not None
    sections = {
        "The pool": "Sell paper tickets, and enter the counts. The cause takes its share, and the winning "
        "tickets split the rest, rounded down to your coin but never under the ticket price. A pool that "
        "nobody wins is carried over, or after the last race goes to the cause.",
        "Mistakes": "Correct a count in Accounts. The payout stands, and the cause bears the difference.",
        "Real money": "The game only counts it. Local rules on lotteries are yours to check.",
    }
    rows = [
        ("Sales", f"{sum(pool.sold)} tickets at {terms.money(terms.ticket_cents)}"),
        ("Pool", f"{terms.money(pool.cents)}, after {terms.cause_percent}% for the cause"),
        ("Winners", f"{pool.sold[0]} tickets"),
        ("Each gets", f"{terms.money(payout_cents)}, with a coin of {terms.money(terms.coin_cents)}"),
    ]
    return Page(sections, [Table(("Example", ""), list(rows))])
