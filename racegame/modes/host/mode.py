"""A hosted night: Classic races for an audience with paper tickets. It counts money, and handles none."""

from racegame.cardfile.card import MOST_RACES, CardRace, RaceCard
from racegame.errors import BadInput, NotAllowed, refuse
from racegame.modes.base import Mode
from racegame.modes.host import running_order
from racegame.modes.host.held_race import MOST_TICKETS, NONE_SOLD, HeldRace
from racegame.modes.host.pool import Account, Pool, accounts, total
from racegame.modes.host.save import HostSave, Step
from racegame.modes.host.terms import OF_MONEY, Terms
from racegame.rounds.round import AnyRound, Round, SavedRound
from racegame.sim.draws import SEEDS, draw, round_seeds
from racegame.sim.horse_race import HorseRace
from racegame.storage.store import Keeper
from racegame.structs import replace

_NEXT: dict[Step, Step] = {"parade": "selling", "selling": "closed"}
_BACK: dict[Step, Step] = {"parade": "setup", "selling": "parade", "closed": "selling"}


class Host(Mode[HostSave]):
    """The moves of a hosted night, from its set-up to its accounts."""

    def __init__(self, store: Keeper[HostSave], seed: int | None = None) -> None:
        super().__init__(store)
        self._seeds = round_seeds("host", seed)

    def saved_round(self) -> SavedRound | None:
        if self.save.step != "racing":
            return None
        return SavedRound(HorseRace(), self.save.held[-1].seed, tick=self.save.tick)

    def resuming_at(self, tick: int) -> HostSave:
        return replace(self.save, tick=tick)

    @property
    def terms(self) -> Terms:
        return self.save.terms

    @property
    def number(self) -> int:
        """Of the race that is on, or is next."""
        return len(self.save.held) + (self.save.step not in ("racing", "result", "accounts"))

    @property
    def progress(self) -> str | None:
        save = self.save
        if save.step == "accounts":
            return "to the accounts"
        return (
            f"race {self.number} of {self.terms.races}"
            if save.held or any(save.sold) or save.step != "setup"
            else None
        )

    def race(self, number: int) -> CardRace:
        held = self.save.held
        return held[number - 1].card if number <= len(held) else running_order.filled(self.save.card, number)

    def races(self) -> list[CardRace]:
        return [self.race(number + 1) for number in range(self.terms.races)]

    def stand_ins(self, number: int) -> tuple[str, ...]:
        return running_order.stand_ins(running_order.as_given(self.save.card, number), number)

    @property
    def accounts(self) -> list[Account]:
        """Of the races whose results have been given."""
        held = self.save.held
        return accounts(self.terms, held[:-1] if self.save.step == "racing" else held)

    @property
    def raised_cents(self) -> int:
        return total(self.accounts, "raised")

    @property
    def pool(self) -> Pool:
        """Of the race that is being sold or run."""
        save, before = self.save, self.accounts
        sold = save.held[-1].sold if save.step == "racing" else save.sold
        return Pool(self.terms, sold, before[-1].carried_out_cents if before else 0)

    def last_race(self) -> AnyRound:
        """Return the latest race that was started, played to its end."""
        race = Round(HorseRace(), self.save.held[-1].seed)
        race.finish()
        return race

    @property
    def has_sold_tickets(self) -> bool:
        return bool(self.save.held) or any(self.save.sold)

    def why_not_set(self, name: str) -> str | None:
        return (
            "Tickets have been sold on these terms." if self.has_sold_tickets and name in OF_MONEY else None
        )

    def set_term(self, name: str, text: str) -> None:
        self._expect("setup")
        refuse(self.why_not_set(name))
        terms = self.terms.with_typed(name, text)
        if terms.races < self.number:
            raise BadInput(f"The night is at race {self.number} already.")
        self.commit(replace(self.save, terms=terms))

    def why_not_edit(self, number: int) -> str | None:
        return "That race has been run." if number < self.number else None

    def edit_card(self, number: int, lane: int | None, what: str, text: str) -> None:
        self._expect("setup")
        refuse(self.why_not_edit(number))
        self.commit(replace(self.save, card=running_order.edited(self.save.card, number, lane, what, text)))

    def why_not_use(self, card: RaceCard) -> str | None:
        if 0 < len(card.races) < self.number:
            return f"The night is at race {self.number}. List every race, even those that have been run."
        return None

    def use_card(self, card: RaceCard) -> None:
        """The night gets as many races as the card has. Any that have been run stay as they were."""
        self._expect("setup")
        refuse(self.why_not_use(card))
        self.commit(
            replace(
                self.save,
                card=card.races,
                terms=replace(self.terms, races=len(card.races) or self.terms.races),
            )
        )

    def go_on(self) -> None:
        """The host's click: set-up, parade, selling, close, start, result, and round again."""
        save = self.save
        if save.step == "setup":
            self.commit(replace(self.save, step="parade", seed=next(self._seeds)))
        elif save.step in _NEXT:
            self.commit(replace(self.save, step=_NEXT[save.step]))
        elif save.step == "closed":
            race = HeldRace(
                self.race(self.number), draw(save.seed, "host/race", self.number, SEEDS), save.sold
            )
            self.commit(replace(self.save, step="racing", held=(*save.held, race), sold=NONE_SOLD, tick=0))
        elif save.step == "racing":
            self.commit(replace(self.save, step="result", tick=0))
        else:
            self._expect("result")
            self.commit(replace(self.save, step="accounts" if self.number == self.terms.races else "parade"))

    def go_back(self) -> None:
        if self.save.step not in _BACK:
            raise NotAllowed("A race that has started cannot be taken back.")
        self.commit(replace(self.save, step=_BACK[self.save.step]))

    def count(self, lane: int, tickets: int) -> None:
        self._expect("selling")
        self.commit(replace(self.save, sold=_recounted(self.save.sold, lane, tickets)))

    def correct(self, number: int, lane: int, tickets: int) -> None:
        """The payout that was announced stands, and the cause bears the difference."""
        refuse(None if 1 <= number <= len(self.accounts) else "That race has no result yet.")
        held = list(self.save.held)
        race = held[number - 1]
        sold = _recounted(race.corrected or race.sold, lane, tickets)
        held[number - 1] = replace(race, corrected=None if sold == race.sold else sold)
        self.commit(replace(self.save, held=tuple(held)))

    def note_progress(self) -> None:
        """Save each turn as it is shown, so that even after a crash the room sees no turn twice."""
        race = self.round
        if race and not race.is_over and race.tick != self.save.tick:
            self.commit(self.resuming_at(race.tick))

    def why_not_end(self) -> str | None:
        if self.save.step == "racing" or any(self.save.sold):
            return "Tickets have been sold on this race. Run it first, or set their counts to 0."
        return None if self.save.held else "No race has been run."

    def end_early(self) -> None:
        """Any pool that was being carried goes to the cause."""
        refuse(self.why_not_end())
        run = len(self.save.held)
        terms = replace(self.terms, races=run)
        self.commit(replace(self.save, step="accounts", terms=terms, races_dropped=self.terms.races - run))

    def new_night(self) -> None:
        """With the same terms and card."""
        races = min(MOST_RACES, self.terms.races + self.save.races_dropped)
        self.commit(HostSave(terms=replace(self.terms, races=races), card=self.save.card))

    def _expect(self, step: Step) -> None:
        refuse(None if self.save.step == step else "That cannot be done just now.")


def _recounted(sold: tuple[int, ...], lane: int, tickets: int) -> tuple[int, ...]:
    if not 0 <= tickets <= MOST_TICKETS:
        raise BadInput(f"A horse can have from 0 to {MOST_TICKETS:,} tickets.")
    return (*sold[: lane - 1], tickets, *sold[lane:])
