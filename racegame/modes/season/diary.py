"""What has happened in a season, a day at a time. The purse and the horse's die follow from it."""

from datetime import date as Date
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from racegame.betting.tickets import Ticket
from racegame.modes.season import terms
from racegame.modes.season.horse import OwnHorse
from racegame.modes.season.ridden_world import Inheritance, RiddenWorld
from racegame.modes.season.tack_room import LABELS
from racegame.modes.season.twists import FIRST_TWIST, TwistName
from racegame.modes.season.world import World
from racegame.rounds.round import Seed
from racegame.sim.forged import ForgedRace
from racegame.sim.horse_race import FACES, LANES
from racegame.sim.orders import NO_ORDERS, Orders, always
from racegame.sim.ridden import RiddenRace
from racegame.sim.tack import GOLD_BIT_LEVELS, PIECES, Piece
from racegame.structs import replace

Step: TypeAlias = Literal[
    "setup", "trainer", "stable", "bet", "duel", "race", "evening", "fair", "fair race", "over"
]
Result: TypeAlias = Literal["won", "lost", "broke"]
Cents: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
LARGEST_SMALL = 255
Small: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST_SMALL)]
LevelNumber: TypeAlias = Annotated[int, Meta(ge=1, le=len(terms.LEVELS))]
Place: TypeAlias = Annotated[int, Meta(ge=0, le=len(LANES))]  # 0 until it has run


class Colours(Struct, frozen=True):
    """How the player's horse and its jockey look. Each is an index into one of the screen's own lists."""

    coat: Small = 0
    silks: Small = 0
    trim: Small = 0
    pattern: Small = 0


DAILY = 0  # on an entry form in place of a level, for the season of the day


class EntryForm(Struct, frozen=True):
    """What the player chooses before a season begins."""

    name: str
    colours: Colours
    level: Annotated[int, Meta(ge=DAILY, le=len(terms.LEVELS))]


class Purchase(Struct, frozen=True):
    """A face that was bought, and the slot of the die that it was forged into."""

    offer: Annotated[int, Meta(ge=0, le=terms.OFFERS)]  # the last is a fair's prize
    kind: str
    slot: Annotated[int, Meta(ge=0, lt=FACES)]
    cents: Cents

    @property
    def is_prize(self) -> bool:
        return self.offer == terms.OFFERS


class TackPurchase(Struct, frozen=True):
    """A piece of tack that was bought, and the one that was given up for it, if any was."""

    offer: Annotated[int, Meta(ge=0, lt=terms.TACK_OFFERS)]
    piece: Piece
    replaced: Piece | None
    cents: Cents


class Item(NamedTuple):
    """One line of a day's account."""

    kind: str  # such as "face", "prize" or "fair stake"; `Day.items` has them all
    label: str
    cents: int  # negative if it was paid out


class Day(Struct, frozen=True, omit_defaults=True):
    """What the player did on one day, and what came of it. Its fields fill in as the day goes on."""

    bought: tuple[Purchase, ...] = ()
    tack_bought: tuple[TackPurchase, ...] = ()
    gold_level: Annotated[int, Meta(ge=0, le=GOLD_BIT_LEVELS[-1])] = 0  # of a Gold bit, on leaving the forge
    grade: str = ""  # of the race that was entered
    entry_cents: Cents = 0
    whisper_cents: Cents = 0
    pushes: Small = 0
    duel: Literal["", "win", "lose"] = ""
    ticket: Ticket | None = None
    orders: Orders = NO_ORDERS
    chance: Annotated[float, Meta(ge=0, le=1)] = 0.0  # to win, as the player knew it at the off
    order: tuple[str, ...] = ()  # the names, as they finished
    place: Place = 0
    code: str = ""
    is_bet_on_own: bool = False
    return_cents: Cents = 0
    prize_cents: Cents = 0
    sponsor_cents: Cents = 0
    keep_cents: Cents = 0  # that was due
    unpaid_cents: Cents = 0  # of the keep
    fair_ticket: Ticket | None = None
    fair_return_cents: Cents = 0

    @property
    def stake_cents(self) -> int:
        return self.ticket.stake_cents if self.ticket else 0

    @property
    def has_backed_a_rival(self) -> bool:
        """Whether the bet is on another horse, in which case the jockey must Sit."""
        return self.ticket is not None and not self.is_bet_on_own

    @property
    def items(self) -> list[Item]:
        """Every sum of the day so far, in order. They add up to `net_cents`."""
        faces = [Item("face", f"{terms.FACE_NAMES[each.kind]} face", -each.cents) for each in self.bought]
        tack = [Item("tack", LABELS[each.piece].name, -each.cents) for each in self.tack_bought]
        others = [
            Item("entry", "Entry", -self.entry_cents),
            Item("whisper", "Whisper", -self.whisper_cents),
            Item("stake", "Stake", -self.stake_cents),
            Item("return", "Bet returns", self.return_cents),
            Item("prize", "Prize", self.prize_cents),
            Item("sponsor", "Sponsor", self.sponsor_cents),
            Item("keep", "Stable bill", -self.keep_cents),
            Item("unpaid", "Bill left unpaid", self.unpaid_cents),
            Item("fair stake", "Stake at the fair", -self.fair_ticket.stake_cents if self.fair_ticket else 0),
            Item("fair return", "Fair bet returns", self.fair_return_cents),
        ]
        return faces + tack + [item for item in others if item.cents]

    @property
    def net_cents(self) -> int:
        return sum(item.cents for item in self.items)


