"""All that a player may know of a season. Screens and bots read the same."""

from datetime import date as Date
from functools import cached_property
from typing import NamedTuple

from racegame.betting.money import dollars
from racegame.betting.tickets import Offer
from racegame.games.registry import GAMES
from racegame.modes.season import terms
from racegame.modes.season.diary import Colours, Day, Diary, Result, Step
from racegame.modes.season.forge import FaceOffer, Preview, suggested_slot
from racegame.modes.season.horse import OwnHorse
from racegame.modes.season.races import SeasonRaceCard, SeasonRunner
from racegame.modes.season.riding import RideReview, Stakes, review
from racegame.modes.season.slip import LimitedSlip
from racegame.modes.season.story import Story, story
from racegame.modes.season.tack_room import TackOffer, changed_slots, slots_touched
from racegame.modes.season.twists import TwistName
from racegame.modes.season.world import Dice
from racegame.rounds import codes
from racegame.sim.forged import ForgedDie, Going
from racegame.sim.horse_race import LANES
from racegame.sim.mount import Mount
from racegame.sim.ridden import RiddenRace
from racegame.sim.tack import MOST_WORN, Piece
from racegame.sim.tortoise_hare import TortoiseHare
from racegame.structs import replace


class CalendarDay(NamedTuple):
    """One day on the season's calendar, past or still to come."""

    number: int
    keep_cents: int
    has_fair: bool
    is_cup: bool
    played: Day | None  # None if it is still to come


class FairBet(NamedTuple):
    """A bet that is offered at the fair, with the free face that winning it would bring."""

    animal: str
    offer: Offer
    chance: float
    stake_cents: int
    prize: str  # a kind of face


