"""Season's rules in words, with every figure taken from the tables that it is played from."""

from racegame.betting.money import dollars
from racegame.games.rulebook import Page, Table
from racegame.modes.season import terms
from racegame.modes.season.forge import face_words
from racegame.sim.mount import IN_FORM_AT


def lines() -> dict[str, str]:
    """Return a paragraph for each idea, by its heading, in the order that a season meets them."""
    fairs = " and ".join(map(str, terms.FAIR_DAYS))
    return {
        "The season": f"Start with {dollars(terms.PURSE)}, race for {terms.CUP_DAY - 1} days, and win the "
        f"Gold Cup on day {terms.CUP_DAY}.",
        "Trainer": f"With {IN_FORM_AT} or more faces of your trainer's kind, all of them are in form.",
        "Forge": "A face that you buy replaces one of your horse's for good, and adds "
        f"{dollars(terms.PRICE_RISE)} to later prices.",
        "Enter": f"Enter one race a day. The bonus race pays {terms.BONUS_PERCENT - 100}% more.",
        "Whisper": f"One rival in the marked race has {terms.WHISPER_BURSTS} secret Bursts for the day. Win "
        f"a {dollars(terms.WHISPER_FEE)} dice duel to learn which.",
        "Bet": "You may have one bet. The bookmaker knows nothing of the whisper or of this morning’s faces, "
        f"and lays {terms.LONGEST_PRICE} at most.",
        "Stable bill": f"After each race, pay {dollars(terms.KEEP)} times the day's number. The second time that "
        "you cannot, the season is over.",
        "Fair": f"After days {fairs}, a winning {dollars(terms.FAIR_STAKE)} bet on the tortoise or the hare "
        "also brings a free face.",
        "Gold Cup": f"You meet the {terms.GRADES[terms.CUP_RIVALS].title} rivals, who all gain Bursts.",
    }


def tables() -> dict[str, Table]:
    faces: list[tuple[str, ...]] = [
        (terms.FACE_NAMES[kind], dollars(cents), face_words(kind), face_words(kind, is_in_form=True))
        for kind, cents in terms.FACE_PRICES.items()
    ]
    races: list[tuple[str, ...]] = [
        (
            race.title,
            dollars(race.entry_cents) if race.entry_cents else "Free",
            " / ".join(map(dollars, race.prizes_cents)),
            dollars(race.limit_cents),
        )
        for race in terms.RACES.values()
    ]
    return {
        "faces": Table(("Face", "Price", "Offset", "In form"), faces),
        "races": Table(("Race", "Entry", "Prizes", "Stake limit"), races),
        "trainers": Table(
            ("Trainer", "Kind", "Also"),
            [(each.name, terms.FACE_NAMES[kind], each.perk) for kind, each in terms.TRAINERS.items()],
        ),
        "levels": Table(
            ("Level", "Rivals' extra faces", "Cup Bursts"),
            [(each.title, str(each.forged), str(each.cup_bursts)) for each in terms.LEVELS.values()],
        ),
    }


def page() -> Page:
    return Page(lines(), list(tables().values()))
