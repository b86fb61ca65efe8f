"""Why a move cannot be made, for the player. Each gives the words of its NotAllowed, or None."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from racegame.betting.money import dollars, why_not_stake
from racegame.betting.tickets import Ticket
from racegame.modes.season import terms
from racegame.modes.season.diary import Step
from racegame.modes.season.slip import why_not_over
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.view import SeasonView
from racegame.rounds.round import PRICE_GONE
from racegame.sim.horse_race import FACES, LANES

_MEANWHILE: dict[Step, str] = {
    "setup": "No season has begun.",
    "trainer": "Choose a trainer first.",
    "stable": "Enter a race first.",
    "bet": "Your horse is at the course: its race comes first.",
    "duel": "The duel is not over.",
    "race": "The race has started.",
    "evening": "Today's race has been run.",
    "fair": "Today's race has been run.",
    "fair race": "The tortoise and the hare are still running.",
    "over": "This season is over.",
}


class Refusals(ABC):
    @property
    @abstractmethod
    def room(self) -> TrophyRoom: ...

    @property
    @abstractmethod
    def step(self) -> Step: ...

    @property
    @abstractmethod
    def view(self) -> SeasonView: ...

    def why_not_begin(self, level: int = 1) -> str | None:
        if self.step not in ("setup", "over"):
            return "Finish this season first, or give it up."
        return self.room.why_not_level(level)

    def why_not_trainer(self, kind: str) -> str | None:
        if self.step != "trainer":
            return (
                self._unless("trainer") if self.step in ("setup", "over") else "You have a trainer already."
            )
        return None if kind in terms.TRAINERS else "There is no such trainer."

    def why_not_buy(self, offer: int, slot: int | None = None) -> str | None:
        if reason := self._unless("stable"):
            return reason
        if offer not in range(len(self.view.offers)) or slot not in (None, *range(FACES)):
            return "There is no such face."
        face = self.view.offers[offer]
        if face.is_sold:
            return "You have forged that face already."
        if self.view.horse.faces[self.view.suggested_slot(offer) if slot is None else slot] == face.kind:
            return f"That face is a {face.name} already."
        return self._why_not_pay(f"That {face.name}", face.price_cents)

    def why_not_enter(self, grade: str) -> str | None:
        if reason := self._unless("stable"):
            return reason
        race = next((race for race in self.view.races if race.grade == grade), None)
        return self._why_not_pay("Entry", race.entry_cents) if race else "There is no such race today."

    def why_not_whisper(self) -> str | None:
        if reason := self._unless("bet"):
            return reason
        if not (self.view.race and self.view.race.has_whisper):
            return "There is no whisper about this race."
        if self.view.today.duel:
            return "You have had your one duel today."
        return self._why_not_pay("The duel", terms.WHISPER_FEE)

    def why_not_race(self, tickets: Sequence[Ticket] = ()) -> str | None:
        if (reason := self._unless("bet")) or not tickets:
            return reason
        race, offer, cents = self.view.race, tickets[0].offer, tickets[0].stake_cents
        assert race
        is_single = offer.kind in terms.BETS and offer.selection in [(lane,) for lane in LANES]
        if len(tickets) > 1 or tickets[0].seat or not is_single:
            return "A race takes one bet: win, place or show."
        if offer != race.offer(offer.kind, int(offer.selection[0])):
            return PRICE_GONE
        return why_not_over(cents, race.limit_cents) or why_not_stake(cents, self.view.purse_cents)

    def why_not_fair(self, animal: str) -> str | None:
        if self.step != "fair":
            return "There is no bet to be had at a fair just now."
        if animal not in (bet.animal for bet in self.view.fair):
            return "Back the tortoise or the hare."
        return self._why_not_pay("A bet at the fair", terms.FAIR_STAKE)

    def why_not_go_on(self) -> str | None:
        return self._unless("evening", "fair")

    def why_not_give_up(self) -> str | None:
        return _MEANWHILE[self.step] if self.step in ("setup", "over") else None

    def _unless(self, *steps: Step) -> str | None:
        return None if self.step in steps else _MEANWHILE[self.step]

    def _why_not_pay(self, what: str, cents: int) -> str | None:
        purse = self.view.purse_cents
        return f"{what} costs {dollars(cents)}, and you have {dollars(purse)}." if cents > purse else None
