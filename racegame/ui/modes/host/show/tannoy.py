"""The announcements that open a hosted race and give its result."""

from racegame.commentary import host
from racegame.commentary.clips import Utterance
from racegame.modes.host.pool import Account
from racegame.ui.audio import Audio
from racegame.ui.modes.host.show.bill import Bill


class Tannoy:
    """Makes each announcement once, though its screen may be shown again after a look at the books."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._last: tuple[int, Utterance] | None = None  # with the number of its race

    def announce_race(self, bill: Bill) -> None:
        self._say_once(bill.number, host.of_race(bill.number, bill.is_rerun))

    def announce_result(self, account: Account) -> None:
        """A payout that is declared again is another announcement, and so is made again."""
        correction = host.announcement("correction") if account.race.withdrawn else ()
        winner = host.of_winner(account.winner, account.winning_horse.name)
        self._say_once(account.number, host.in_turn(correction, winner, _of_the_pool(account)))

    def _say_once(self, race_number: int, utterance: Utterance) -> None:
        if (race_number, utterance) != self._last:
            self._last = (race_number, utterance)
            self._audio.say(utterance)


def _of_the_pool(account: Account) -> Utterance:
    if account.payout_cents:
        return host.of_payout(account.payout_cents, account.pool.terms.sign)
    if not account.unwon_cents:
        return ()
    return host.announcement("to the cause" if account.is_last else "carried")
