"""What the three games' scenes have in common while a round is running."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Generic

import pygame

from racegame.artspec.stage import TICKET_SIZE, WIDTH
from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.betting.money import dollars
from racegame.rounds.pacer import Pacer
from racegame.sim.rules import Events, State
from racegame.structs import replace
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.result import ResultPanel
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.easing import clamp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.settings import SPEEDS, Speed
from racegame.ui.widgets import pager
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import draw_ticket

TICKET_STEP, TICKETS_SHOWN = TICKET_SIZE[1] + 6, 3
HOLD = Box.around(WIDTH / 2, 300, 600, 96)


class RoundScene(Scene, ABC, Generic[State, Events]):
    """Pause holds the picture and leaves the controls alive, so that a player can stop to think."""

    focus = "pause"
    hold_note = ""  # why it is held, if the player did not ask
    has_speeds = True
    no_bet = "None: you are just watching."
    paper_corner = (1420, 112)  # where its result has room for a result panel

    def __init__(self, env: Env, context: RoundContext[State, Events]) -> None:
        super().__init__(env)
        self.context = context
        self.game = context.round.rules.name
        self.pacer = Pacer(context.round)
        self._focus_before_hold = self.focus
        self.pager = pager.Pager(TICKETS_SHOWN)
        self.hold_if_resumed("It will end just as it would have.")

    @staticmethod
    @abstractmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        """What to load while the player bets."""

    @abstractmethod
    def play(self, seconds: float) -> None:
        """Let time pass, at the chosen speed."""

    @abstractmethod
    def result(self, result_panel: ResultPanel, next_preview: RoundPreview) -> Scene:
        """The scene that follows, once the round has been played out and paid."""

    def update(self, seconds: float) -> None:
        if not self.is_held:
            self.play(seconds * (self.env.settings.speed if self.has_speeds else 1))

    def is_moving(self) -> bool:
        return not self.is_held

    @property
    def top(self) -> float:
        return self.env.view.bounds.y + 24

    @property
    def corner(self) -> Box:
        """The pace buttons, over the tickets. It grows downward, so that nothing in it ever moves."""
        if not self.context.seat:
            return Box(1484, self.top, TICKET_SIZE[0] + 32, 112)
        count = len(self.context.tickets)
        foot = pager.HEIGHT + 4 if count > TICKETS_SHOWN else 0
        return Box(
            1484, self.top, TICKET_SIZE[0] + 32, 118 + TICKET_STEP * clamp(count, 1, TICKETS_SHOWN) + foot
        )

    def pace_boxes(self) -> list[Box]:
        """For Pause, each speed, and Skip."""
        return (
            self.corner.inset(16, 14).top_part(54).columns(1, *[1] * len(SPEEDS) * self.has_speeds, 2, gap=9)
        )

    def ticket_boxes(self) -> dict[int, Box]:
        """Of those on the open page, by their index in the round."""
        indexes, first = list(self.context.tickets), Box(self.corner.x + 16, self.top + 108, *TICKET_SIZE)
        return {
            indexes[n]: first.moved(0, row * TICKET_STEP)
            for row, n in enumerate(self.pager.visible(len(indexes)))
        }

    def controls(self) -> list[Control]:
        pause, *speeds, skip = self.pace_boxes()
        _, resume, menu = HOLD.inset(16).columns(1.1, 1, 1, gap=12)
        held = [
            Button("resume", resume, self.release, label="Resume", primary=True),
            Button("menu", menu, self.env.director.open_menu, label="Menu"),
        ]
        return [
            Button(
                "pause",
                pause,
                self.release if self.is_held else self.hold,
                icon="play" if self.is_held else "pause",
                label="",
            ),
            *(speed_buttons(self.env, speeds) if speeds else ()),
            Button(
                "skip",
                skip,
                self.context.end,
                label="Skip",
                icon="skip",
                keys=(pygame.K_SPACE,),
                hint="Skip to the result (Space)",
            ),
            *self.pager.controls(self._pager_box, len(self.context.tickets)),
            *(held if self.is_held else ()),
        ]

    def hold(self, note: str = "") -> None:
        """Pause the picture, with Enter ready to resume it. `note` says why, if the player did not ask."""
        if not self.is_held:
            self._focus_before_hold = self.focus
        self.is_held = True
        self.hold_note = note
        self.focus = "resume"

    def release(self) -> None:
        self.is_held = False
        self.hold_note = ""
        if self.focus in ("resume", "menu"):
            self.focus = self._focus_before_hold

    def hold_if_resumed(self, note: str) -> None:
        if self.context.round.tick:
            self.hold(f"This race was interrupted. {note}")

    @property
    def is_betting_open(self) -> bool:
        """Whether a player who is not watching could miss a bet or a cash-out."""
        return False

    def look_away(self) -> None:
        if self.is_betting_open and not self.is_held:
            self.hold("The race waited while you were in another window.")

    def draw_hold(self, canvas: Canvas) -> None:
        if self.is_held:
            canvas.panel("panel", HOLD)
            canvas.text("Paused", HOLD.x + 32, HOLD.cy, Style("title", 46, CREAM))
            if self.hold_note:
                caption(canvas, self.hold_note, HOLD.cx, HOLD.bottom + 38)

    def draw_tickets(self, canvas: Canvas) -> None:
        race, page = self.context.round, self.pager.visible(len(self.context.tickets))
        looks = (race.rules.takes_bets(race.state), len(race.commands), page, self.env.settings.odds)
        canvas.cached(self.corner, looks, partial(self._draw_tickets, canvas))

    def _draw_tickets(self, canvas: Canvas) -> None:
        box, context, y = self.corner, self.context, self.top + 88
        tickets, cashed, wording = (
            context.tickets,
            context.round.cashed_out,
            context.wording(self.env.settings),
        )
        canvas.panel("panel", box)
        if not context.seat:
            canvas.text(context.heading.upper(), box.cx, y, Style("label", 22, GOLD, 2), CENTRE, box.w - 36)
            return
        used = canvas.text(
            "YOUR BETS" if len(tickets) > 1 else "YOUR BET", box.x + 18, y, Style("label", 20, SAGE, 2)
        )
        purse = f"PURSE {dollars(context.seat.purse())}"
        canvas.text(purse, box.right - 18, y, Style("label", 22, GOLD, 1), RIGHT, box.w - used - 52)
        is_open = context.live_betting and context.live_betting.prices.is_open
        for index, place in self.ticket_boxes().items():
            pays = None if is_open else ("PAYS", tickets[index].pays_cents)
            draw_ticket(
                canvas,
                tickets[index],
                place,
                wording,
                ("CASHED OUT", cashed[index]) if index in cashed else pays,
            )
        self.pager.draw(canvas, self._pager_box, len(tickets), SAGE)
        if not tickets:
            words = "None yet: click a price below." if is_open else self.no_bet
            canvas.text(words, box.cx, y + 46, Style("body", 23, CREAM), CENTRE)

    @property
    def _pager_box(self) -> Box:
        return self.corner.inset(16, 10).bottom_part(pager.HEIGHT)


def _choose_speed(env: Env, speed: Speed) -> None:
    env.preferences.change(replace(env.settings, speed=speed))


def speed_buttons(env: Env, boxes: Sequence[Box]) -> list[Control]:
    """Return a button for each speed. S presses the one after the present speed."""
    following = SPEEDS[(SPEEDS.index(env.settings.speed) + 1) % len(SPEEDS)]
    return [
        Button(
            f"{speed}x",
            box,
            partial(_choose_speed, env, speed),
            selected=env.settings.speed == speed,
            label=f"{speed}×",
            hint="S goes to the next speed",
            keys=(pygame.K_s,) if speed == following else (),
        )
        for speed, box in zip(SPEEDS, boxes, strict=True)
    ]