class SeasonView:
    """One moment of a season. It never changes: each move makes a new one."""

    def __init__(self, diary: Diary) -> None:
        self._diary = diary
        self._world = diary.world
        self.name: str = diary.name
        self.colours: Colours = diary.colours
        self.level: int = diary.level
        self.date: Date | None = diary.date
        self.is_practice: bool = diary.is_practice
        self.is_ridden: bool = diary.is_ridden  # under rules 2, with riding, tack and a twist
        self.is_first: bool = diary.is_first
        self.twist: TwistName = diary.twist
        self.step: Step = diary.step
        self.result: Result | None = diary.result
        self.trainer: str = diary.trainer
        self.purse_cents: int = diary.purse_cents
        self.days: tuple[Day, ...] = diary.days
        self.day: int = len(diary.days)  # 0 until a trainer is chosen
        self.today: Day = diary.days[-1] if diary.days else Day()

    @property
    def level_terms(self) -> terms.Level:
        """The numbers of this season's level, under the rules that it was begun with."""
        levels = terms.RIDDEN_LEVELS if self.is_ridden else terms.LEVELS
        return levels[self.level]

    @property
    def cup_going(self) -> Going:
        return self._world.cup_going

    @property
    def nemesis(self) -> str | None:
        return self._world.nemesis

    @property
    def has_met_nemesis(self) -> bool:
        """Whether the nemesis is the horse that won the last Cup that the player lost."""
        return self._diary.nemesis == self.nemesis

    @property
    def gifts(self) -> dict[str, Piece]:
        """The piece of tack that each trainer comes with, by their kind of face."""
        return self._world.gifts

    @property
    def calendar(self) -> list[CalendarDay]:
        played = dict(enumerate(self.days, 1))
        return [
            CalendarDay(
                number=number,
                keep_cents=terms.keep_cents(number, self.trainer),
                has_fair=number in terms.FAIR_DAYS,
                is_cup=number == terms.CUP_DAY,
                played=played.get(number),
            )
            for number in range(1, terms.CUP_DAY + 1)
        ]

    @cached_property
    def horse(self) -> OwnHorse:
        """The player's horse. Until it leaves the forge, a Gold bit goes by the purse as it stands."""
        horse = self._diary.horse()
        return horse if self.today.grade else horse.with_gold_level(terms.gold_level(self.purse_cents))

    @cached_property
    def story(self) -> Story:
        return story(self._diary)

    @cached_property
    def rise_cents(self) -> int:
        """What the season's purchases so far have added to the cost of every face and of most tack."""
        faces = [purchase for day in self.days for purchase in day.bought if not purchase.is_prize]
        pieces = [purchase.piece for day in self.days for purchase in day.tack_bought]
        dear_pieces = [piece for piece in pieces if piece not in self.level_terms.cheap_tack]
        return self.level_terms.rise_cents * (len(faces) + len(dear_pieces))

    @cached_property
    def tack_offers(self) -> tuple[TackOffer, ...]:
        """This morning's pieces of tack."""
        if not self.day:
            return ()
        sold = {purchase.offer for purchase in self.today.tack_bought}
        return tuple(
            TackOffer(
                number,
                piece,
                self.level_terms.tack_cents(piece, self.rise_cents),
                is_sold=number in sold,
                raises_costs=piece not in self.level_terms.cheap_tack,
            )
            for number, piece in enumerate(self._world.tack_offers(self.day, self._last_run.tack))
        )

    @property
    def has_free_hook(self) -> bool:
        return len(self.horse.tack) < MOST_WORN

    @cached_property
    def offers(self) -> tuple[FaceOffer, ...]:
        """This morning's faces. A prize from last night's fair comes last."""
        if not self.day:
            return ()
        discount = terms.FARRIERS_DISCOUNT if "farriers_token" in self.horse.tack else 0
        priced = [
            (kind, max(0, terms.FACE_PRICES[kind] + self.rise_cents - discount))
            for kind in self._world.offers(self.day)
        ]
        if prize := self._prize_won_last_night():
            priced.append((prize, 0))
        sold = {purchase.offer for purchase in self.today.bought}
        return tuple(
            FaceOffer(
                number=number,
                kind=kind,
                price_cents=cents,
                is_prize=number == terms.OFFERS,
                is_sold=number in sold,
                is_in_form=self.would_be_in_form(kind),
            )
            for number, (kind, cents) in enumerate(priced)
        )

    @property
    def has_met_orders(self) -> bool:
        """Whether the player has ridden a race, and so knows the orders by name."""
        return not self.is_first or self.day > 1

    @property
    def suggests_slots(self) -> bool:
        """Whether a screen may show where a face should go. Above the first level, that is the puzzle."""
        return self.level == min(terms.LEVELS)

    def suggested_slot(self, offer: int) -> int:
        return suggested_slot(self.horse, self.offers[offer].kind, self.cup)

    def would_be_in_form(self, kind: str) -> bool:
        """Return whether a new face of that kind would be in form, in place of one of another kind."""
        faces = self.horse.faces
        slot = next((slot for slot, face in enumerate(faces) if face != kind), 0)
        return self.horse.forged(slot, kind).mount.is_in_form(kind)

    def mount_after_paying(self, cents: int) -> Mount:
        """Return the horse with that much less in the purse, which can change what a Gold bit adds."""
        return self._after_paying(self.horse, cents).mount

    def preview(self, offer: int, slot: int | None = None) -> Preview:
        """Return what buying a face would do, in the suggested slot unless another is given."""
        slot = self.suggested_slot(offer) if slot is None else slot
        face = self.offers[offer]
        horse = self._after_paying(self.horse.forged(slot, face.kind), face.price_cents)
        lit = changed_slots(self.horse.mount, horse.mount) if self.is_ridden else frozenset()
        return self._preview(horse, slot, lit | {slot})

    def preview_tack(self, offer: int, replacing: Piece | None = None) -> Preview:
        """Return what buying a piece would do. With every hook taken, say which piece it would replace."""
        on_sale = self.tack_offers[offer]
        horse = self._after_paying(self.horse.wearing(on_sale.piece, replacing), on_sale.price_cents)
        return self._preview(horse, slot=None, lit=slots_touched(on_sale.piece, horse.mount))

    @cached_property
    def races(self) -> tuple[SeasonRaceCard, ...]:
        """Today's three races, or on the last day the Cup alone."""
        if self.day == terms.CUP_DAY:
            return (self.cup,)
        return tuple(map(self._todays, terms.GRADES)) if self.day else ()

    @cached_property
    def race(self) -> SeasonRaceCard | None:
        """The race that was entered today. From the off it has the true dice, and any whisper is out."""
        if self.today.grade == terms.CUP:
            return self.cup
        return self._todays(self.today.grade) if self.today.grade else None

    @cached_property
    def cup(self) -> SeasonRaceCard:
        """The Gold Cup, whose rivals are shown with all that they will have gained by the day."""
        return self._card(terms.CUP_DAY, terms.CUP, self._world.dice(terms.CUP_DAY))

    @property
    def stakes(self) -> Stakes:
        """What rides on the player's horse in the race that was entered."""
        assert self.race
        ticket = self.today.ticket if self.today.is_bet_on_own else None
        return Stakes(self.race.prizes_cents, ticket, is_cup=self.race.grade == terms.CUP)

    @cached_property
    def ride(self) -> RideReview | None:
        """What came of today's orders, once the race is settled. It is None if none could be given."""
        if not (self.is_ridden and self.today.place) or self.today.has_backed_a_rival:
            return None
        rules, seed = codes.decode(self.today.code)
        assert isinstance(rules, RiddenRace)
        return review(rules, seed, self.stakes)

    def cup_with(self, kind: str) -> SeasonRaceCard:
        """Return the Gold Cup as it would be with one more face of that kind, in the suggested slot."""
        slot = suggested_slot(self.horse, kind, self.cup)
        return self.cup.with_own(self.horse.forged(slot, kind))

    def leaving_the_forge(self, day: int) -> "SeasonView":
        """Return the view as it was on a day that has begun, with all bought and no race entered yet."""
        played = self.days[day - 1]
        days = (*self.days[: day - 1], Day(bought=played.bought, tack_bought=played.tack_bought))
        purse_cents = terms.PURSE + sum(each.net_cents for each in days)
        return SeasonView(
            replace(self._diary, step="stable", result=None, days=days, purse_cents=purse_cents)
        )

    def open_die(self, rival: str) -> ForgedDie:
        """Return the die that everybody knows a rival to have today, without any whisper or twist."""
        return self._world.open_dice(self.day)[rival]

    def form(self, name: str) -> tuple[int, ...]:
        """Return a horse's place on each day that the player has raced, oldest first."""
        runs = [day for day in self.days if day.place]
        if name == self.name:
            return tuple(day.place for day in runs)
        grade = next(grade for grade, rivals in self._world.rivals.items() if name in rivals)
        places = []
        for number, day in enumerate(runs, 1):
            if name in day.order:
                places.append(day.order.index(name) + 1)
            elif number < terms.CUP_DAY:
                places.append(self._world.places_elsewhere(number, grade)[name])
        return tuple(places)

    @cached_property
    def slip(self) -> LimitedSlip:
        """The slip for the race that was entered. Its chips cost nothing until the race starts."""
        assert self.race
        return LimitedSlip(self.race.board(), self.purse_cents, self.race.limit_cents)

    @cached_property
    def fair(self) -> tuple[FairBet, ...]:
        """The bets at tonight's fair, if there is one."""
        if self.day not in terms.FAIR_DAYS:
            return ()
        board = GAMES[TortoiseHare.name].board()
        prizes = self._world.fair_prizes(self.day)
        bets = []
        for offer in board.offers:
            animal = str(offer.selection[0])
            if animal in prizes:  # the tie is not offered
                bets.append(FairBet(animal, offer, board.chances[offer], terms.FAIR_STAKE, prizes[animal]))
        return tuple(bets)

    @property
    def keep_cents(self) -> int:
        """The next keep that is due: today's until the race is settled, and then tomorrow's."""
        day = self.day + 1 if self.today.place else self.day
        return terms.keep_cents(day, self.trainer)

    @property
    def has_reprieve(self) -> bool:
        """Whether the trainer would still let the keep go unpaid, which happens only once."""
        return not any(day.unpaid_cents for day in self.days)

    def can_pay(self, cents: int) -> bool:
        return cents <= self.purse_cents

    def warning(self, cents: int, horse: OwnHorse | None = None) -> str | None:
        """Return a warning if spending that much would leave too little for the keep.

        A sponsor's money is certain, so it counts. Give `horse` if the purchase would change the horse.
        """
        left = self.purse_cents - cents
        sponsor_cents = (horse or self.horse).sponsor_cents
        if not cents or left < 0 or left + sponsor_cents >= self.keep_cents:
            return None
        means = dollars(left)
        if sponsor_cents:
            means += f" and the sponsor’s {dollars(sponsor_cents)}"
        if self.has_reprieve:
            risk = "you are let off, but only once: a second unpaid bill ends the season"
        else:
            risk = "the season is over"
        return (
            f"That leaves {means}, and the stable bill is {dollars(self.keep_cents)}. "
            f"If you cannot pay after the race, {risk}."
        )

    @cached_property
    def _last_run(self) -> OwnHorse:
        return self._diary.horse(max(0, self.day - 1))

    def _after_paying(self, horse: OwnHorse, cents: int) -> OwnHorse:
        return horse.with_gold_level(terms.gold_level(self.purse_cents - cents))

    def _preview(self, horse: OwnHorse, slot: int | None, lit: frozenset[int]) -> Preview:
        races = tuple(race.with_own(horse) for race in self.races)
        return Preview(slot, lit, horse, races, self.cup.with_own(horse))

    def _prize_won_last_night(self) -> str | None:
        if self.day < 2:
            return None
        yesterday = self.days[-2]
        if yesterday.fair_ticket is None or yesterday.fair_return_cents == 0:
            return None
        animal = str(yesterday.fair_ticket.offer.selection[0])
        return self._world.fair_prizes(self.day - 1)[animal]

    def _todays(self, grade: str) -> SeasonRaceCard:
        card = self._card(self.day, grade, self._world.open_dice(self.day))
        is_whisper_out = self.today.duel == "win" or self.step == "race" or self.today.place > 0
        if card.has_whisper and grade == self.today.grade and is_whisper_out:
            lane = card.names.index(self._world.whispered(self.day)) + 1
            return card.with_tip(lane)
        return card

    def _card(self, day: int, grade: str, dice: Dice) -> SeasonRaceCard:
        race = terms.RACES[grade]
        trainer = terms.trainer(self.trainer)
        going, names = self._world.fixture(day, grade)
        has_bonus = grade == self._world.bonus(day)
        prize_percent = terms.BONUS_PERCENT if has_bonus else 100
        twist = self._world.twist_of(grade)
        card = SeasonRaceCard(
            grade=grade,
            going=going,
            entry_cents=race.entry_cents * trainer.entry_percent // 100,
            prizes_cents=tuple(cents * prize_percent // 100 for cents in race.prizes_cents),
            limit_cents=race.limit_cents * trainer.limit_percent // 100,
            runners=tuple(self._runner(lane, name, dice) for lane, name in zip(LANES, names, strict=True)),
            has_bonus=has_bonus,
            has_whisper=grade == self._world.marked(day),
            twist=twist,
            last_mount=twist.own(self._last_run.mount) if self.is_ridden else None,
        )
        return card.with_own(self.horse)

    def _runner(self, lane: int, rival: str | None, dice: Dice) -> SeasonRunner:
        if rival is None:
            return SeasonRunner(lane, self.name, self._last_run.die, self.horse.die, is_own=True)
        die = dice[rival]
        return SeasonRunner(
            lane, rival, die, die, style=self._world.style_of(rival), is_nemesis=rival == self.nemesis
        )
