"""Every number of a season. docs/season.md has the balance that they give.

Saves are checked against the purse, the fair days and the kinds, so a change to those needs a migration.
"""

from typing import NamedTuple

from racegame.betting.money import DOLLAR
from racegame.betting.prices import Price
from racegame.sim.horse_race import KICK

CUP_DAY = 10
FAIR_DAYS = (3, 7)  # a fair is held in the evening

PURSE = 200 * DOLLAR
KEEP = 3 * DOLLAR  # times the day's number
PRICE_RISE = 15 * DOLLAR  # for each face bought
IN_FORM_AT = 5  # faces of the trainer's kind
OFFERS = 3
BONUS_PERCENT = 150
WHISPER_FEE, WHISPER_BURSTS = 5 * DOLLAR, 3
FAIR_STAKE = 10 * DOLLAR
LONGEST_PRICE = Price(8, 1)
BETS = ("win", "place", "show")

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
    title: str
    entry_cents: int
    prizes_cents: tuple[int, ...]
    limit_cents: int
    forged: int  # blanks that each of its rivals starts with turned into random kinds


def _grade(title: str, entry: int, prizes: tuple[int, ...], limit: int, forged: int) -> Grade:
    return Grade(title, entry * DOLLAR, tuple(prize * DOLLAR for prize in prizes), limit * DOLLAR, forged)


GRADES = {
    "village": _grade("Village", 0, (40, 25, 15), 50, 0),
    "county": _grade("County", 10, (80, 40, 20), 100, 2),
    "group": _grade("Group", 30, (160, 80, 40), 150, 4),
}
CUP, CUP_RIVALS = "cup", "group"
RACES = GRADES | {CUP: _grade("Gold Cup", 0, (1000, 400, 200), 150, GRADES[CUP_RIVALS].forged)}


class Trainer(NamedTuple):
    name: str
    perk: str
    keep_percent: int = 100
    entry_percent: int = 100
    limit_percent: int = 100
    waters: bool = False


# By the kind of face that each brings into form.
TRAINERS = {
    "finds_stride": Trainer("Ada Steady", "Halves the daily keep.", keep_percent=50),
    "burst": Trainer("Major Flint", "Enters every race free.", entry_percent=0),
    KICK: Trainer("Sly Malone", "Doubles what you may bet.", limit_percent=200),
    "mud": Trainer("Pete Puddle", "Waters the day’s bonus race soft.", waters=True),
}


class Level(NamedTuple):
    title: str
    forged: int  # more faces for every rival
    cup_bursts: int  # that each Cup rival gains on the day


LEVELS = {1: Level("Novice", 0, 4), 2: Level("Open", 2, 5), 3: Level("Champion", 4, 6)}
DAILY_LEVEL = 1


def trainer(kind: str) -> Trainer:
    """Before one is chosen, there are no perks."""
    return TRAINERS.get(kind) or Trainer("", "")


def keep_cents(day: int, kind: str) -> int:
    return 0 if day >= CUP_DAY else KEEP * day * trainer(kind).keep_percent // 100
