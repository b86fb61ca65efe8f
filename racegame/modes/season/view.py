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
    number: int
    keep_cents: int
    has_fair: bool
    is_cup: bool
    played: Day | None  # None if it is still to come


class FairBet(NamedTuple):
    animal: str
    offer: Offer
    chance: float
    stake_cents: int
    prize: str  # a kind of face


class SeasonView:
    """One moment of a season. It never changes: each move makes a new one."""

    def __init__(self, diary: Diary, world: World) -> None:
        self._diary, self._world = diary, world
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
                n, terms.keep_cents(n, self.trainer), n in terms.FAIR_DAYS, n == terms.CUP_DAY, played.get(n)
            )
            for n in range(1, terms.CUP_DAY + 1)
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
        kinds, eve = self._world.offers(self.day), self.days[-2] if self.day > 1 else Day()
        rise = terms.PRICE_RISE * sum(each.cents > 0 for day in self.days for each in day.bought)
        priced = [(kind, terms.FACE_PRICES[kind] + rise) for kind in kinds]
        if eve.fair_ticket and eve.fair_return_cents:
            priced.append((self._world.fair_prizes(self.day - 1)[str(eve.fair_ticket.offer.selection[0])], 0))
        sold, is_near = {each.offer for each in self.today.bought}, self.horse.short_of_form <= 1
        return tuple(
            FaceOffer(n, kind, cents, not cents, n in sold, is_near and kind == self.trainer)
            for n, (kind, cents) in enumerate(priced)
        )

    def suggested_slot(self, offer: int) -> int:
        return suggested_slot(self.horse, self.offers[offer].kind, self.cup)

    def preview(self, offer: int, slot: int | None = None) -> Preview:
        """In the suggested slot, unless one is given."""
        slot = self.suggested_slot(offer) if slot is None else slot
        horse = self.horse.forged(slot, self.offers[offer].kind)
        races = tuple(race.with_own(horse.die) for race in self.races)
        return Preview(slot, horse, races, self.cup.with_own(horse.die))

    @cached_property
    def races(self) -> tuple[SeasonRaceCard, ...]:
        """Today's three, or the Cup alone."""
        if self.day == terms.CUP_DAY:
            return (self.cup,)
        return tuple(map(self._todays, terms.GRADES)) if self.day else ()

    @cached_property
    def race(self) -> SeasonRaceCard | None:
        """The one that was entered. From the off it has the true dice, and any whisper is out."""
        if self.today.grade == terms.CUP:
            return self.cup
        return self._todays(self.today.grade) if self.today.grade else None

    @cached_property
    def cup(self) -> SeasonRaceCard:
        """Its rivals have the Bursts that they will gain on the day."""
        return self._card(terms.CUP_DAY, terms.CUP, self._world.dice(terms.CUP_DAY))

    def cup_with(self, kind: str) -> SeasonRaceCard:
        """With one more face, in the suggested slot."""
        return self.cup.with_own(self.horse.forged(suggested_slot(self.horse, kind, self.cup), kind).die)

    def form(self, name: str) -> tuple[int, ...]:
        """A horse's place on each day that the player has raced, oldest first."""
        runs = [day for day in self.days if day.place]
        if name == self.name:
            return tuple(day.place for day in runs)
        grade = next(grade for grade, rivals in self._world.rivals.items() if name in rivals)
        return tuple(
            day.order.index(name) + 1 if name in day.order else self._world.places_elsewhere(n, grade)[name]
            for n, day in enumerate(runs, 1)
            if name in day.order or n < terms.CUP_DAY
        )

    @cached_property
    def slip(self) -> LimitedSlip:
        """For the race that was entered. Chips on it cost nothing until its tickets start the race."""
        assert self.race
        return LimitedSlip(self.race.board(), self.purse_cents, self.race.limit_cents)

    @cached_property
    def fair(self) -> tuple[FairBet, ...]:
        """The bets at tonight's fair, if there is one."""
        if self.day not in terms.FAIR_DAYS:
            return ()
        board, prizes = GAMES[TortoiseHare.name].board(), self._world.fair_prizes(self.day)
        return tuple(
            FairBet(animal, offer, board.chances[offer], terms.FAIR_STAKE, prizes[animal])
            for offer in board.offers
            if (animal := str(offer.selection[0])) in prizes
        )

    @property
    def keep_cents(self) -> int:
        """The next that is due: today's until the race is settled, and then tomorrow's."""
        return terms.keep_cents(self.day + bool(self.today.place), self.trainer)

    @property
    def has_reprieve(self) -> bool:
        """The trainer lets the keep go unpaid once."""
        return not any(day.unpaid_cents for day in self.days)

    def warning(self, cents: int) -> str | None:
        """Before spending that much on a face, an entry, a whisper or a bet."""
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

    def _todays(self, grade: str) -> SeasonRaceCard:
        card = self._card(self.day, grade, self._world.usual_dice)
        is_out = self.today.duel == "win" or self.step == "race" or self.today.place
        if card.has_whisper and grade == self.today.grade and is_out:
            return card.with_tip(card.names.index(self._world.whispered(self.day)) + 1)
        return card

    def _card(self, day: int, grade: str, dice: Dice) -> SeasonRaceCard:
        race, trainer = terms.RACES[grade], terms.trainer(self.trainer)
        going, lanes = self._world.fixture(day, grade)
        has_bonus = grade == self._world.bonus(day)
        return SeasonRaceCard(
            grade,
            going,
            race.entry_cents * trainer.entry_percent // 100,
            tuple(cents * (terms.BONUS_PERCENT if has_bonus else 100) // 100 for cents in race.prizes_cents),
            race.limit_cents * trainer.limit_percent // 100,
            tuple(
                SeasonRunner(lane, name, dice[name], dice[name])
                if name
                else SeasonRunner(lane, self.name, self._last_run, self.horse.die, True)
                for lane, name in zip(LANES, lanes, strict=True)
            ),
            has_bonus,
            grade == self._world.marked(day),
        )
