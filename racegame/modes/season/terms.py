"""Every number of a season. docs/season.md has the balance that they give.

Saves are checked against the purse, the fair days and the kinds, so a change to those needs a migration.
"""

from typing import Literal, NamedTuple, TypeAlias

from racegame.betting.money import DOLLAR, dollars
from racegame.betting.prices import Price
from racegame.sim.horse_race import KICK
from racegame.sim.tack import Piece

# A season keeps the rules that it was begun under. Rules 2 added riding, tack and twists.
Rules: TypeAlias = Literal[1, 2]
LATEST_RULES: Rules = 2

CUP_DAY = 10
FAIR_DAYS = (3, 7)  # a fair is held in the evening

PURSE = 200 * DOLLAR
KEEP = 3 * DOLLAR  # times the day's number
PRICE_RISE = 15 * DOLLAR  # for each purchase; under rules 2 it is the first level's, so ask the `Level`
OFFERS = 3
BONUS_PERCENT = 150
WHISPER_FEE = 5 * DOLLAR
WHISPER_BURSTS = 3
FAIR_STAKE = 10 * DOLLAR
LONGEST_PRICE = Price(8, 1)
BETS = ("win", "place", "show")
LEAST_GOOD_EDGE = 0.01  # a bet that gains less on average is not called a good one

TACK_OFFERS = 2
TACK_PRICE = 50 * DOLLAR
# These pay only if the horse is ridden well, so they are cheap at all but the last level.
RIDING_TACK: tuple[Piece, ...] = ("breastplate", "horn")
RIDING_TACK_PRICE = 10 * DOLLAR
FARRIERS_DISCOUNT = 40 * DOLLAR  # on a face
SPONSOR_PAYS = 5 * DOLLAR  # for each Blank
GOLD_BIT_PURSES = (300 * DOLLAR, 600 * DOLLAR)  # that give it each level above the lowest
# No trainer comes with these. A Gold bit does nothing for a first purse, a Snaffle would teach an owner to
# give no orders, and the others would be in too many winning builds.
NEVER_GIVEN: tuple[Piece, ...] = ("gold_bit", "snaffle", "matched_shoes", "patchwork", "early_call")
# Each of these is in stock on only half of all mornings, for the same reasons.
SCARCE: tuple[Piece, ...] = ("snaffle", "matched_shoes")

# Under rules 2, the kind of face that each grade's rivals gain on some mornings, and how many.
IMPROVING_DAYS = (3, 6, 9)
IMPROVEMENTS = {"village": ("finds_stride", 1), "county": ("burst", 1), "group": ("burst", 2)}
NEMESIS_BURSTS = 2

FACE_NAMES = {
    "finds_stride": "Stride",
    "burst": "Burst",
    KICK: "Kick",
    "mud": "Mud",
    "none": "Blank",
    "breaks_stride": "Broken stride",
    "stumbles": "Stumble",
}
FACE_PRICES = {"finds_stride": 30 * DOLLAR, "burst": 70 * DOLLAR, KICK: 10 * DOLLAR, "mud": 15 * DOLLAR}
KINDS = tuple(FACE_PRICES)
WORST_FIRST = ("stumbles", "breaks_stride", "none")


class Grade(NamedTuple):
    """A class of race: what it costs and pays, the most that may be staked, and how good its rivals are."""

    title: str
    entry_cents: int
    prizes_cents: tuple[int, ...]
    limit_cents: int
    forged: int  # blanks that each of its rivals starts with turned into random kinds


def _grade(title: str, entry: int, prizes: tuple[int, ...], limit: int, forged: int) -> Grade:
    """Make a grade from amounts in whole dollars."""
    return Grade(title, entry * DOLLAR, tuple(prize * DOLLAR for prize in prizes), limit * DOLLAR, forged)


GRADES = {
    "village": _grade("Village", entry=0, prizes=(40, 25, 15), limit=50, forged=0),
    "county": _grade("County", entry=10, prizes=(80, 40, 20), limit=100, forged=2),
    "group": _grade("Group", entry=30, prizes=(160, 80, 40), limit=150, forged=4),
}
CUP = "cup"
CUP_RIVALS = "group"
_GOLD_CUP = _grade("Gold Cup", entry=0, prizes=(1000, 400, 200), limit=150, forged=GRADES[CUP_RIVALS].forged)
RACES = GRADES | {CUP: _GOLD_CUP}


class Trainer(NamedTuple):
    """Somebody who can train the player's horse, and the one advantage that they bring."""

    name: str
    perk: str
    keep_percent: int = 100
    entry_percent: int = 100
    limit_percent: int = 100
    waters: bool = False


# By the kind of face that each brings into form.
TRAINERS = {
    "finds_stride": Trainer("Ada Steady", "Halves the stable bill that you pay each night.", keep_percent=50),
    "burst": Trainer("Major Flint", "Pays your entry fee for every race.", entry_percent=0),
    KICK: Trainer("Sly Malone", "Doubles the most that you may bet on a race.", limit_percent=200),
    "mud": Trainer("Pete Puddle", "Makes the going soft in one race a day.", waters=True),
}


class Level(NamedTuple):
    """A difficulty, which is how much stronger it makes the rivals and how fast it makes costs rise."""

    title: str
    forged: int  # more faces for every rival
    cup_bursts: int = 0  # that each Cup rival gains on the day, under rules 1
    rise_cents: int = PRICE_RISE  # that each purchase adds to the cost of all later ones
    has_cup_form: bool = False  # if so, Cup rivals' Bursts are in form, unless the twist names another kind
    cheap_tack: tuple[Piece, ...] = RIDING_TACK  # which neither bears the rise nor adds to it

    def tack_cents(self, piece: Piece, risen_cents: int) -> int:
        """Return what a piece costs, once purchases have raised costs by that much."""
        return RIDING_TACK_PRICE if piece in self.cheap_tack else TACK_PRICE + risen_cents

    @property
    def sentence(self) -> str:
        """What sets it apart under rules 2, in one line for a screen."""
        rise = f"each purchase adds {dollars(self.rise_cents)} to costs"
        if self.has_cup_form:
            return f"Rivals have {self.forged} more good faces and form in the Cup, and {rise}."
        if self.forged:
            return f"Rivals have {self.forged} more good faces, and {rise}."
        return f"Rivals are at their weakest, and {rise}."


LEVELS = {
    1: Level("Novice", forged=0, cup_bursts=4),
    2: Level("Open", forged=2, cup_bursts=5),
    3: Level("Champion", forged=4, cup_bursts=6),
}
# Under rules 2 the twist says what Cup rivals gain. More Bursts than that would make them all alike.
RIDDEN_LEVELS = {
    1: Level(LEVELS[1].title, forged=0),
    2: Level(LEVELS[2].title, forged=2, rise_cents=30 * DOLLAR),
    3: Level(LEVELS[3].title, forged=4, rise_cents=40 * DOLLAR, has_cup_form=True, cheap_tack=()),
}
DAILY_LEVEL = 1


_NO_TRAINER = Trainer(name="", perk="")


def trainer(kind: str) -> Trainer:
    """Return the trainer of that kind of face. Before one is chosen, there are no perks."""
    return TRAINERS.get(kind, _NO_TRAINER)


def gold_level(purse_cents: int) -> int:
    """Return what a Gold bit adds, for an owner who leaves the forge with that much."""
    return len([least for least in GOLD_BIT_PURSES if purse_cents >= least])


def keep_cents(day: int, kind: str) -> int:
    """Return what is due after that day's race, under the trainer of that kind."""
    return 0 if day >= CUP_DAY else KEEP * day * trainer(kind).keep_percent // 100
