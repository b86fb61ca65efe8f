"""Free play in the window: which scene follows which, and what each may ask of the purse."""

from collections.abc import Callable
from functools import partial

from racegame.betting.money import dollars
from racegame.modes.free_play import FreePlay
from racegame.modes.full_card import Running
from racegame.modes.games import GAMES
from racegame.modes.receipt import Receipt
from racegame.modes.round import AnyRound
from racegame.sim.horse_race import HorseRace
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.scene import Env
from racegame.ui.scenes.betting import BettingScene, hall_art
from racegame.ui.scenes.closing import GameOverScene, GoodbyeScene, Visit
from racegame.ui.scenes.games import SCREENS
from racegame.ui.scenes.menus import Menu, Question, SettingsMenu
from racegame.ui.scenes.panel import Counter
from racegame.ui.scenes.rules import RulesScene
from racegame.ui.scenes.running import RoundScene
from racegame.ui.scenes.show import Aftermath, Programme, Rematch, Seat, Show, Window


class Director:
    def __init__(self, env: Env, play: FreePlay, game: str | None) -> None:
        self._env, self._play, self._scenes = env, play, env.scenes
        self._game = game or (play.round.rules.name if play.round else next(iter(GAMES)))
        self._is_rematch = False
        env.open_menu = self.open_menu
        self.carry_on()
        for notice in filter(None, (play.store.notice, env.preferences.store.notice)):
            self._scenes.push(Question(env, "A file was damaged", notice, {"Carry on": self._scenes.pop}))

    def carry_on(self) -> None:
        """Go to wherever the player belongs: the open round, the game's end, or the betting."""
        play = self._play
        if play.round:
            self._watch(play.round)
        elif play.is_broke:
            self._scenes.show(
                GameOverScene(self._env, play.save.tally, play.purse_cents, self._renew, self._leave)
            )
        else:
            self._bet(self._game)

    def standing_art(self) -> list[AnyAsset]:
        return hall_art(self._programme())

    def open_menu(self) -> None:
        self._scenes.push(Menu(self._env, "Paused", {"Resume": self._resume, **self._menu()}))

    def open_rules(self) -> None:
        if not isinstance(self._scenes.top, RulesScene):
            game = self._scenes.base.game or self._game
            self._scenes.push(
                RulesScene(self._env, game, game == HorseRace.name and self._play.card is not None)
            )

    def _menu(self) -> dict[str, Callable[[], None]]:
        return {"Rules": self.open_rules, "Settings": self._open_settings, "Leave": self._leave}

    def _resume(self) -> None:
        self._scenes.pop()
        self._scenes.top.is_held = False

    def _open_settings(self) -> None:
        self._scenes.push(SettingsMenu(self._env))

    def _programme(self) -> Programme:
        save, card = self._play.save, self._play.card
        return Programme(save.rounds_played + 1, card.names if card else save.names, card)

    def _bet(self, game: str) -> None:
        self._game, play = game, self._play
        start = partial(self._start, game)
        counter = Counter(
            play.slip(game),
            self._programme,
            play.recent(game),
            play.rename,
            start,
            self._bet,
            self._choose_full_card,
            self._ask_to_leave,
            self._menu(),
        )
        self._scenes.show(BettingScene(self._env, game, counter))

    def _choose_full_card(self, wanted: bool) -> None:
        self._play.choose_full_card(wanted)
        self._bet(self._game)

    def _start(self, game: str, is_rematch: bool = False) -> None:
        self._is_rematch = is_rematch
        self._watch(self._play.start(game))

    def _watch(self, round_: AnyRound) -> None:
        play = self._play
        window = Window(Running(round_), play.bet_in_running, play.cash_out) if play.save.open_field else None
        show = Show(round_, self._programme(), Seat(0, lambda: play.purse_cents), self._settle, window)
        self._scenes.show(SCREENS[round_.rules.name].scene(self._env, show))
        if round_.is_over:
            self._settle()

    def _settle(self) -> None:
        scene = self._scenes.base
        assert isinstance(scene, RoundScene)
        game, receipt = scene.show.round.rules.name, self._play.settle()
        again = None if scene.show.window else self._rematch(game, receipt)  # a new field must be seen first
        self._scenes.show(scene.result(Aftermath(receipt, self._programme(), again, self._proceed)))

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
        self._scenes.push(
            Question(self._env, "Leave the game?", words, {"Stay": self._scenes.pop, "Leave": self._leave})
        )

    def _leave(self) -> None:
        play, left = self._play, self._scenes.base
        if isinstance(left, GoodbyeScene):
            self._scenes.quit()
            return
        visit = Visit(play.arrived_with_cents, play.purse_cents, play.staked_cents, not play.store.trouble)
        self._scenes.show(GoodbyeScene(self._env, visit, partial(self._scenes.show, left)))
