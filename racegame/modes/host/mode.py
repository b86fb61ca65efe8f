"""A hosted night: Classic races for an audience with paper tickets. It counts money, and handles none."""

from racegame.cardfile.card import CardRace, RaceCard
from racegame.errors import NotAllowed
from racegame.modes.base import Mode
from racegame.modes.host import mending, planning, running_order, steps
from racegame.modes.host.books import Books
from racegame.modes.host.cells import Cell
from racegame.modes.host.counts import Sold, read_tickets, recounted
from racegame.modes.host.pool import Pool
from racegame.modes.host.queries import Query
from racegame.modes.host.save import ENDED, HostSave
from racegame.modes.host.terms import Terms
from racegame.rounds.round import AnyRound, Round, SavedRound
from racegame.sim.draws import round_seeds
from racegame.storage.store import Keeper
from racegame.structs import replace


class Host(Mode[HostSave]):
    """The moves of a hosted night. `steps`, `planning` and `mending` have the rules of each."""

    def __init__(self, store: Keeper[HostSave], seed: int | None = None) -> None:
        super().__init__(store)
        self._seeds = round_seeds("host", seed)
        self._books = Books(self.save)

    def saved_round(self) -> SavedRound | None:
        if self.save.step != "racing":
            return None
        race = self.save.held[-1]
        return SavedRound(race.rules, race.seed, tick=self.save.tick)

    def resuming_at(self, tick: int) -> HostSave:
        return replace(self.save, tick=tick)

    @property
    def progress(self) -> str | None:
        if self.save.step in ENDED:
            return "to the books"
        if self.save.step == "setup" and not self.save.has_sold_tickets:
            return None
        return f"race {self.number} of {self.terms.races}"

    @property
    def terms(self) -> Terms:
        return self.save.terms

    @property
    def number(self) -> int:
        """The number of the race that is on, or is next."""
        return self.save.number

    def race(self, number: int) -> CardRace:
        return self.save.race(number)

    def stand_ins(self, number: int) -> tuple[str, ...]:
        """Return the horse of the stable that plays each lane of a race."""
        return running_order.stand_ins(self.save.as_given(number), number)

    @property
    def books(self) -> Books:
        """The books as they stand. They are kept until the record changes, since screens ask often."""
        if self._books.save is not self.save:
            self._books = Books(self.save)
        return self._books

    @property
    def pool(self) -> Pool:
        """The pool of the race that is being sold or run."""
        save = self.save
        sold = save.held[-1].sold if save.step == "racing" else save.sold
        return Pool(self.terms, sold, self.books.carried_cents)

    def last_race(self) -> AnyRound:
        """Return the latest race that was started, played to its end."""
        race = Round(self.save.held[-1].rules, self.save.held[-1].seed)
        race.finish()
        return race

    # Running the night

    def why_not_go_on(self) -> str | None:
        return steps.why_not_go_on(self.save)

    def go_on(self) -> None:
        """Take the night to its next step. Its races are drawn from a seed that is taken as it begins."""
        following = steps.following(self.save)
        if self.save.step == "setup":
            following = replace(following, seed=next(self._seeds))
        self.commit(following)

    def why_not_go_back(self) -> str | None:
        return steps.why_not_go_back(self.save)

    def go_back(self) -> None:
        self.commit(steps.preceding(self.save))

    def call_lot(self, lane: int) -> None:
        """Go straight to a lot of the auction that is being held."""
        if self.save.step != "auction" or lane not in self.terms.lanes:
            raise NotAllowed("That lot cannot be called just now.")
        self.commit(replace(self.save, lot=lane))

    def why_lot_is_unfinished(self, lane: int) -> str | None:
        return steps.why_lot_is_unfinished(self.save, lane)

    def count(self, lane: int, tickets: int) -> None:
        """Set how many tickets have been sold on a horse in the coming race."""
        if self.save.step != "selling":
            raise NotAllowed("Tickets are not on sale just now.")
        self.commit(replace(self.save, sold=recounted(self.save.sold, lane, tickets)))

    def type_count(self, lane: int, text: str) -> None:
        """Set a horse's count from what the host typed, which may be a sum."""
        self.count(lane, read_tickets(text, counted=self.save.sold[lane - 1]))

    @property
    def queries(self) -> tuple[Query, ...]:
        """What must be changed or confirmed before the coming race can start."""
        return steps.open_queries(self.save)

    def confirm_queries(self) -> None:
        """Take the host's word for the figures that were queried. Any that changes is queried again."""
        if self.save.step != "closed":
            raise NotAllowed("The counts are confirmed once the betting has closed.")
        self._confirm(self.queries)

    @property
    def bid_queries(self) -> tuple[Query, ...]:
        """The queries that can be settled as an auction ends, before its prize is announced."""
        return tuple(query for query in self.queries if query.about == "bid")

    def confirm_bids(self) -> None:
        self._confirm(self.bid_queries)

    def _confirm(self, queries: tuple[Query, ...]) -> None:
        confirmed = (*self.save.confirmed, *(query.sentence for query in queries))
        self.commit(replace(self.save, confirmed=confirmed))

    def note_progress(self) -> None:
        """Save each turn as it is shown, so that even after a crash the room sees no turn twice."""
        race = self.round
        if race and not race.is_over and race.tick != self.save.tick:
            self.commit(self.resuming_at(race.tick))

    # Planning it

    def why_not_set(self, name: str) -> str | None:
        return planning.why_not_set(self.save, name)

    def set_term(self, name: str, text: str) -> None:
        self.commit(planning.with_term(self.save, name, text))

    def written(self, cell: Cell) -> str:
        """Return what the host has written in a cell of the card."""
        has_started = cell.number <= len(self.save.held)
        race = self.save.race(cell.number) if has_started else self.save.as_given(cell.number)
        return cell.written(race, self.terms)

    def why_not_edit(self, cell: Cell) -> str | None:
        return planning.why_not_edit(self.save, cell)

    def edit(self, cell: Cell, text: str) -> None:
        """Type in a cell of the card. That is also how a lot's buyer and bid are entered."""
        self.commit(planning.with_cell(self.save, cell, text))

    def why_not_set_auction(self, number: int) -> str | None:
        return planning.why_not_set_auction(self.save, number)

    def set_auction(self, number: int, is_auction: bool) -> None:
        self.commit(planning.with_auction(self.save, number, is_auction))

    def why_not_use(self, card: RaceCard) -> str | None:
        return planning.why_not_use(self.save, card)

    def use_card(self, card: RaceCard) -> None:
        self.commit(planning.with_card(self.save, card))

    def why_not_add_line(self) -> str | None:
        return planning.why_not_add_line(self.save)

    def add_line(self, label: str, is_cost: bool) -> None:
        self.commit(planning.with_new_line(self.save, label, is_cost))

    def name_line(self, index: int, text: str) -> None:
        self.commit(planning.with_line_named(self.save, index, text))

    def set_line_amount(self, index: int, text: str) -> None:
        self.commit(planning.with_line_amount(self.save, index, text))

    def remove_line(self, index: int) -> None:
        self.commit(planning.without_line(self.save, index))

    def new_night(self) -> None:
        self.commit(planning.new_night(self.save))

    # Putting it right

    def why_not_correct(self, number: int, sold: Sold) -> str | None:
        return mending.why_not_correct(self.save, number, sold)

    def correct(self, number: int, sold: Sold) -> None:
        self.commit(mending.corrected(self.save, number, sold))

    def why_not_declare_again(self, number: int, sold: Sold) -> str | None:
        return mending.why_not_declare_again(self.save, number, sold)

    def declare_again(self, number: int, sold: Sold) -> None:
        self.commit(mending.declared_again(self.save, number, sold))

    def is_a_run_bid(self, cell: Cell) -> bool:
        return planning.is_a_run_bid(self.save, cell)

    def why_not_correct_bid(self, cell: Cell) -> str | None:
        return mending.why_not_correct_bid(self.save, cell)

    def would_change_bid(self, cell: Cell, text: str) -> bool:
        """Whether the text is a new figure for a bid. Raises BadInput if it cannot be read."""
        return mending.bid_corrected(self.save, cell, text, was_prize_paid=True) != self.save

    def correct_bid(self, cell: Cell, text: str, was_prize_paid: bool) -> None:
        self.commit(mending.bid_corrected(self.save, cell, text, was_prize_paid))

    def why_not_void(self) -> str | None:
        return mending.why_not_void(self.save)

    def void(self) -> None:
        """Strike out the latest race. If it was run to the post, the room has seen who won."""
        is_running = self.save.step == "racing" and not (self.round and self.round.is_over)
        self.commit(mending.voided(self.save, had_result=not is_running))

    def why_not_end(self) -> str | None:
        return mending.why_not_end(self.save)

    def end_early(self, keeps_fees: bool) -> None:
        self.commit(mending.ended_early(self.save, keeps_fees))
