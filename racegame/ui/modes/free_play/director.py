"""Free play in the window."""

from collections.abc import Sequence
from functools import partial

from racegame.betting.money import dollars
from racegame.games.registry import FULL_CARD, GAMES
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.records import PastRound
from racegame.rounds.full_card import LivePrices, prepare_card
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
from racegame.ui.games.registry import SCREENS, check_every_game_has_screens
from racegame.ui.gfx.assets import AnyAsset, Chore
from racegame.ui.modes.free_play.betting import BettingActions, BettingScene, ModeButton, hall_art
from racegame.ui.modes.free_play.closing import GameOverScene, GoodbyeScene, Visit
from racegame.ui.modes.free_play.invitation import Invitation
from racegame.ui.scene import Env


class FreePlayDirector(Director):
    """Leads a lone player from the betting table through a round to its result, and back again.

    The Records screen and replays are imported when they are asked for, so that the first frame is quick.
    """

    def __init__(
        self,
        env: Env,
        play: FreePlay,
        game: str | None,
        *,
        mode_buttons: Sequence[ModeButton],
        invitation: Invitation,
        departure: Departure,
    ) -> None:
        super().__init__(env, play)
        check_every_game_has_screens()
        self._departure = departure
        self._play = play
        self._mode_buttons = mode_buttons
        self._invitation = invitation
        self._game = game if game else _first_game(play)
        self._is_rematch = False  # whether the latest round was started straight from a result

    def show_next(self) -> None:
        play = self._play
        if play.round:
            self._show_round(play.round)
        elif play.is_broke:
            self.scenes.show(
                GameOverScene(self.env, play.save.tally, play.purse_cents, self._renew_purse, self._leave)
            )
        else:
            self._show_betting(self._game)

    def leave(self) -> None:
        self._invitation.close()
        super().leave()

    def standing_art(self) -> list[AnyAsset]:
        return hall_art(self._preview())

    def later_art(self) -> list[AnyAsset]:
        next_card = Chore(prepare_card, (self._play.save.full_cards_run,))
        if isinstance(self.scenes.base, BettingScene):
            return [next_card, *(art for button in self._mode_buttons for art in button.art)]
        return [next_card]

    def first_rules(self) -> str:
        game = self.scenes.base.game if self.scenes.base.game else self._game
        return FULL_CARD if game == HorseRace.name and self._play.card else game

    def exits(self) -> list[Choice]:
        leave = Choice("leave", "Leave", self._leave)
        if self._play.round:
            return [leave]
        return [Choice("records", "Records", self._show_records), leave]

    def _show_records(self) -> None:
        from racegame.ui.modes.free_play.records.scene import RecordsScene

        def watch(code: str, past: PastRound | None) -> None:
            from racegame.ui.games.replay import ReplayDirector

            ReplayDirector(self.env, code, Choice("back", "Back to records", show_scene), past).carry_on()

        def show_scene() -> None:
            self.env.director = self  # a replay has a director of its own
            self.scenes.show(scene)

        if isinstance(self.scenes.base, ResultScene):
            self._play.clear_slips()  # they hold the bet that was put down for a rematch
        scene = RecordsScene(self.env, self._play.save.records, self._play.purse_cents, watch, self.carry_on)
        show_scene()

    def _preview(self) -> RoundPreview:
        save = self._play.save
        card = self._play.card
        return RoundPreview(
            number=save.rounds_played + 1, names=card.names if card else save.names, card=card
        )

    def _show_betting(self, game: str) -> None:
        self._game = game
        context = BettingContext(
            game,
            slip=self._play.slip(game),
            preview=self._preview,
            recent=self._play.recent(game),
            rename=self._play.rename,
            choose_full_card=self._choose_full_card,
            ask_to_leave=self._ask_to_leave,
        )
        actions = BettingActions(
            start=partial(self._start, game),
            choose_game=self._show_betting,
            modes=self._mode_buttons,
            menu=self.menu(),
            invitation=self._invitation,
        )
        self.scenes.show(BettingScene(self.env, game, context, actions))

    def _choose_full_card(self, wanted: bool) -> None:
        self._play.choose_full_card(wanted)
        self._show_betting(self._game)

    def _start(self, game: str, is_rematch: bool = False) -> None:
        self._is_rematch = is_rematch
        self._invitation.close()
        self._show_round(self._play.start(game))

    def _show_round(self, round_: AnyRound) -> None:
        play = self._play
        live_betting = None
        if play.bets_in_running:
            live_betting = LiveBetting(LivePrices(round_), bet=play.bet_in_running, cash_out=play.cash_out)
        context = RoundContext(
            round_,
            self._preview(),
            seat=Seat(number=0, purse=lambda: play.purse_cents),
            end=self._settle,
            live_betting=live_betting,
        )
        self.scenes.show(SCREENS[round_.rules.name].scene(self.env, context))

    def _settle(self) -> None:
        """Pay the round that is showing, and go on to its result."""
        scene = self.scenes.base
        assert isinstance(scene, RoundScene)
        receipt = self._play.settle()
        has_new_field = scene.context.live_betting is not None  # which must be seen before it is bet on
        rematch = None if has_new_field else self._prepare_rematch(scene.context.round.rules.name, receipt)
        payout = Payout(self.env, scene, receipt, rematch, self._return_to_hall)
        self.scenes.show(scene.result(payout, self._preview()))

    def _prepare_rematch(self, game: str, receipt: Receipt) -> Rematch:
        """Put the bet that was just settled back on the slip, if there was one and it can be repeated."""
        slip = self._play.slip(game)
        refusal = slip.why_not_repeat() if receipt.lines else None
        if receipt.lines and not refusal:
            slip.repeat()
        return Rematch(
            slip,
            refusal,
            start=partial(self._start, game, is_rematch=True),
            ask_to_leave=self._ask_to_leave,
            is_habit=self._is_rematch,
        )

    def _return_to_hall(self) -> None:
        self._play.clear_slips()
        if not self._play.is_broke:
            self._invitation.open_if_due(self._play.save.rounds_played)
        self.carry_on()

    def _renew_purse(self) -> None:
        self._play.new_purse()
        self.carry_on()

    def _ask_to_leave(self) -> None:
        purse = dollars(self._play.purse_cents)
        words = f"A stake of 0 or less means no more bets. You keep your purse of {purse}."
        choices = [Choice("stay", "Stay", self.scenes.pop), Choice("leave", "Leave", self._leave)]
        self.scenes.push(Question(self.env, "Leave the game?", words, choices))

    def _leave(self) -> None:
        if isinstance(self.scenes.base, GoodbyeScene):
            self._departure.quit()
        else:
            self._departure.ask_first(self._say_goodbye)

    def _say_goodbye(self, lost: Unsaved | None) -> None:
        """Show the last scene. `lost` is what the player has agreed to leave unsaved, if anything."""
        visit = Visit(
            arrived_with_cents=self._play.arrived_with_cents,
            purse_cents=self._play.purse_cents,
            riding_cents=self._play.staked_cents,
            unsaved=lost.subject if lost else "",
        )
        close = self.scenes.quit if lost else self._departure.quit  # so that nobody is asked twice
        stay = partial(self.scenes.show, self.scenes.base)
        self.scenes.show(GoodbyeScene(self.env, visit, close, stay))


def _first_game(play: FreePlay) -> str:
    """Return the game to open at: that of an unfinished round, or else the first in the registry."""
    return play.round.rules.name if play.round else next(iter(GAMES))
