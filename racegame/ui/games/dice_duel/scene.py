"""The dice duel: the throw, and the result, from which the player can roll again."""

from collections.abc import Mapping, Sequence

from racegame.artspec.stage import SLIP_WIDTH, STAKE_SPOT, WIDTH
from racegame.artspec.theme import CREAM, GOLD, NIGHT
from racegame.betting.chips import make_change
from racegame.betting.money import dollars
from racegame.sim.dice_duel import Throw
from racegame.ui.audio import MUSIC
from racegame.ui.common.context import Rematch, RoundContext, RoundPreview
from racegame.ui.common.payout import Payout
from racegame.ui.common.result import ResultPanel, ResultScene
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Control, Mood
from racegame.ui.games.dice_duel import table
from racegame.ui.games.dice_duel.throw import BOUNCES, CUPS, VERDICT_SECONDS, Die, timetable
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import ease, lerp, ramp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets import purse
from racegame.ui.widgets.bubbles import caption, tag
from racegame.ui.widgets.chips import draw_lying, draw_pile
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.particles import EFFECTS
from racegame.ui.widgets.rail import KEYPAD, MAIN, Rail

SPOT = Box.around(*STAKE_SPOT, 272, 144)
REASON = Box.around(WIDTH / 2, 56, 660, 76)
SLIDE_SECONDS = 0.7
AT_REST = 10  # seconds, by which every die has landed
AMBIENCE = {MUSIC: 0.55}


def _draw_stake(canvas: Canvas, pile: Sequence[int], words: str) -> None:
    draw_pile(canvas, pile, SPOT.cx, SPOT.cy - 4, 1, 5)
    tag(canvas, words, SPOT.cx, SPOT.cy + 58 * bool(pile), NIGHT, CREAM, size=26)


class DiceScene(RoundScene[Throw | None, Throw]):
    paper_corner = (WIDTH // 2 - SLIP_WIDTH // 2, 268)

    def __init__(self, env: Env, context: RoundContext[Throw | None, Throw]) -> None:
        super().__init__(env, context)
        self.dice: list[Die] = []
        self.time = 0.0

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return (*table.ART, EFFECTS)

    def pace_boxes(self) -> list[Box]:
        """Skip is where Roll again is, so that a player in a hurry need not move the mouse."""
        return [*KEYPAD.right_part(428).inset(0, 32).columns(1, 1, 1, 1, gap=12), MAIN]

    def needs(self) -> Sequence[AnyAsset]:
        return self.art(self.context.preview)

    def ambience(self) -> Mapping[str, float]:
        return AMBIENCE

    def result(self, result_panel: ResultPanel, next_preview: RoundPreview) -> Scene:
        self.env.audio.cut_short("drumroll")
        if isinstance(result_panel, Payout) and result_panel.rematch:
            return DiceResult(self.env, self.context, result_panel, result_panel.rematch)
        return DiceEnding(self.env, self.context, result_panel)

    def hurry(self) -> None:
        self.context.end()

    def play(self, seconds: float) -> None:
        for throw in self.pacer.run(seconds):
            self.dice = timetable(throw)
            self.env.audio.play("cup_shake", x=CUPS["player"][0])
        before, self.time = self.time, self.pacer.progress * self.context.round.rules.tick_seconds
        for die in self.dice:
            self._sound(die, before)
        if self.time >= self.dice[-1].lands + VERDICT_SECONDS:
            self.context.end()

    def draw(self, canvas: Canvas) -> None:
        table.draw_table(canvas, self.pacer.after, self.dice, self.time, self.env.is_lively)
        table.draw_scores(canvas, self.pacer.after, self.dice, self.time)
        table.draw_title(canvas)
        if self.context.seat:
            purse.draw_purse(canvas, self.context.seat.purse())
        else:
            canvas.text(self.context.heading, 60, MAIN.cy, Style("number", 44, CREAM), room=860)
        for ticket in self.context.tickets.values():
            _draw_stake(canvas, make_change(ticket.stake_cents), dollars(ticket.stake_cents))
            price = self.context.wording(self.env.settings).price(ticket.offer)
            words = f"{dollars(ticket.stake_cents)} at {price} pays {dollars(ticket.pays_cents)}"
            canvas.text(words, 60, MAIN.cy, Style("number", 44, CREAM), room=860)
        if any(die.balanced <= self.time < die.lands for die in self.dice if die.hold):
            caption(canvas, "It all hangs on the last die…", WIDTH / 2, 540)
        self.draw_hold(canvas)

    def _sound(self, die: Die, before: float) -> None:
        audio, x = self.env.audio, die.position(self.time)[0]
        for number, strike in enumerate(BOUNCES):
            if die.rolled(before) < strike <= die.rolled(self.time):
                audio.play("die_settle" if strike == BOUNCES[-1] else "die_bounce", 1 - 0.2 * number, x)
        if die.hold and before < die.balanced <= self.time:
            audio.play("drumroll")
        first = next(other for other in self.dice if other.side == die.side)
        if die is not first and die.face == first.face and before < die.lands <= self.time:
            audio.play("pair", x=x)


class DiceEnding(ResultScene[Throw | None, Throw]):
    def __init__(
        self, env: Env, context: RoundContext[Throw | None, Throw], result_panel: ResultPanel
    ) -> None:
        super().__init__(env, context, result_panel)
        self._throw = context.round.turns[0]
        self._dice = timetable(self._throw)

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), *DiceScene.art(self.context.preview))

    def ambience(self) -> Mapping[str, float]:
        return AMBIENCE

    def draw_ending(self, canvas: Canvas) -> None:
        table.draw_table(canvas, self._throw, self._dice, AT_REST, self.env.is_lively)

    def draw_verdict(self, canvas: Canvas) -> None:
        table.draw_scores(canvas, self._throw, self._dice, AT_REST)
        canvas.panel("panel", REASON)
        canvas.text(self._throw.reason, *REASON.centre, Style("number", 56, GOLD), CENTRE)


