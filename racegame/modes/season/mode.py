"""The moves of a season. Each is checked, paid for and saved before it is shown."""

import secrets
from collections.abc import Sequence
from datetime import date as Date

from msgspec.structs import astuple

from racegame.betting.tickets import Ticket
from racegame.errors import BadInput, NotAllowed, refuse
from racegame.modes.base import Mode
from racegame.modes.season import refusals, terms
from racegame.modes.season.diary import (
    LARGEST_SMALL,
    Colours,
    Day,
    Diary,
    EntryForm,
    Purchase,
    Result,
    Step,
    TackPurchase,
)
from racegame.modes.season.riding import Call, GradedCall
from racegame.modes.season.save import SeasonSave
from racegame.modes.season.trophies import Trophy, TrophyRoom
from racegame.modes.season.twists import FIRST_TWIST, TWIST_NAMES
from racegame.modes.season.view import SeasonView
from racegame.modes.season.world import NAMES, daily_seed
from racegame.names import clean_name
from racegame.rounds.receipt import Receipt
from racegame.rounds.round import AnyRound, SavedRound
from racegame.sim.draws import SEEDS, draw
from racegame.sim.orders import ORDERS, Order
from racegame.sim.ridden import RiddenRace
from racegame.sim.tack import PIECES, Piece
from racegame.storage.store import InMemory, Keeper
from racegame.structs import replace


def horse_name(text: str) -> str:
    """Return the name that was typed, tidied. Raises BadInput if it is empty, too long or a rival's."""
    return clean_name(text, NAMES)


def _with_inheritance(diary: Diary, room: TrophyRoom) -> Diary:
    """Give a new season its twist, its nemesis and its tack. The season of the day is alike for all."""
    is_first = room.openings == 0
    twists = list(TWIST_NAMES)
    if diary.date:
        diary = replace(diary, open_pieces=len(PIECES))
    else:
        diary = replace(diary, open_pieces=len(room.open.pieces), nemesis=room.nemesis)
        last_twist = room.past[-1].twist if room.past else None
        twists = [FIRST_TWIST] if is_first else [twist for twist in twists if twist != last_twist]
    return replace(diary, twist=twists[draw(diary.seed, "season/twist", 0, len(twists))], is_first=is_first)


