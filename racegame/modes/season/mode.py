"""The moves of a season. Each is checked, paid for and saved before it is shown."""

import secrets
from collections.abc import Sequence
from datetime import date as Date
from typing import Any

from racegame.betting.tickets import Ticket
from racegame.errors import BadInput, NotAllowed, refuse
from racegame.modes.base import Mode
from racegame.modes.season import refusals, terms
from racegame.modes.season.diary import Colours, Day, Diary, EntryForm, Purchase, Result, Step
from racegame.modes.season.save import SeasonSave
from racegame.modes.season.trophies import Trophy, TrophyRoom
from racegame.modes.season.view import SeasonView
from racegame.modes.season.world import NAMES, daily_seed, world_of
from racegame.names import clean_name
from racegame.rounds.receipt import Receipt
from racegame.rounds.round import AnyRound, SavedRound
from racegame.sim.draws import SEEDS, draw
from racegame.storage.store import InMemory, Keeper
from racegame.structs import replace


def horse_name(text: str) -> str:
    """Raises BadInput for a name that is empty, too long or a rival's."""
    return clean_name(text, NAMES)


class Season(Mode[SeasonSave], refusals.Refusals):
    """The moves of a season. With no store nothing is kept. A seed fixes all but the season of the day."""

    def __init__(self, store: Keeper[SeasonSave] | None = None, seed: int | None = None) -> None:
        super().__init__(store or InMemory(SeasonSave()))
        self._seed = seed
        self._view: tuple[Diary, SeasonView] | None = None  # with the diary that it was made for

    @property
    def progress(self) -> str | None:
        return None if self.step == "setup" else f"day {self.view.day}"

    def saved_round(self) -> SavedRound | None:
        return self.save.open_round()

    def resuming_at(self, tick: int) -> SeasonSave:
        return replace(self.save, tick=tick)

    @property
    def room(self) -> TrophyRoom:
        return self.save.room

    @property
    def step(self) -> Step:
        return self.save.season.step if self.save.season else "setup"

    @property
    def view(self) -> SeasonView:
        diary = self._diary
        if self._view is None or self._view[0] is not diary:
            self._view = diary, SeasonView(diary, world_of(diary.seed, diary.level, diary.trainer))
        return self._view[1]

    @property
    def trophy(self) -> Trophy | None:
        """This season's, once it is over."""
        return self.room.past[-1] if self.step == "over" else None

    def fill_in(self, entry: EntryForm) -> None:
        """Keep what has been chosen for the next season so far. Raises BadInput for a bad name."""
        refuse(self.why_not_begin())
        self.commit(replace(self.save, entry=replace(entry, name=horse_name(entry.name))))

    def begin(self, name: str, colours: Colours, level: int = 1, date: Date | None = None) -> None:
        """With a date it is the season of that day, which has one level for everybody."""
        level = terms.DAILY_LEVEL if date else level
        refuse(self.why_not_begin(level))
        name, is_practice = horse_name(name), date in self.room.dates
        if not all(0 <= getattr(colours, part) <= 255 for part in colours.__struct_fields__):
            raise BadInput("There are no such colours.")
        if date:
            seed = daily_seed(date)
        elif self._seed is None:
            seed = secrets.randbelow(SEEDS)
        else:
            seed = draw(self._seed, "seasons", self.room.seasons, SEEDS)
        diary = Diary(seed, name, colours, level, terms.PURSE, date=date, is_practice=is_practice)
        self.commit(SeasonSave(diary, self.room.trying(date) if date else self.room))

    def choose_trainer(self, kind: str) -> None:
        refuse(self.why_not_trainer(kind))
        self._write(replace(self._diary, trainer=kind, step="stable", days=(Day(),)))

    def buy(self, offer: int, slot: int | None = None) -> None:
        """Into the suggested slot, unless one is given."""
        refuse(self.why_not_buy(offer, slot))
        face, slot = self.view.offers[offer], self.view.suggested_slot(offer) if slot is None else slot
        self._move(
            "stable", bought=(*self.view.today.bought, Purchase(offer, face.kind, slot, face.price_cents))
        )

    def enter(self, grade: str) -> None:
        refuse(self.why_not_enter(grade))
        race = next(race for race in self.view.races if race.grade == grade)
        self._move("bet", grade=grade, entry_cents=race.entry_cents)

    def start_duel(self) -> AnyRound:
        refuse(self.why_not_whisper())
        self._move("duel", whisper_cents=terms.WHISPER_FEE)
        return self.open_round()

    def start_race(self, tickets: Sequence[Ticket] = ()) -> AnyRound:
        """With the slip's tickets: one bet, or none."""
        refuse(self.why_not_race(tickets))
        race, ticket = self.view.race, next(iter(tickets), None)
        assert race
        is_own = bool(ticket and ticket.offer.selection == (race.own.lane,))
        self._move("race", ticket=ticket, is_bet_on_own=is_own, chance=round(race.chances().win, 6))
        return self.open_round()

    def start_fair(self, animal: str) -> AnyRound:
        refuse(self.why_not_fair(animal))
        bet = next(bet for bet in self.view.fair if bet.animal == animal)
        self._move("fair race", fair_ticket=Ticket(bet.offer, bet.stake_cents))
        return self.open_round()

    def settle(self) -> Receipt:
        """Play the open round to its end, and pay it. After a push, the next throw is open at once.

        The receipt is for the bet alone: the day's account has the prize and the keep.
        """
        played, today = self.open_round(), self.view.today
        outcome, lines = played.finish(), tuple(played.lines())
        returned = sum(line.return_cents for line in lines)
        receipt = Receipt(lines, self.view.purse_cents + returned, played.code)
        if self.step == "race":
            self._settle_race(played, receipt)
        elif self.step == "fair race":
            self._move("stable", Day(), fair_return_cents=returned)
        elif outcome == ("push",):
            self._move("duel", pushes=today.pushes + 1)
        else:
            self._move("bet", duel=outcome[0])
        return receipt

    def go_on(self) -> None:
        """From the evening to the fair or the next morning, or past the fair without a bet."""
        refuse(self.why_not_go_on())
        if self.step == "evening" and self.view.day in terms.FAIR_DAYS:
            self._move("fair")
        else:
            self._move("stable", Day())

    def give_up(self) -> None:
        """It counts as lost. A round that has started is settled first, and may end the season itself."""
        refuse(self.why_not_give_up())
        draft = Season(InMemory(self.save))  # so that its several steps are one change
        while draft.round:
            draft.settle()
        if draft.step != "over":
            draft._write(replace(draft._diary, step="over", result="lost"))
        self.commit(draft.save)

    def put_away(self) -> None:
        """Leave a finished season to the trophy room, and go back to the set-up."""
        refuse(None if self.step == "over" else "This season is not over.")
        self.commit(SeasonSave(None, self.room))

    def _settle_race(self, played: AnyRound, receipt: Receipt) -> None:
        view, race = self.view, self.view.race
        assert race
        place = played.state.place(race.own.lane)
        prize = sum(race.prizes_cents[place - 1 : place])
        unpaid = max(0, view.keep_cents - receipt.after_cents - prize)
        result: Result | None = "broke" if unpaid and not view.has_reprieve else None
        if view.day == terms.CUP_DAY:
            result = "won" if place == 1 else "lost"
        self._move(
            "over" if result else "evening",
            result=result,
            order=tuple(race.names[lane - 1] for lane in played.state.order),
            place=place,
            code=receipt.code,
            return_cents=receipt.returned_cents,
            prize_cents=prize,
            keep_cents=view.keep_cents,
            unpaid_cents=unpaid,
        )

    @property
    def _diary(self) -> Diary:
        if self.save.season is None:
            raise NotAllowed("No season has begun.")
        return self.save.season

    def _move(self, step: Step, *tomorrow: Day, result: Result | None = None, **changes: Any) -> None:
        """The purse moves only with the day's account, so the two cannot disagree."""
        diary = self._diary
        *earlier, before = diary.days
        today = replace(before, **changes)
        purse = diary.purse_cents + today.net_cents - before.net_cents
        self._write(
            replace(diary, step=step, result=result, purse_cents=purse, days=(*earlier, today, *tomorrow))
        )

    def _write(self, diary: Diary) -> None:
        """A season that has ended goes into the trophy room in the same change."""
        self.commit(SeasonSave(diary, self.room.after(diary) if diary.result else self.room))