class Diary(Struct, frozen=True):
    """One season so far: its seed, the player's choices at the start, and each day since."""

    seed: Seed
    name: str
    colours: Colours
    level: LevelNumber
    purse_cents: Cents
    step: Step = "trainer"
    date: Date | None = None  # if it is a season of the day
    is_practice: bool = False
    trainer: str = ""
    days: tuple[Day, ...] = ()
    result: Result | None = None
    rules: terms.Rules = 1
    # The rest are for rules 2.
    twist: TwistName = FIRST_TWIST
    nemesis: str = ""  # the horse that won the last Cup that was lost, if one was
    open_pieces: Annotated[int, Meta(ge=0, le=len(PIECES))] = 0
    is_first: bool = False  # in which the trainer teaches

    @property
    def is_ridden(self) -> bool:
        return self.rules >= 2

    @property
    def world(self) -> World:
        inheritance = Inheritance(self.twist, self.nemesis, self.open_pieces) if self.is_ridden else None
        return _world_of(self.seed, self.level, self.trainer, inheritance)

    def with_today(self, today: Day) -> "Diary":
        """Return the diary with its last day rewritten.

        The purse moves only here, by what the day's account has moved, so the two cannot disagree.
        """
        *earlier, before = self.days
        purse_cents = self.purse_cents + today.net_cents - before.net_cents
        return replace(self, purse_cents=purse_cents, days=(*earlier, today))

    def horse(self, day: int = terms.CUP_DAY) -> OwnHorse:
        """Return the player's horse with the faces and the tack that it had by the end of that day."""
        days = self.days[:day]
        horse = self._horse_at_first()
        for each in days:
            for purchase in each.bought:
                horse = horse.forged(purchase.slot, purchase.kind)
            for piece in each.tack_bought:
                horse = horse.wearing(piece.piece, piece.replaced)
        return horse.with_gold_level(days[-1].gold_level) if days else horse

    def race(self, day: int) -> ForgedRace:
        """Return the rules of the race entered on a day, with its true dice and the orders so far."""
        entered = self.days[day - 1]
        horse = self.horse(day)
        race = self.world.race(day, entered.grade, horse.die)
        if not self.is_ridden:
            return race
        lanes = self.world.fixture(day, entered.grade).lanes
        dice = self.world.dice(day)
        return RiddenRace.of(
            self.world.twist_of(entered.grade).own(horse.mount),
            lane=lanes.index(None) + 1,
            rivals=[dice[name] for name in lanes if name],
            going=race.going,
            orders=always("sit") if entered.has_backed_a_rival else entered.orders,
        )

    def _horse_at_first(self) -> OwnHorse:
        world = self.world
        if not isinstance(world, RiddenWorld):
            return OwnHorse(self.trainer)
        tack = (world.gifts[self.trainer],) if self.trainer else ()
        return OwnHorse(self.trainer, world.first_faces, is_ridden=True, tack=tack)


@lru_cache(1)
def _world_of(seed: int, level: int, trainer: str, inheritance: Inheritance | None) -> World:
    """Return the world of the season that is being played, so that each move need not draw it anew."""
    if inheritance is None:
        return World(seed, level, trainer)
    return RiddenWorld(seed, level, trainer, inheritance)
