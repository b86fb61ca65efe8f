"""A hosted night: Classic races for an audience with paper tickets. It counts money, and handles none."""

from racegame.cardfile.card import MOST_RACES, CardRace, RaceCard
from racegame.errors import BadInput, NotAllowed, refuse
from racegame.modes.base import Mode
from racegame.modes.host import running_order
from racegame.modes.host.held_race import MOST_TICKETS, NONE_SOLD, HeldRace
from racegame.modes.host.pool import Account, Pool, accounts
from racegame.modes.host.save import HostSave, Step
from racegame.modes.host.terms import OF_MONEY, Terms
from racegame.rounds.round import AnyRound, Round, SavedRound
from racegame.sim.draws import SEEDS, draw, round_seeds
from racegame.sim.horse_race import HorseRace
from racegame.storage.store import Keeper
from racegame.structs import replace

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
        """The number of the race that is on, or is next."""
        started = len(self.save.held)
        return started if self.save.step in ("racing", "result", "accounts") else started + 1

    @property
    def progress(self) -> str | None:
        if self.save.step == "accounts":
            return "to the accounts"
        if self.save.step == "setup" and not self.has_sold_tickets:
            return None
        return f"race {self.number} of {self.terms.races}"

    def race(self, number: int) -> CardRace:
        """Return a race as it was run, or else as the card has it now, with any gaps filled."""
        if number <= len(self.save.held):
            return self.save.held[number - 1].card
        return running_order.filled(self.save.card, number)

    def races(self) -> list[CardRace]:
        return [self.race(number) for number in range(1, self.terms.races + 1)]

    def stand_ins(self, number: int) -> tuple[str, ...]:
        """Return the horse of the stable that plays each lane of a race."""
        return running_order.stand_ins(running_order.as_given(self.save.card, number), number)

    @property
    def accounts(self) -> list[Account]:
        """The accounts of the races whose results have been given."""
        held = self.save.held
        return accounts(self.terms, held[:-1] if self.save.step == "racing" else held)

    @property
    def raised_cents(self) -> int:
        return sum(account.raised_cents for account in self.accounts)

    @property
    def pool(self) -> Pool:
        """The pool of the race that is being sold or run."""
        save = self.save
        sold = save.held[-1].sold if save.step == "racing" else save.sold
        earlier = self.accounts
        carried_cents = earlier[-1].carried_out_cents if earlier else 0
        return Pool(self.terms, sold, carried_cents)

    def last_race(self) -> AnyRound:
        """Return the latest race that was started, played to its end."""
        race = Round(HorseRace(), self.save.held[-1].seed)
        race.finish()
        return race

    @property
    def has_sold_tickets(self) -> bool:
        return bool(self.save.held) or any(self.save.sold)

    def why_not_set(self, name: str) -> str | None:
        if self.has_sold_tickets and name in OF_MONEY:
            return "Tickets have been sold on these terms."
        return None

    def set_term(self, name: str, text: str) -> None:
        """Set the field of `Terms` with that name, from what the host typed."""
        self._expect("setup")
        refuse(self.why_not_set(name))
        terms = self.terms.with_typed(name, text)
        if terms.races < self.number:
            raise BadInput(f"The night is at race {self.number} already.")
        self.commit(replace(self.save, terms=terms))

    def why_not_edit(self, number: int) -> str | None:
        return "That race has been run." if number < self.number else None

    def edit_card(self, number: int, lane: int | None, what: str, text: str) -> None:
        """Set a race's "name" or "sponsor", or with a lane that horse's "name" or "owner"."""
        self._expect("setup")
        refuse(self.why_not_edit(number))
        self.commit(replace(self.save, card=running_order.edited(self.save.card, number, lane, what, text)))

    def why_not_use(self, card: RaceCard) -> str | None:
        if 0 < len(card.races) < self.number:
            return f"The night is at race {self.number}. List every race, even those that have been run."
        return None

    def use_card(self, card: RaceCard) -> None:
        """Replace the card, and give the night as many races as it has. Races already run do not change."""
        self._expect("setup")
        refuse(self.why_not_use(card))
        races = len(card.races) if card.races else self.terms.races
        self.commit(replace(self.save, card=card.races, terms=replace(self.terms, races=races)))

    def go_on(self) -> None:
        """Take the night to its next step, as the host's click does."""
        save = self.save
        if save.step == "setup":
            self.commit(replace(save, step="parade", seed=next(self._seeds)))
        elif save.step == "parade":
            self.commit(replace(save, step="selling"))
        elif save.step == "selling":
            self.commit(replace(save, step="closed"))
        elif save.step == "closed":
            seed = draw(save.seed, "host/race", self.number, SEEDS)
            race = HeldRace(self.race(self.number), seed, save.sold)
            self.commit(replace(save, step="racing", held=(*save.held, race), sold=NONE_SOLD, tick=0))
        elif save.step == "racing":
            self.commit(replace(save, step="result", tick=0))
        else:
            self._expect("result")
            was_last = self.number == self.terms.races
            self.commit(replace(save, step="accounts" if was_last else "parade"))

    def go_back(self) -> None:
        if self.save.step not in _BACK:
            raise NotAllowed("A race that has started cannot be taken back.")
        self.commit(replace(self.save, step=_BACK[self.save.step]))

    def count(self, lane: int, tickets: int) -> None:
        """Set how many tickets have been sold on a horse in the coming race."""
        self._expect("selling")
        self.commit(replace(self.save, sold=_recounted(self.save.sold, lane, tickets)))

    def correct(self, number: int, lane: int, tickets: int) -> None:
        """Change a count after the race. The announced payout stands; the cause bears the difference."""
        if not 1 <= number <= len(self.accounts):
            raise NotAllowed("That race has no result yet.")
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
        """Go to the accounts without the remaining races. A pool that was being carried goes to the cause."""
        refuse(self.why_not_end())
        run = len(self.save.held)
        terms = replace(self.terms, races=run)
        self.commit(replace(self.save, step="accounts", terms=terms, races_dropped=self.terms.races - run))

    def new_night(self) -> None:
        """Go back to the set-up, with the same terms and card."""
        races = min(MOST_RACES, self.terms.races + self.save.races_dropped)
        self.commit(HostSave(terms=replace(self.terms, races=races), card=self.save.card))

    def _expect(self, step: Step) -> None:
        if self.save.step != step:
            raise NotAllowed("That cannot be done just now.")


def _recounted(sold: tuple[int, ...], lane: int, tickets: int) -> tuple[int, ...]:
    if not 0 <= tickets <= MOST_TICKETS:
        raise BadInput(f"A horse can have from 0 to {MOST_TICKETS:,} tickets.")
    return (*sold[: lane - 1], tickets, *sold[lane:])
