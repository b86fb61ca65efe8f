"""A party's rules in words."""

from racegame.betting.money import NEW_PURSE, dollars
from racegame.games.rulebook import Page, Table
from racegame.modes.party.guests import RACES, SEATS
from racegame.modes.party.standings import HELPING_HAND
from racegame.modes.party.temperaments import HABITS
from racegame.sim.horse_race import BETS_CLOSE
from racegame.words import spoken


def party_page() -> Page:
    sections = {
        "The richest wins": f"{SEATS[0]} to {SEATS[-1]} players start with {dollars(NEW_PURSE)} each, and "
        f"bet on {RACES[0]} to {RACES[-1]} Full card races. Whoever is broke gets {dollars(HELPING_HAND)} "
        "for the next.",
        "Taking turns": "Pass the mouse. Each race begins with the next player, but the last begins with the "
        "leader, so that everyone else can reply.",
        "While they run": "No more bets are taken. The key on your badge cashes out all your tickets, until "
        f"a horse passes {BETS_CLOSE}.",
    }
    habits = Table(("Computer", "Bets like this"), [(spoken(kind), habit) for kind, habit in HABITS.items()])
    return Page(sections, [habits])