class Season(Mode[SeasonSave]):
    """The moves of a season. Each `why_not_…` gives the reason that its move would be refused, or None.

    With no store nothing is kept. A seed fixes every season but the season of the day.
    """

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
    def round(self) -> AnyRound | None:
        """The open round, as far as it has been shown. A ridden race's orders are the record's."""
        saved = self.saved_round()
        if (
            saved
            and self._live
            and isinstance(self._live.rules, RiddenRace)
            and isinstance(saved.setup, RiddenRace)
        ):
            self._live.rules = replace(self._live.rules, orders=saved.setup.orders)
        return super().round

    @property
    def room(self) -> TrophyRoom:
        return self.save.room

    @property
    def step(self) -> Step:
        return self.save.season.step if self.save.season else "setup"

    @property
    def view(self) -> SeasonView:
        """What the player may know just now. Raises NotAllowed if no season has begun."""
        diary = self._diary
        if self._view is None or self._view[0] is not diary:
            self._view = diary, SeasonView(diary)
        return self._view[1]

    @property
    def trophy(self) -> Trophy | None:
        """This season's trophy, once it is over."""
        return self.room.past[-1] if self.step == "over" else None

    def why_not_begin(self, level: int = 1) -> str | None:
        return refusals.why_not_begin(self._view_if_begun, self.room, level)

    def fill_in(self, entry: EntryForm) -> None:
        """Keep what has been chosen for the next season so far. Raises BadInput for a bad name."""
        refuse(self.why_not_begin())
        self.commit(replace(self.save, entry=replace(entry, name=horse_name(entry.name))))

    def begin(
        self,
        name: str,
        colours: Colours,
        level: int = 1,
        date: Date | None = None,
        rules: terms.Rules = terms.LATEST_RULES,
    ) -> None:
        """Begin a season. With a date it is the season of that day, which has one level for everybody."""
        if date:
            level = terms.DAILY_LEVEL
        refuse(self.why_not_begin(level))
        name = horse_name(name)
        if not all(0 <= choice <= LARGEST_SMALL for choice in astuple(colours)):
            raise BadInput("There are no such colours.")
        diary = Diary(
            seed=daily_seed(date) if date else self._next_seed(),
            name=name,
            colours=colours,
            level=level,
            purse_cents=terms.PURSE,
            date=date,
            is_practice=date in self.room.dates,
            rules=rules,
        )
        if diary.is_ridden:
            diary = _with_inheritance(diary, self.room)
        room = self.room.trying(date) if date else self.room
        self.commit(SeasonSave(diary, room))

    def why_not_trainer(self, kind: str) -> str | None:
        return refusals.why_not_trainer(self._view_if_begun, kind)

    def choose_trainer(self, kind: str) -> None:
        """Take the trainer of that kind of face, and begin the first day."""
        refuse(self.why_not_trainer(kind))
        self._write(replace(self._diary, trainer=kind, step="stable", days=(Day(),)))

    def why_not_buy(self, offer: int, slot: int | None = None) -> str | None:
        return refusals.why_not_buy(self._view_if_begun, offer, slot)

    def buy(self, offer: int, slot: int | None = None) -> None:
        """Buy one of this morning's faces, and forge it into the suggested slot unless another is given."""
        refuse(self.why_not_buy(offer, slot))
        if slot is None:
            slot = self.view.suggested_slot(offer)
        face = self.view.offers[offer]
        purchase = Purchase(offer, face.kind, slot, face.price_cents)
        self._move("stable", replace(self._today, bought=(*self._today.bought, purchase)))

    def why_not_afford_tack(self, offer: int) -> str | None:
        return refusals.why_not_afford_tack(self._view_if_begun, offer)

    def why_not_buy_tack(self, offer: int, replacing: Piece | None = None) -> str | None:
        return refusals.why_not_buy_tack(self._view_if_begun, offer, replacing)

    def buy_tack(self, offer: int, replacing: Piece | None = None) -> None:
        """Buy one of this morning's pieces. With every hook taken, it replaces one, for no refund."""
        refuse(self.why_not_buy_tack(offer, replacing))
        on_sale = self.view.tack_offers[offer]
        purchase = TackPurchase(offer, on_sale.piece, replacing, on_sale.price_cents)
        self._move("stable", replace(self._today, tack_bought=(*self._today.tack_bought, purchase)))

    def why_not_enter(self, grade: str) -> str | None:
        return refusals.why_not_enter(self._view_if_begun, grade)

    def enter(self, grade: str) -> None:
        """Pay the entry for today's race of that grade."""
        refuse(self.why_not_enter(grade))
        race = next(race for race in self.view.races if race.grade == grade)
        gold_level = self.view.horse.gold_level
        self._move(
            "bet", replace(self._today, grade=grade, entry_cents=race.entry_cents, gold_level=gold_level)
        )

    def why_not_whisper(self) -> str | None:
        return refusals.why_not_whisper(self._view_if_begun)

    def start_duel(self) -> AnyRound:
        """Pay for a dice duel, which reveals the whisper if it is won."""
        refuse(self.why_not_whisper())
        self._move("duel", replace(self._today, whisper_cents=terms.WHISPER_FEE))
        return self.open_round()

    def why_not_race(self, tickets: Sequence[Ticket] = ()) -> str | None:
        return refusals.why_not_race(self._view_if_begun, tickets)

    def start_race(self, tickets: Sequence[Ticket] = ()) -> AnyRound:
        """Start the race that was entered, with the slip's tickets: one bet, or none."""
        refuse(self.why_not_race(tickets))
        race = self.view.race
        assert race
        ticket = tickets[0] if tickets else None
        today = replace(
            self._today,
            ticket=ticket,
            is_bet_on_own=ticket is not None and ticket.offer.selection == (race.own.lane,),
            chance=round(race.chances().win, ndigits=6),
        )
        self._move("race", today)
        return self.open_round()

    @property
    def call(self) -> Call | None:
        """The call that the open race cannot go on without, if there is one."""
        played = self.round
        if played is None or not isinstance(played.rules, RiddenRace):
            return None
        if played.rules.call_due(played.state) is None:
            return None
        return Call(played.rules, played.state, self.view.stakes)

    def give_order(self, order: Order) -> GradedCall:
        """Answer the call. The order is saved before any turn is run on it, so quitting gains nothing."""
        call = self.call
        if call is None:
            raise NotAllowed("The jockey is not waiting for an order.")
        if order not in ORDERS:
            raise BadInput(f"The orders are {', '.join(ORDERS)}, not {order!r}.")
        today = replace(self._today, orders=call.rules.ordered(call.state, order).orders)
        self.commit(SeasonSave(self._diary.with_today(today), self.room, tick=self.open_round().tick))
        return GradedCall(call, order)

    def run_to_call(self) -> Call | None:
        """Play the open round until an order is due, and return that call. If it ends first, return None."""
        played = self.open_round()
        rules = played.rules
        while not played.is_over:
            if isinstance(rules, RiddenRace) and rules.call_due(played.state) is not None:
                return self.call
            played.advance()
        return None

    def why_not_fair(self, animal: str) -> str | None:
        return refusals.why_not_fair(self._view_if_begun, animal)

    def start_fair(self, animal: str) -> AnyRound:
        """Back the tortoise or the hare at the fair, and start their race."""
        refuse(self.why_not_fair(animal))
        bet = next(bet for bet in self.view.fair if bet.animal == animal)
        self._move("fair race", replace(self._today, fair_ticket=Ticket(bet.offer, bet.stake_cents)))
        return self.open_round()

    def settle(self) -> Receipt:
        """Play the open round to its end, and pay it. After a push, the next throw is open at once.

        The receipt is for the bet alone: the day's account has the prize and the keep. Raises
        NotAllowed, with the race run up to it, if a call has still to be answered.
        """
        played = self.open_round()
        outcome = played.finish()
        lines = tuple(played.lines())
        returned = sum(line.return_cents for line in lines)
        receipt = Receipt(lines, self.view.purse_cents + returned, played.code)
        if self.step == "race":
            self._settle_race(played, receipt)
        elif self.step == "fair race":
            self._end_day(replace(self._today, fair_return_cents=returned))
        elif outcome == ("push",):
            self._move("duel", replace(self._today, pushes=self._today.pushes + 1))
        else:
            self._move("bet", replace(self._today, duel="win" if outcome == ("win",) else "lose"))
        return receipt

    def why_not_go_on(self) -> str | None:
        return refusals.why_not_go_on(self._view_if_begun)

    def go_on(self) -> None:
        """Go from the evening to the fair or the next morning, or leave the fair without a bet."""
        refuse(self.why_not_go_on())
        if self.step == "evening" and self.view.day in terms.FAIR_DAYS:
            self._move("fair", self._today)
        else:
            self._end_day(self._today)

    def why_not_give_up(self) -> str | None:
        return refusals.why_not_give_up(self._view_if_begun)

    def give_up(self) -> None:
        """End the season as lost.

        A round that has started is settled first, and may end the season itself. The jockey Sits.
        """
        refuse(self.why_not_give_up())
        draft = Season(InMemory(self.save))  # so that its several steps are one change
        while draft.round:
            if draft.run_to_call():
                draft.give_order("sit")
            else:
                draft.settle()
        if draft.step != "over":
            draft._write(replace(draft._diary, step="over", result="lost"))
        self.commit(draft.save)

    def put_away(self) -> None:
        """Leave a finished season to the trophy room, and go back to the set-up."""
        if self.step != "over":
            raise NotAllowed("This season is not over.")
        self.commit(SeasonSave(season=None, room=self.room))

    @property
    def _diary(self) -> Diary:
        if self.save.season is None:
            raise NotAllowed("No season has begun.")
        return self.save.season

    @property
    def _today(self) -> Day:
        return self._diary.days[-1]

    @property
    def _view_if_begun(self) -> SeasonView | None:
        return None if self.save.season is None else self.view

    def _next_seed(self) -> int:
        if self._seed is None:
            return secrets.randbelow(SEEDS)
        return draw(self._seed, "seasons", self.room.seasons, SEEDS)

    def _settle_race(self, played: AnyRound, receipt: Receipt) -> None:
        """Pay the bet, any prize and any sponsor, and then take as much of the keep as the purse holds."""
        view = self.view
        race = view.race
        assert race
        place = played.state.place(race.own.lane)
        prize_cents = race.prizes_cents[place - 1] if place <= len(race.prizes_cents) else 0
        sponsor_cents = view.horse.sponsor_cents
        in_hand_cents = receipt.after_cents + prize_cents + sponsor_cents
        today = replace(
            self._today,
            order=tuple(race.names[lane - 1] for lane in played.state.order),
            place=place,
            code=receipt.code,
            return_cents=receipt.returned_cents,
            prize_cents=prize_cents,
            sponsor_cents=sponsor_cents,
            keep_cents=view.keep_cents,
            unpaid_cents=max(0, view.keep_cents - in_hand_cents),
        )
        if view.day == terms.CUP_DAY:
            self._end_season("won" if place == 1 else "lost", today)
        elif today.unpaid_cents and not view.has_reprieve:
            self._end_season("broke", today)
        else:
            self._move("evening", today)

    def _move(self, step: Step, today: Day) -> None:
        """Go to a step of the same day, with the day as it now stands."""
        self._write(replace(self._diary.with_today(today), step=step))

    def _end_day(self, today: Day) -> None:
        diary = self._diary.with_today(today)
        self._write(replace(diary, step="stable", days=(*diary.days, Day())))

    def _end_season(self, result: Result, today: Day) -> None:
        self._write(replace(self._diary.with_today(today), step="over", result=result))

    def _write(self, diary: Diary) -> None:
        """Commit a diary. A season that has ended goes into the trophy room in the same change."""
        room = self.room.after(diary) if diary.result else self.room
        self.commit(SeasonSave(diary, room))
