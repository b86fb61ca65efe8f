"""Free play in the window."""

from collections.abc import Sequence
from functools import partial

from racegame.betting.money import dollars
from racegame.modes.free_play import FreePlay
from racegame.modes.full_card import Running
from racegame.modes.games import FULL_CARD, GAMES, TABLES
from racegame.modes.receipt import Receipt
from racegame.modes.records import PastRound
from racegame.modes.round import AnyRound
from racegame.sim.horse_race import HorseRace
from racegame.storage.shelf import Unsaved
from racegame.ui.departure import Departure
from racegame.ui.directors.base import Choices, Director
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.scene import Env
from racegame.ui.scenes.betting import BettingScene, Door, Ways, hall_art
from racegame.ui.scenes.closing import GameOverScene, GoodbyeScene, Visit
from racegame.ui.scenes.games import SCREENS
from racegame.ui.scenes.menus import Question
from racegame.ui.scenes.panel import Counter
from racegame.ui.scenes.papers import Payout
from racegame.ui.scenes.result import ResultScene
from racegame.ui.scenes.running import RoundScene
from racegame.ui.scenes.show import Programme, Rematch, Seat, Show, Window


class FreePlayDirector(Director):
    """What is not needed for the first frame is imported when it is asked for."""

    def __init__(
        self, env: Env, play: FreePlay, game: str | None, doors: Sequence[Door], departure: Departure
    ) -> None:
        super().__init__(env, play)
        self._departure = departure
        self._play, self._doors = play, doors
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
        return hall_art(self._programme())

    def first_rules(self) -> str:
        game = self.scenes.base.game or self._game
        return TABLES[FULL_CARD if game == HorseRace.name and self._play.card else game]

    def exits(self) -> Choices:
        return (
            {"Leave": self._leave} if self._play.round else {"Records": self._records, "Leave": self._leave}
        )

    def _records(self) -> None:
        from racegame.ui.scenes.records.scene import RecordsScene

        def watch(code: str, past: PastRound | None) -> None:
            from racegame.ui.directors.replay import ReplayDirector

            ReplayDirector(self.env, code, ("Back to records", come_back), past).carry_on()

        def come_back() -> None:
            self.env.director = self
            self.scenes.show(scene)

        if isinstance(self.scenes.base, ResultScene):
            self._play.clear_slips()  # of the bet that was put down for a rematch
        scene = RecordsScene(self.env, self._play.save.records, self._play.purse_cents, watch, self.carry_on)
        come_back()

    def _programme(self) -> Programme:
        save, card = self._play.save, self._play.card
        return Programme(save.rounds_played + 1, card.names if card else save.names, card)

    def _bet(self, game: str) -> None:
        self._game, play = game, self._play
        counter = Counter(
            play.slip(game),
            self._programme,
            play.recent(game),
            play.rename,
            self._choose_full_card,
            self._ask_to_leave,
        )
        ways = Ways(partial(self._start, game), self._bet, self._doors, self.menu())
        self.scenes.show(BettingScene(self.env, game, counter, ways))

    def _choose_full_card(self, wanted: bool) -> None:
        self._play.choose_full_card(wanted)
        self._bet(self._game)

    def _start(self, game: str, is_rematch: bool = False) -> None:
        self._is_rematch = is_rematch
        self._watch(self._play.start(game))

    def _watch(self, round_: AnyRound) -> None:
        play = self._play
        window = Window(Running(round_), play.bet_in_running, play.cash_out) if play.bets_in_running else None
        show = Show(round_, self._programme(), Seat(0, lambda: play.purse_cents), self._settle, window)
        self.scenes.show(SCREENS[round_.rules.name].scene(self.env, show))

    def _settle(self) -> None:
        scene = self.scenes.base
        assert isinstance(scene, RoundScene)
        game, receipt = scene.show.round.rules.name, self._play.settle()
        again = None if scene.show.window else self._rematch(game, receipt)  # a new field must be seen first
        payout = Payout(self.env, scene, receipt, again, self._proceed)
        self.scenes.show(scene.result(payout, self._programme()))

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
            Question(self.env, "Leave the game?", words, {"Stay": self.scenes.pop, "Leave": self._leave})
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
