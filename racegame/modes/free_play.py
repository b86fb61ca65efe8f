"""Free play: one purse, shared by all the games."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from racegame.betting.money import MIN_STAKE, NEW_PURSE, check_stake
from racegame.betting.slip import Slip
from racegame.betting.tickets import Ticket
from racegame.errors import NotAllowed
from racegame.modes.full_card import Card, Running, draw_field
from racegame.modes.games import FULL_CARD, GAMES, TABLES
from racegame.modes.names import clean_name
from racegame.modes.receipt import Receipt
from racegame.modes.records import PastRound
from racegame.modes.round import AnyRound, Round
from racegame.modes.save import HOUSE_LIMIT, Save
from racegame.modes.tally import Tally
from racegame.sim import codes
from racegame.sim.draws import round_seeds
from racegame.sim.horse_race import HorseRace
from racegame.storage.store import Store

RECENT_ROUNDS = 8  # kept for each game


class FreePlay:
    """Every change is saved before it is shown."""

    def __init__(self, store: Store[Save], seed: int | None = None) -> None:
        self.store = store
        self.save = store.open()
        self.round: AnyRound | None = Round.resume(self.save.open_round) if self.save.open_round else None
        self.arrived_with_cents = self.purse_cents + self.staked_cents
        self._seeds = {table: round_seeds(table, seed) for table in TABLES}
        self._slips: dict[str, Slip] = {}
        self._field = self.save.open_field
        if self._field:
            self._write()  # more of it is about to be shown

    @property
    def purse_cents(self) -> int:
        return self.save.purse_cents

    @property
    def staked_cents(self) -> int:
        return sum(ticket.stake_cents for ticket in self.round.riding) if self.round else 0

    @property
    def is_broke(self) -> bool:
        return self.purse_cents < MIN_STAKE and self.round is None

    @property
    def card(self) -> Card | None:
        """The Full card that is being run, or is next. None if the horse race is Classic."""
        save = self.save
        if self.round and self.round.rules.name == HorseRace.name:
            return Card(save.open_field, save.form) if save.open_field else None
        return Card(draw_field(save.full_cards_run), save.form) if save.full_card else None

    def choose_full_card(self, wanted: bool) -> None:
        if wanted != self.save.full_card:
            self._write(full_card=wanted)

    def slip(self, game: str) -> Slip:
        """Each table has its own until a round starts, which clears them all."""
        table, card = self._table(game)
        if table not in self._slips:
            board = card.board() if card else GAMES[game].board()
            self._slips[table] = Slip(board, self.purse_cents, self.save.last_bets.get(table, ()))
        return self._slips[table]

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
        _check_cover(slip.spare_cents, slip.tickets)
        table, card = self._table(game)
        self.round = Round(card.rules if card else GAMES[game].rules, next(self._seeds[table]), slip.tickets)
        last_bets = self.save.last_bets | ({table: slip.tickets} if slip.tickets else {})
        self._field = card.names if card else ()
        self._move_money(self.purse_cents - slip.total_cents, last_bets=last_bets)
        return self.round

    def bet_in_running(self, tick: int, kind: str, lane: int, stake_cents: int) -> None:
        """At the price that was showing after `tick` turns, if it still is."""
        race = self._full_card_race()
        check_stake(stake_cents, self.purse_cents)
        bet = Running(race).bet(tick, kind, lane, stake_cents)
        _check_cover(self.purse_cents - stake_cents, [*race.riding, bet.ticket])
        race.apply(bet)
        self._move_money(self.purse_cents - stake_cents)

    def cash_out(self, tick: int, indexes: Sequence[int]) -> None:
        race = self._full_card_race()
        commands = Running(race).cash_out(tick, indexes)
        for command in commands:
            race.apply(command)
        self._move_money(self.purse_cents + sum(command.cents for command in commands))

    def settle(self) -> Receipt:
        """Play the open round to its end, and pay it."""
        if self.round is None:
            raise NotAllowed("No round is open.")
        played, save, (table, card) = self.round, self.save, self._table(self.round.rules.name)
        played.finish()
        unpaid = Receipt(tuple(played.lines()), self.purse_cents, played.code)
        receipt = dataclasses.replace(unpaid, after_cents=self.purse_cents + unpaid.paid_at_finish_cents)
        history: dict[str, Any]
        if card:
            history = {"form": card.form_after(played.state), "full_cards_run": save.full_cards_run + 1}
        else:
            recent = (*save.recent_codes.get(played.rules.name, ()), receipt.code)[-RECENT_ROUNDS:]
            history = {"recent_codes": save.recent_codes | {played.rules.name: recent}}
        self.round, self._field = None, ()
        tally, rounds = save.tally.after(receipt), save.rounds_played + 1
        names = save.names if table == HorseRace.name else ()
        past = PastRound(rounds, table, receipt.code, receipt.staked_cents, receipt.returned_cents, names)
        records = save.records.after(past, played, receipt)
        self._move_money(receipt.after_cents, tally, rounds_played=rounds, records=records, **history)
        return receipt

    def rename(self, lane: int, text: str) -> None:
        before, after = self.save.names[: lane - 1], self.save.names[lane:]
        self._write(names=(*before, clean_name(text, before + after), *after))

    def new_purse(self) -> None:
        if not self.is_broke:
            raise NotAllowed("There is still money in this purse.")
        self.arrived_with_cents = NEW_PURSE
        self._move_money(NEW_PURSE, Tally())

    def close(self) -> None:
        """Note just how far an open round has been shown, and try once more any save that failed."""
        if self.round or self.store.trouble:
            self._write(is_closing=True)

    def _table(self, game: str) -> tuple[str, Card | None]:
        card = self.card if game == HorseRace.name else None
        return FULL_CARD if card else game, card

    def _full_card_race(self) -> AnyRound:
        if not (self.round and self.save.open_field):
            raise NotAllowed("Only a Full card race takes bets in running.")
        return self.round

    def _move_money(self, purse_cents: int, tally: Tally | None = None, **changes: Any) -> None:
        self.clear_slips()
        self._write(purse_cents=purse_cents, tally=(tally or self.save.tally).holding(purse_cents), **changes)

    def _write(self, is_closing: bool = False, **changes: Any) -> None:
        """After a crash a Full card resumes with betting closed, or one could bet on turns already seen."""
        open_round = None
        if self.round:
            may_be_seen = self._field and not is_closing
            open_round = self.round.saved_past_betting() if may_be_seen else self.round.saved()
        self.save = replace(self.save, open_round=open_round, open_field=self._field, **changes)
        self.store.write(self.save)


def _check_cover(left_cents: int, tickets: Sequence[Ticket]) -> None:
    if left_cents + sum(ticket.pays_cents for ticket in tickets) > HOUSE_LIMIT:
        raise NotAllowed("You have broken the bank: the house could not pay that bet.")
