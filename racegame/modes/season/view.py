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
from racegame.modes.season.slip import LimitedSlip
from racegame.modes.season.story import Story, story
from racegame.modes.season.world import Dice, World
from racegame.sim.forged import ForgedDie, Going
from racegame.sim.horse_race import LANES
from racegame.sim.tortoise_hare import TortoiseHare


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

    def __init__(self, diary: Diary, world: World) -> None:
        self._diary = diary
        self._world = world
        self.name: str = diary.name
        self.colours: Colours = diary.colours
        self.level: int = diary.level
        self.date: Date | None = diary.date
        self.is_practice: bool = diary.is_practice
        self.step: Step = diary.step
        self.result: Result | None = diary.result
        self.trainer: str = diary.trainer
        self.purse_cents: int = diary.purse_cents
        self.days: tuple[Day, ...] = diary.days
        self.day: int = len(diary.days)  # 0 until a trainer is chosen
        self.today: Day = diary.days[-1] if diary.days else Day()

    @property
    def cup_going(self) -> Going:
        return self._world.cup_going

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
        return self._diary.horse()

    @cached_property
    def story(self) -> Story:
        return story(self._diary)

    @cached_property
    def offers(self) -> tuple[FaceOffer, ...]:
        """This morning's faces. A prize from last night's fair comes last."""
        if not self.day:
            return ()
        paid_for = [purchase for day in self.days for purchase in day.bought if purchase.cents > 0]
        rise = terms.PRICE_RISE * len(paid_for)
        priced = [(kind, terms.FACE_PRICES[kind] + rise) for kind in self._world.offers(self.day)]
        if prize := self._prize_won_last_night():
            priced.append((prize, 0))
        sold = {purchase.offer for purchase in self.today.bought}
        is_near_form = self.horse.short_of_form <= 1
        return tuple(
            FaceOffer(
                number=number,
                kind=kind,
                price_cents=cents,
                is_prize=cents == 0,
                is_sold=number in sold,
                is_in_form=is_near_form and kind == self.trainer,
            )
            for number, (kind, cents) in enumerate(priced)
        )

    def suggested_slot(self, offer: int) -> int:
        return suggested_slot(self.horse, self.offers[offer].kind, self.cup)

    def preview(self, offer: int, slot: int | None = None) -> Preview:
        """Return what buying a face would do, in the suggested slot unless another is given."""
        slot = self.suggested_slot(offer) if slot is None else slot
        horse = self.horse.forged(slot, self.offers[offer].kind)
        races = tuple(race.with_own(horse.die) for race in self.races)
        return Preview(slot, horse, races, self.cup.with_own(horse.die))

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
        """The Gold Cup, whose rivals are shown with the Bursts that they will gain on the day."""
        return self._card(terms.CUP_DAY, terms.CUP, self._world.dice(terms.CUP_DAY))

    def cup_with(self, kind: str) -> SeasonRaceCard:
        """Return the Gold Cup as it would be with one more face of that kind, in the suggested slot."""
        slot = suggested_slot(self.horse, kind, self.cup)
        return self.cup.with_own(self.horse.forged(slot, kind).die)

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

    def warning(self, cents: int) -> str | None:
        """Return a warning if spending that much would leave too little for the keep."""
        left = self.purse_cents - cents
        if not cents or not 0 <= left < self.keep_cents:
            return None
        risk = "your trainer will let it go only once" if self.has_reprieve else "the season is over"
        keep = dollars(self.keep_cents)
        return (
            f"That leaves {dollars(left)}, and the keep is {keep}. If you cannot pay after the race, {risk}."
        )

    @cached_property
    def _last_run(self) -> ForgedDie:
        return self._diary.horse(max(0, self.day - 1)).die

    def _prize_won_last_night(self) -> str | None:
        if self.day < 2:
            return None
        yesterday = self.days[-2]
        if yesterday.fair_ticket is None or yesterday.fair_return_cents == 0:
            return None
        animal = str(yesterday.fair_ticket.offer.selection[0])
        return self._world.fair_prizes(self.day - 1)[animal]

    def _todays(self, grade: str) -> SeasonRaceCard:
        card = self._card(self.day, grade, self._world.usual_dice)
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
        return SeasonRaceCard(
            grade=grade,
            going=going,
            entry_cents=race.entry_cents * trainer.entry_percent // 100,
            prizes_cents=tuple(cents * prize_percent // 100 for cents in race.prizes_cents),
            limit_cents=race.limit_cents * trainer.limit_percent // 100,
            runners=tuple(self._runner(lane, name, dice) for lane, name in zip(LANES, names, strict=True)),
            has_bonus=has_bonus,
            has_whisper=grade == self._world.marked(day),
        )

    def _runner(self, lane: int, rival: str | None, dice: Dice) -> SeasonRunner:
        if rival is None:
            return SeasonRunner(lane, self.name, self._last_run, self.horse.die, is_own=True)
        die = dice[rival]
        return SeasonRunner(lane, rival, die, die)
