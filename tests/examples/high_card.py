"""A whole game in one file, to prove that a new one needs nothing but itself and two registrations.

One card is cut from five, and the player backs low (1 or 2), middle (3) or high (4 or 5).
"""

from typing import ClassVar

from msgspec import Struct

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.artspec.theme import CREAM
from racegame.betting.prices import price_for
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer
from racegame.errors import BadInput
from racegame.games.game import Game
from racegame.games.rulebook import Page
from racegame.sim.draws import draw
from racegame.ui.common.game_screens import GameScreens
from racegame.ui.common.panel import BOARD, BettingPanel
from racegame.ui.common.result import ResultScene
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.gfx.canvas import CENTRE
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text.lettering import Style

RESULTS = {1: "low", 2: "low", 3: "middle", 4: "high", 5: "high"}
CHANCES = {"low": 0.4, "middle": 0.2, "high": 0.4}
LARGE = Style("number", 120, CREAM)


class HighCard(Struct, frozen=True, tag="high-card"):
    name: ClassVar = "high-card"
    tick_seconds: ClassVar = 1.0
    picks: ClassVar = tuple(CHANCES)
    bets: ClassVar = ("win",)

    def start(self):
        return None

    def roll(self, seed, tick):
        return 1 + draw(seed, "card", tick, len(RESULTS))

    def given(self, rolls, seed, tick):
        if rolls not in RESULTS:
            raise BadInput(f"a card is from 1 to 5, not {rolls!r}")
        return rolls

    def step(self, state, rolls):
        return rolls, rolls

    def outcome(self, state):
        return (RESULTS[state],) if state else None

    def takes_bets(self, state):
        return state is None

    def report(self, state, turns):
        return {"card": state, "result": RESULTS.get(state)}


GAME = Game(
    rules=HighCard(),
    title="High Card",
    code_number=15,
    board=lambda: Board(tuple(Offer("win", (pick,), price_for(chance)) for pick, chance in CHANCES.items())),
    chances=lambda rules, state: CHANCES,
    rules_page=lambda: Page({"The cut": "One card is cut from five."}, []),
    transcript=lambda history: [f"The card is {history.turns[0]}."],
)


class HighCardPanel(BettingPanel):
    icon = "flag"
    start_label = "Cut the cards"

    @staticmethod
    def art(preview):
        return ()

    def controls(self):
        offers = self.rail.slip.board.offers
        return list(map(self._spot, offers, BOARD.columns(1, 1, 1, gap=20)))

    def draw(self, canvas):
        pass

    def _spot(self, offer, box):
        def paint(canvas, mood):
            self.rail.draw_cell(canvas, offer, box, mood)

        return self.rail.spot(
            offer.selection[0], [offer], box, pile_at=self.rail.pile_point(box), paint=paint
        )


class HighCardScene(RoundScene):
    @staticmethod
    def art(preview):
        return (ROOM,)

    def needs(self):
        return (ROOM,)

    def play(self, seconds):
        self.pacer.run(seconds)
        if self.pacer.is_done:
            self.context.end()

    def draw(self, canvas):
        canvas.backdrop(ROOM)
        self.draw_tickets(canvas)
        self.draw_hold(canvas)

    def result(self, result_panel, next_preview):
        return HighCardResult(self.env, self.context, result_panel)


class HighCardResult(ResultScene):
    def needs(self):
        return (*super().needs(), ROOM)

    def draw_ending(self, canvas):
        canvas.backdrop(ROOM)

    def draw_verdict(self, canvas):
        canvas.text(f"The card is {self.context.round.state}", WIDTH / 3, HEIGHT / 2, LARGE, CENTRE)


SCREENS = GameScreens(HighCardPanel, HighCardScene)
