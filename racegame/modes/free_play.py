"""Free play: one purse, shared by all the games."""

from typing import Any

from msgspec.structs import replace

from racegame.betting.money import MIN_STAKE, NEW_PURSE
from racegame.betting.slip import Slip
from racegame.errors import NotAllowed
from racegame.modes.games import GAMES
from racegame.modes.names import clean_name
from racegame.modes.receipt import Receipt
from racegame.modes.round import AnyRound, Round
from racegame.modes.save import Save
from racegame.modes.tally import Tally
from racegame.sim import codes
from racegame.sim.draws import round_seeds
from racegame.storage.store import Store

RECENT_ROUNDS = 8  # kept for each game


class FreePlay:
    """Every change is saved before it is shown."""

    def __init__(self, store: Store[Save], seed: int | None = None) -> None:
        self.store = store
        self.save = store.open()
        self.round: AnyRound | None = Round.resume(self.save.open_round) if self.save.open_round else None
        self.arrived_with_cents = self.purse_cents + self.staked_cents
        self._seeds = {game: round_seeds(game, seed) for game in GAMES}
        self._slips: dict[str, Slip] = {}

    @property
    def purse_cents(self) -> int:
        return self.save.purse_cents

    @property
    def staked_cents(self) -> int:
        return sum(ticket.stake_cents for ticket in self.round.tickets) if self.round else 0

    @property
    def is_broke(self) -> bool:
        return self.purse_cents < MIN_STAKE and self.round is None

    def slip(self, game: str) -> Slip:
        """Each game has its own until a round starts, which clears them all."""
        if game not in self._slips:
            self._slips[game] = Slip(GAMES[game].board(), self.purse_cents, self.save.last_bets.get(game, ()))
        return self._slips[game]

    def clear_slips(self) -> None:
        self._slips.clear()

    def recent(self, game: str) -> list[AnyRound]:
        """The last few rounds of a game, oldest first, played again from their codes."""
        rounds: list[AnyRound] = [Round(*codes.decode(code)) for code in self.save.recent_codes.get(game, ())]
        for past in rounds:
            past.finish()
        return rounds

    def start(self, game: str) -> AnyRound:
        """Take the slip's stakes from the purse and open a round."""
        slip = self.slip(game)
        if reason := "A round is open already." if self.round else slip.why_not_start():
            raise NotAllowed(reason)
        self.round = Round(GAMES[game].rules, next(self._seeds[game]), slip.tickets)
        last_bets = self.save.last_bets | ({game: slip.tickets} if slip.tickets else {})
        self._move_money(self.purse_cents - slip.total_cents, last_bets=last_bets)
        return self.round

    def settle(self) -> Receipt:
        """Play the open round to its end, and pay it."""
        if self.round is None:
            raise NotAllowed("No round is open.")
        played, self.round = self.round, None
        played.finish()
        lines, game = played.lines(), played.rules.name
        receipt = Receipt(
            tuple(lines), self.purse_cents + sum(line.return_cents for line in lines), played.code
        )
        recent = (*self.save.recent_codes.get(game, ()), receipt.code)[-RECENT_ROUNDS:]
        self._move_money(
            receipt.after_cents,
            rounds_played=self.save.rounds_played + 1,
            recent_codes=self.save.recent_codes | {game: recent},
            tally=self.save.tally.after(receipt),
        )
        return receipt

    def rename(self, lane: int, text: str) -> None:
        before, after = self.save.names[: lane - 1], self.save.names[lane:]
        self._write(names=(*before, clean_name(text, before + after), *after))

    def new_purse(self) -> None:
        if not self.is_broke:
            raise NotAllowed("There is still money in this purse.")
        self.arrived_with_cents = NEW_PURSE
        self._move_money(NEW_PURSE, tally=Tally())

    def close(self) -> None:
        """Note how far an open round has been shown, and try once more any save that failed."""
        if self.round or self.store.trouble:
            self._write()

    def _move_money(self, purse_cents: int, **changes: Any) -> None:
        self.clear_slips()
        self._write(purse_cents=purse_cents, **changes)

    def _write(self, **changes: Any) -> None:
        open_round = self.round.saved() if self.round else None
        self.save = replace(self.save, open_round=open_round, **changes)
        self.store.write(self.save)
