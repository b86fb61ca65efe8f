"""Free play in the window."""

from collections.abc import Sequence
from functools import partial

from racegame.betting.money import dollars
from racegame.games.registry import FULL_CARD, GAMES
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.records import PastRound
from racegame.rounds.full_card import LivePrices
from racegame.rounds.receipt import Receipt
from racegame.rounds.round import AnyRound
from racegame.sim.horse_race import HorseRace
from racegame.storage.data_folder import Unsaved
from racegame.ui.common.context import LiveBetting, Rematch, RoundContext, RoundPreview, Seat
from racegame.ui.common.departure import Departure
from racegame.ui.common.director import Director
from racegame.ui.common.menus import Question
from racegame.ui.common.panel import BettingContext
from racegame.ui.common.payout import Payout
from racegame.ui.common.result import ResultScene
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Choice
from racegame.ui.games.registry import SCREENS
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.modes.free_play.betting import BettingActions, BettingScene, ModeButton, hall_art
from racegame.ui.modes.free_play.closing import GameOverScene, GoodbyeScene, Visit
from racegame.ui.scene import Env


class FreePlayDirector(Director):
    """What is not needed for the first frame is imported when it is asked for."""

    def __init__(
        self,
        env: Env,
        play: FreePlay,
        game: str | None,
        mode_buttons: Sequence[ModeButton],
        departure: Departure,
    ) -> None:
        super().__init__(env, play)
        self._departure = departure
        self._play, self._mode_buttons = play, mode_buttons
        self._game = game or (play.round.rules.name if play.round else next(iter(GAMES)))
        self._is_rematch = False

    def show_next(self) -> None:
        play = self._play
        if play.round:
            self._watch(play.round)
        elif play.is_broke:
            self.scenes.show(
                GameOverScene(self.env, play.save.tally, play.purse_cents, self._renew, self._leave)
            )
        else:
            self._bet(self._game)

    def standing_art(self) -> list[AnyAsset]:
        return hall_art(self._preview())

    def first_rules(self) -> str:
        game = self.scenes.base.game or self._game
        return FULL_CARD if game == HorseRace.name and self._play.card else game

    def exits(self) -> list[Choice]:
        return (
            [Choice("leave", "Leave", self._leave)]
            if self._play.round
            else [Choice("records", "Records", self._records), Choice("leave", "Leave", self._leave)]
        )

    def _records(self) -> None:
        from racegame.ui.modes.free_play.records.scene import RecordsScene

        def watch(code: str, past: PastRound | None) -> None:
            from racegame.ui.games.replay import ReplayDirector

            ReplayDirector(self.env, code, Choice("back", "Back to records", come_back), past).carry_on()

        def come_back() -> None:
            self.env.director = self
            self.scenes.show(scene)

        if isinstance(self.scenes.base, ResultScene):
            self._play.clear_slips()  # of the bet that was put down for a rematch
        scene = RecordsScene(self.env, self._play.save.records, self._play.purse_cents, watch, self.carry_on)
        come_back()

    def _preview(self) -> RoundPreview:
        save, card = self._play.save, self._play.card
        return RoundPreview(save.rounds_played + 1, card.names if card else save.names, card)

    def _bet(self, game: str) -> None:
        self._game, play = game, self._play
        context = BettingContext(
            game,
            play.slip(game),
            self._preview,
            play.recent(game),
            play.rename,
            self._choose_full_card,
            self._ask_to_leave,
        )
        ways = BettingActions(partial(self._start, game), self._bet, self._mode_buttons, self.menu())
        self.scenes.show(BettingScene(self.env, game, context, ways))

    def _choose_full_card(self, wanted: bool) -> None:
        self._play.choose_full_card(wanted)
        self._bet(self._game)

    def _start(self, game: str, is_rematch: bool = False) -> None:
        self._is_rematch = is_rematch
        self._watch(self._play.start(game))

    def _watch(self, round_: AnyRound) -> None:
        play = self._play
        live_betting = (
            LiveBetting(LivePrices(round_), play.bet_in_running, play.cash_out)
            if play.bets_in_running
            else None
        )
        context = RoundContext(
            round_, self._preview(), Seat(0, lambda: play.purse_cents), self._settle, live_betting
        )
        self.scenes.show(SCREENS[round_.rules.name].scene(self.env, context))

    def _settle(self) -> None:
        scene = self.scenes.base
        assert isinstance(scene, RoundScene)
        game, receipt = scene.context.round.rules.name, self._play.settle()
        again = (
            None if scene.context.live_betting else self._rematch(game, receipt)
        )  # a new field must be seen first
        payout = Payout(self.env, scene, receipt, again, self._proceed)
        self.scenes.show(scene.result(payout, self._preview()))

    def _rematch(self, game: str, receipt: Receipt) -> Rematch:
        slip = self._play.slip(game)
        refusal = slip.why_not_repeat() if receipt.lines else None
        if receipt.lines and not refusal:
            slip.repeat()
        return Rematch(slip, refusal, partial(self._start, game, True), self._ask_to_leave, self._is_rematch)

    def _proceed(self) -> None:
        self._play.clear_slips()
        self.carry_on()

    def _renew(self) -> None:
        self._play.new_purse()
        self.carry_on()

    def _ask_to_leave(self) -> None:
        purse = dollars(self._play.purse_cents)
        words = f"A stake of 0 or less means no more bets. You keep your purse of {purse}."
        self.scenes.push(
            Question(
                self.env,
                "Leave the game?",
                words,
                [Choice("stay", "Stay", self.scenes.pop), Choice("leave", "Leave", self._leave)],
            )
        )

    def _leave(self) -> None:
        if isinstance(self.scenes.base, GoodbyeScene):
            self._departure.quit()
        else:
            self._departure.ask_first(self._say_goodbye)

    def _say_goodbye(self, lost: Unsaved | None) -> None:
        """A player who has agreed to lose something is not asked again."""
        play = self._play
        visit = Visit(
            play.arrived_with_cents, play.purse_cents, play.staked_cents, lost.subject if lost else ""
        )
        close = self.scenes.quit if lost else self._departure.quit
        stay = partial(self.scenes.show, self.scenes.base)
        self.scenes.show(GoodbyeScene(self.env, visit, close, stay))
