"""Race Night's rules in words."""

from racegame.betting.money import NEW_PURSE, dollars
from racegame.modes.night.party_save import RACES, SEATS
from racegame.modes.night.pool import Pool
from racegame.modes.night.standings import HELPING_HAND
from racegame.modes.night.temperaments import HABITS
from racegame.modes.night.terms import Terms
from racegame.modes.rulebook import Page, Table, spoken
from racegame.sim.horse_race import BETS_CLOSE


def party() -> Page:
    sections = {
        "The richest wins": f"{SEATS[0]} to {SEATS[-1]} players start with {dollars(NEW_PURSE)} each, and "
        f"bet on {RACES[0]} to {RACES[-1]} Full card races. Whoever is broke gets {dollars(HELPING_HAND)} "
        "for the next.",
        "Taking turns": "Pass the mouse. Each race begins with the next player, but the last begins with the "
        "leader, so that everyone else can reply.",
        "While they run": "No more bets are taken. The key on your badge cashes out all your tickets, until "
        f"a horse passes {BETS_CLOSE}.",
    }
    return Page(
        sections, [Table(("Computer", "Bets like this"), [(spoken(t), h) for t, h in HABITS.items()])]
    )


def host() -> Page:
    terms = Terms()
    pool = Pool(terms, (7, 12, 9, 5, 11, 6), 0)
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
        (
            "Each gets",
            f"{terms.money(pool.payout_cents(1) or 0)}, with a coin of {terms.money(terms.coin_cents)}",
        ),
    ]
    return Page(sections, [Table(("Example", ""), list(rows))])
