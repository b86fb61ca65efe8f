"""Asks the questions that come before a night is put right, and then makes the move."""

from collections.abc import Callable
from functools import partial

from racegame.modes.host.counts import Sold
from racegame.modes.host.mode import Host
from racegame.ui.common.director import Director
from racegame.ui.common.menus import Question
from racegame.ui.control import Choice
from racegame.ui.modes.host.repairs.correction import CorrectionScene, Mending
from racegame.ui.modes.host.repairs.remedies import RemediesDialog, Remedy
from racegame.ui.modes.host.show.bill import Bill


class Repairs:
    """The part of a night's director that corrects a count, voids a race, or ends the night early."""

    def __init__(self, director: Director, host: Host, bill: Callable[[int], Bill]) -> None:
        self._director = director
        self._env = director.env
        self._scenes = director.scenes
        self._host = host
        self._bill = bill
        self.choice = Choice("put-right", "Put right", self._offer)

    def show_correction(self, number: int, done: Callable[[], None]) -> None:
        """Open a draft of a race's counts. `done` leads back, unless the room must see a new payout."""
        host = self._host
        mending = Mending(
            why_not_declare_again=partial(host.why_not_declare_again, number),
            why_not_correct=partial(host.why_not_correct, number),
            propose=partial(self._ask_who_was_paid, number, done),
            cancel=done,
        )
        account = host.books.accounts[number - 1]
        self._scenes.show(CorrectionScene(self._env, self._bill(number), account, mending))

    def _offer(self) -> None:
        host = self._host
        latest = len(host.save.held)
        race = f"race {latest}" if latest else "a race"
        correct = partial(self.show_correction, latest, self._director.show_next)
        remedies = [
            Remedy(
                Choice("correct-a-count", "Correct a count", correct),
                f"A count was wrong in {race}. For an earlier race, click it in the books. "
                "A bid is mended on the card, in Set-up.",
                self._why_not_correct_the_latest(),
            ),
            Remedy(
                Choice("void-the-race", f"Void {race}", self._ask_to_void),
                "Strike it out and run it afresh, on the same tickets.",
                host.why_not_void(),
            ),
            Remedy(
                Choice("end-the-night", "End the night", self._ask_to_end),
                "Go to the finale without the races that are left.",
                host.why_not_end(),
            ),
        ]
        self._scenes.push(RemediesDialog(self._env, remedies))

    def _why_not_correct_the_latest(self) -> str | None:
        if self._host.save.step == "racing":
            return "Void the race to change its counts now, or correct them after its result."
        return None if self._host.save.held else "No race has been run."

    def _ask_who_was_paid(self, number: int, done: Callable[[], None], sold: Sold) -> None:
        answers = [
            Choice("nobody-was-paid", "No", partial(self._declare_again, number, sold, done)),
            Choice("somebody-was-paid", "Yes", partial(self._correct, number, sold, done)),
            Choice("cancel", "Cancel", self._scenes.pop),
        ]
        words = (
            "If not, the payout is declared again on the new counts. "
            "If so, it stands, and the cause bears the difference."
        )
        self._scenes.push(Question(self._env, "Has anybody been paid?", words, answers))

    def _declare_again(self, number: int, sold: Sold, done: Callable[[], None]) -> None:
        self._host.declare_again(number, sold)
        if number == len(self._host.save.held):
            self._director.show_next()
        else:
            done()

    def _correct(self, number: int, sold: Sold, done: Callable[[], None]) -> None:
        self._host.correct(number, sold)
        done()

    def _ask_to_void(self) -> None:
        self._director.confirm(
            title=f"Void race {len(self._host.save.held)}?",
            words="It will be run afresh, and another horse may win. Its tickets and bids stand. "
            "Nobody should have been paid on it. The books will list it.",
            label="Void it",
            action=self._director.then(self._host.void),
        )

    def _ask_to_end(self) -> None:
        host = self._host
        first = len(host.save.held) + 1
        last = host.terms.races
        left = f"Race {last}" if first == last else f"Races {first} to {last}"
        self._director.confirm(
            title="End the night here?",
            words=f"{left} will not be run. This cannot be undone. "
            "Any pool that is being carried goes to the cause.",
            label="End it",
            action=self._ask_about_fees if host.books.unrun_fees_cents else self._ending(keeps_fees=False),
        )

    def _ask_about_fees(self) -> None:
        paid = self._host.terms.money(self._host.books.unrun_fees_cents)
        answers = [
            Choice("keep-it", "Keep it", self._ending(keeps_fees=True)),
            Choice("hand-it-back", "Hand it back", self._ending(keeps_fees=False)),
            Choice("cancel", "Cancel", self._scenes.pop),
        ]
        words = f"Sponsors, owners, jockeys and bidders have paid {paid} for races that will not be run."
        self._scenes.pop()
        self._scenes.push(Question(self._env, "Does the cause keep it?", words, answers))

    def _ending(self, keeps_fees: bool) -> Callable[[], None]:
        return self._director.then(partial(self._host.end_early, keeps_fees))
