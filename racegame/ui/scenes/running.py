"""What the three games' scenes have in common while a round is running."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

import pygame

from racegame.betting.money import dollars
from racegame.modes.pacer import Pacer
from racegame.sim.rules import Events, State
from racegame.ui.box import Box
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.show import Aftermath, Programme, Show
from racegame.ui.settings import SPEEDS
from racegame.ui.stage import TICKET_SIZE
from racegame.ui.theme import CREAM, GOLD, SAGE
from racegame.ui.widgets.control import Button, Control
from racegame.ui.widgets.paper import draw_ticket

TICKET_STEP = TICKET_SIZE[1] + 6


class RoundScene(Scene, Generic[State, Events]):
    focus = "Skip"

    def __init__(self, env: Env, show: Show[State, Events]) -> None:
        super().__init__(env)
        self.show = show
        self.game = show.round.rules.name
        self.pacer = Pacer(show.round)

    @staticmethod
    def art(programme: Programme) -> Sequence[AnyAsset]:
        """What to load while the player bets."""
        raise NotImplementedError

    def play(self, seconds: float) -> None:
        """Let time pass, at the chosen speed."""
        raise NotImplementedError

    def result(self, aftermath: Aftermath) -> Scene:
        """The scene that follows, once the round has been played out and paid."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        self.play(seconds * self.env.settings.speed)

    def is_moving(self) -> bool:
        return True

    @property
    def top(self) -> float:
        return self.env.view.bounds.y + 24

    @property
    def corner(self) -> Box:
        """The panel of tickets, with the pace buttons at its foot."""
        return Box(1484, self.top, TICKET_SIZE[0] + 32, 120 + TICKET_STEP * max(1, len(self.show.tickets)))

    def pace_boxes(self) -> list[Box]:
        """For Pause, each speed, and Skip."""
        return self.corner.inset(16, 14).bottom_part(54).columns(1, *[1] * len(SPEEDS), 2, gap=9)

    def controls(self) -> list[Control]:
        pause, *speeds, skip = self.pace_boxes()
        return [
            Button("Pause", pause, self.env.open_menu, icon="pause", caption="", hint="Pause (Esc)"),
            *speed_buttons(self.env, speeds),
            Button(
                "Skip",
                skip,
                self.show.end,
                icon="skip",
                keys=(pygame.K_SPACE,),
                hint="Skip to the result (Space)",
            ),
        ]

    def draw_tickets(self, canvas: Canvas) -> None:
        box, tickets = self.corner, self.show.tickets
        canvas.panel("panel", box)
        used = canvas.text("YOUR BET", box.x + 18, box.y + 23, Style("label", 20, SAGE, 2))
        purse = f"PURSE {dollars(self.show.seat.purse_cents)}"
        canvas.text(purse, box.right - 18, box.y + 23, Style("label", 22, GOLD, 1), RIGHT, box.w - used - 52)
        for number, ticket in enumerate(tickets):
            draw_ticket(canvas, ticket, box.x + 16, box.y + 44 + number * TICKET_STEP)
        if not tickets:
            canvas.text("None: you are just watching.", box.cx, box.y + 70, Style("body", 23, CREAM), CENTRE)


def speed_buttons(env: Env, boxes: Sequence[Box]) -> list[Control]:
    return [
        Button(
            f"{speed}x",
            box,
            partial(env.preferences.change, speed=speed),
            selected=env.settings.speed == speed,
            caption=f"{speed}×",
        )
        for speed, box in zip(SPEEDS, boxes, strict=True)
    ]