class DiceResult(DiceEnding):
    """With the chips to hand, so that the player can roll again without leaving the table."""

    def __init__(
        self, env: Env, context: RoundContext[Throw | None, Throw], payout: Payout, rematch: Rematch
    ) -> None:
        super().__init__(env, context, payout)
        if rematch.is_habit:
            self.focus = "roll-again"
        self._payout, self._again = payout, rematch.start
        self._rail = Rail(env, rematch.slip, rematch.ask_to_leave, "Roll again")
        self._slid = 0.0 if env.is_lively else 1.0
        env.audio.play("chips_slide")

    def controls(self) -> list[Control]:
        slip, (proceed, again) = self._rail.slip, MAIN.columns(1, 1.35, gap=14)
        note = f"for {dollars(slip.total_cents)}" if slip.tickets else None
        return [
            self._rail.spot("your-dice", slip.board.offers, SPOT, SPOT.centre, self._paint_spot, 1),
            *self._rail.controls(),
            Button(
                "continue", proceed, self._payout.proceed, label="Continue", primary=True, note="to the hall"
            ),
            Button(
                "roll-again",
                again,
                self._again,
                label="Roll again",
                primary=True,
                refusal=slip.why_not_start(),
                note=note,
            ),
            self.code.control(),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._rail.update(seconds)
        self._slid = 1 if self._rail.is_moving else min(1, self._slid + seconds / SLIDE_SECONDS)

    def hurry(self) -> None:
        super().hurry()
        self._slid = 1

    def draw_verdict(self, canvas: Canvas) -> None:
        super().draw_verdict(canvas)
        self._rail.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self._rail.draw_flights(canvas)
        if self._slid < 1:
            self._draw_payout(canvas)

    def _draw_payout(self, canvas: Canvas) -> None:
        """The chips go to the purse, or across to the house."""
        receipt = self._payout.receipt
        end = (
            purse.BOX.left_part(92).centre
            if receipt.returned_cents
            else (CUPS["house"][0], CUPS["house"][1] - 130)
        )
        piles = [make_change(receipt.staked_cents), make_change(max(0, receipt.net_cents))]
        for number, pile in enumerate(piles):
            for height, cents in enumerate(pile[-5:]):
                t = ease(ramp(self._slid, 0.15 + 0.05 * (4 - height), 0.8 + 0.05 * (4 - height)))
                x, y = SPOT.cx + 96 * number, SPOT.cy - 4 - 10 * height
                if t < 1:
                    draw_lying(canvas, cents, lerp(x, end[0], t), lerp(y, end[1], t * t), 1, height)

    def _paint_spot(self, canvas: Canvas, mood: Mood) -> None:
        slip = self._rail.slip
        if mood.hovered:
            canvas.fill(SPOT.inset(6 + 2 * mood.pressed), "#0c181e50", SPOT.h / 2)
        if self._slid >= 1:
            words = dollars(slip.total_cents) if slip.tickets else "BET HERE"
            _draw_stake(canvas, self._rail.landed(slip.board.offers[0]), words)
