"""Free play: one purse, shared by all the games."""

import dataclasses
from collections.abc import Sequence

from racegame.betting.money import MIN_STAKE, NEW_PURSE, check_stake
from racegame.betting.slip import Slip
from racegame.betting.tickets import Ticket
from racegame.errors import NotAllowed, refuse
from racegame.games.registry import FULL_CARD, GAMES, tables
from racegame.modes.base import Mode
from racegame.modes.free_play.records import PastRound
from racegame.modes.free_play.save import HOUSE_LIMIT, Save
from racegame.modes.free_play.tally import Tally
from racegame.names import clean_name
from racegame.rounds import codes
from racegame.rounds.full_card import FullCardField, LivePrices, draw_field
from racegame.rounds.receipt import Receipt
from racegame.rounds.round import AnyRound, Round, SavedRound
from racegame.sim.draws import round_seeds
from racegame.sim.horse_race import HorseRace
from racegame.storage.store import Keeper
from racegame.structs import replace

RECENT_ROUNDS = 8  # kept for each game


class FreePlay(Mode[Save]):
    """The moves of free play: betting on any of the games, from one purse."""

    def __init__(self, store: Keeper[Save], seed: int | None = None) -> None:
        super().__init__(store)
        self.arrived_with_cents = self.purse_cents + self.staked_cents
        self._seeds = {table: round_seeds(table, seed) for table in tables()}
        self._slips: dict[str, Slip] = {}

    @property
    def progress(self) -> str | None:
        return "with the open round" if self.save.open_round else None

    @property
    def bets_in_running(self) -> bool:
        return bool(self.save.open_field)

    def saved_round(self) -> SavedRound | None:
        return self.save.open_round

    def resuming_at(self, tick: int) -> Save:
        assert self.save.open_round
        return replace(self.save, open_round=self.save.open_round.at(tick))

    @property
    def purse_cents(self) -> int:
        return self.save.purse_cents

    @property
    def staked_cents(self) -> int:
        """The stakes of the tickets that are still riding on the open round."""
        return sum(ticket.stake_cents for ticket in self.round.riding) if self.round else 0

    @property
    def is_broke(self) -> bool:
        return self.purse_cents < MIN_STAKE and self.round is None

    @property
    def card(self) -> FullCardField | None:
        """The Full card that is being run, or is next. None if the horse race is Classic."""
        save = self.save
        if self.round and self.round.rules.name == HorseRace.name:
            return FullCardField(save.open_field, save.form) if save.open_field else None
        return FullCardField(draw_field(save.full_cards_run), save.form) if save.full_card else None

    def choose_full_card(self, wanted: bool) -> None:
        if wanted != self.save.full_card:
            self.commit(replace(self.save, full_card=wanted))

    def slip(self, game: str) -> Slip:
        """Return a game's slip. Each table has its own until a round starts, which clears them all."""
        table, card = self._table(game)
        if table not in self._slips:
            board = card.board() if card else GAMES[game].board()
            self._slips[table] = Slip(board, self.purse_cents, self.save.last_bets.get(table, ()))
        return self._slips[table]

    def clear_slips(self) -> None:
        self._slips.clear()

    def recent(self, game: str) -> list[AnyRound]:
        """Return the last few rounds of a game, oldest first, played again from their codes."""
        rounds: list[AnyRound] = [Round(*codes.decode(code)) for code in self.save.recent_codes.get(game, ())]
        for past in rounds:
            past.finish()
        return rounds

    def start(self, game: str) -> AnyRound:
        """Take the slip's stakes from the purse and open a round."""
        if self.round:
            raise NotAllowed("A round is open already.")
        slip = self.slip(game)
        refuse(slip.why_not_start())
        _check_cover(slip.spare_cents, slip.tickets)
        table, card = self._table(game)
        rules = card.rules if card else GAMES[game].rules
        started = Round(rules, next(self._seeds[table]), slip.tickets)
        last_bets = dict(self.save.last_bets)
        if slip.tickets:
            last_bets[table] = slip.tickets
        record = replace(
            self.save,
            purse_cents=self.purse_cents - slip.total_cents,
            open_round=started.saved_past_betting() if card else started.saved(),
            open_field=card.names if card else (),
            last_bets=last_bets,
        )
        self._move_money(record, starting=started)
        return started

    def bet_in_running(self, seen_tick: int, kind: str, lane: int, stake_cents: int) -> Ticket:
        """Buy and return a ticket at the present price, unless it was better after `seen_tick` turns."""
        race = self._full_card_race()
        check_stake(stake_cents, self.purse_cents)
        bet = LivePrices(race).bet(seen_tick, kind, lane, stake_cents)
        purse_cents = self.purse_cents - stake_cents
        _check_cover(purse_cents, [*race.riding, bet.ticket])
        open_round = race.saved_past_betting([bet])
        self._move_money(replace(self.save, purse_cents=purse_cents, open_round=open_round))
        return bet.ticket

    def cash_out(self, seen_tick: int | None, indexes: Sequence[int]) -> int:
        """Sell back the tickets with those indexes at their present value, and return it in cents.

        With a `seen_tick`, it is refused if they were worth more after that many turns.
        """
        race = self._full_card_race()
        commands = LivePrices(race).cash_out(seen_tick, indexes)
        cents = sum(command.cents for command in commands)
        open_round = race.saved_past_betting(commands)
        self._move_money(replace(self.save, purse_cents=self.purse_cents + cents, open_round=open_round))
        return cents

    def settle(self) -> Receipt:
        """Play the open round to its end, and pay it."""
        played = self.open_round()
        played.finish()
        unpaid = Receipt(tuple(played.lines()), self.purse_cents, played.code)
        receipt = dataclasses.replace(unpaid, after_cents=self.purse_cents + unpaid.paid_at_finish_cents)
        record = self._with_history_of(played, receipt)
        self._move_money(replace(record, purse_cents=receipt.after_cents, open_round=None, open_field=()))
        return receipt

    def rename(self, lane: int, text: str) -> None:
        """Give a Classic horse the name that was typed. Raises BadInput if it will not do."""
        before = self.save.names[: lane - 1]
        after = self.save.names[lane:]
        self.commit(replace(self.save, names=(*before, clean_name(text, before + after), *after)))

    def new_purse(self) -> None:
        """Give a player who is broke a new purse. The records are kept."""
        if not self.is_broke:
            raise NotAllowed("There is still money in this purse.")
        self._move_money(replace(self.save, purse_cents=NEW_PURSE, tally=Tally()))
        self.arrived_with_cents = NEW_PURSE

    def _table(self, game: str) -> tuple[str, FullCardField | None]:
        """Return the table that a game is played at just now, with its field if that is the Full card."""
        card = self.card if game == HorseRace.name else None
        if card is None:
            return game, None
        return FULL_CARD, card

    def _full_card_race(self) -> AnyRound:
        if not self.bets_in_running:
            raise NotAllowed("Only a Full card race takes bets in running.")
        return self.open_round()

    def _with_history_of(self, played: AnyRound, receipt: Receipt) -> Save:
        """Return the record with a finished round in its tally, its records, and its form or recent codes."""
        save = self.save
        game = played.rules.name
        table, card = self._table(game)
        past = PastRound(
            number=save.rounds_played + 1,
            table=table,
            code=receipt.code,
            staked_cents=receipt.staked_cents,
            returned_cents=receipt.returned_cents,
            names=save.names if table == HorseRace.name else (),
        )
        save = replace(
            save,
            rounds_played=past.number,
            tally=save.tally.after(receipt),
            records=save.records.after(past, played, receipt),
        )
        if card:
            return replace(save, form=card.form_after(played.state), full_cards_run=save.full_cards_run + 1)
        recent = (*save.recent_codes.get(game, ()), receipt.code)[-RECENT_ROUNDS:]
        return replace(save, recent_codes=save.recent_codes | {game: recent})

    def _move_money(self, record: Save, starting: AnyRound | None = None) -> None:
        """Commit a record that has a new purse. Slips that were made for the old one are cleared."""
        self.clear_slips()
        self.commit(replace(record, tally=record.tally.holding(record.purse_cents)), starting)


def _check_cover(left_cents: int, tickets: Sequence[Ticket]) -> None:
    """Refuse tickets that could lift the purse over the house's limit."""
    if left_cents + sum(ticket.pays_cents for ticket in tickets) > HOUSE_LIMIT:
        raise NotAllowed("You have broken the bank: the house could not pay that bet.")
