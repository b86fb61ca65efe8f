"""Nights at a given point, for the tests of Host."""

from racegame.cardfile.card import CardHorse, CardRace, RaceCard
from racegame.modes.host.cells import Cell
from racegame.modes.host.mode import Host
from racegame.modes.host.save import HostSave
from racegame.storage.store import InMemory

EVEN = (20, 21, 22, 23, 24, 25, 26, 27)
OWNED = CardRace(
    "The Cup", "The Bakery", tuple(CardHorse(f"H{n}", f"Table {n}", f"Rider {n}") for n in range(1, 9))
)
AUCTION = CardRace("The Gold Cup", is_auction=True)


def night(*races, store=None, **typed):
    host = Host(store or InMemory(HostSave()), seed=1)
    host.use_card(RaceCard(races))
    for name, text in typed.items():
        host.set_term(name, text)
    return host


def go_to(host, step):
    while host.save.step != step:
        if host.save.step == "closed":
            host.confirm_queries()
        host.go_on()


def sell(host, sold):
    go_to(host, "selling")
    for lane, tickets in enumerate(sold, 1):
        host.count(lane, tickets)


def run(host, sold=EVEN):
    """Sell the next race and give its result. Returns its account."""
    sell(host, sold)
    go_to(host, "result")
    return host.books.accounts[-1]


def next_winner(host):
    """Return the lane that will win the next race, by running it on a copy."""
    return run(Host(InMemory(host.save), seed=1)).winner


def knock_down(host, number, lane, buyer, bid):
    host.edit(Cell(number, lane, "owner"), buyer)
    host.edit(Cell(number, lane, "owner_cents"), bid)
