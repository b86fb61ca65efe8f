"""A party's rules in words."""

from racegame.betting.money import NEW_PURSE, dollars
from racegame.games.rulebook import Page, Table
from racegame.modes.party.guests import SEATS, Game
from racegame.modes.party.picks import PICK_STAKE
from racegame.modes.party.standings import HELPING_HAND
from racegame.modes.party.temperaments import HABITS
from racegame.sim.horse_race import BETS_CLOSE
from racegame.words import spoken

TITLES: dict[Game, str] = {"pick": "Pick a horse", "full-card": "Full card"}
PICK_RULE = f"If your horse wins, you win its prize. If not, you lose {dollars(PICK_STAKE)}."


def comeback_rule(game: Game, horse: str) -> str:
    """Return what the comeback horse does, given its name."""
    if game == "pick":
        return f"Behind? Pick {horse}. If it wins, you take or share first place!"
    return f"Behind? Go all in on {horse} to win. If it does, you take or share first place!"


def party_page() -> Page:
    full_card = (
        f"Bet what you like. Until a horse passes {BETS_CLOSE}, the letter on your badge cashes out, and a "
        f"phone can also bet. Whoever is broke gets {dollars(HELPING_HAND)}."
    )
    sections = {
        "The richest wins": f"{SEATS[0]} to {SEATS[-1]} players, with {dollars(NEW_PURSE)} each, all bet at "
        "once. Click a player and then a horse, or use a phone.",
        TITLES["pick"]: f"Each player picks one horse in each race. {PICK_RULE}",
        TITLES["full-card"]: full_card,
        "The comeback horse": "It is the long shot in the last race. If it wins, anyone who was behind and "
        "staked all that they could on it takes first place, or shares it.",
    }
    habits = Table(("Computer", "Bets like this"), [(spoken(kind), habit) for kind, habit in HABITS.items()])
    return Page(sections, [habits])
