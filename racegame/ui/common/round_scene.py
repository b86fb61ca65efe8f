"""The base class of the scenes in which a round is played out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Generic

import pygame

from racegame.artspec.stage import TICKET_SIZE, WIDTH
from racegame.artspec.theme import CREAM, GOLD
from racegame.rounds.pacer import Pacer
from racegame.sim.rules import Events, State
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.result import ResultPanel
from racegame.ui.common.speeds import buttons_for_speeds, save_speed
from racegame.ui.common.ticket_list import CORNER_PADDING, TicketList
from racegame.ui.control import SKIP_KEY, Control, with_id
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.settings import SPEEDS, Speed
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.controls import Button

TOP_MARGIN = 24

# The corner is the panel at the top right. It has the pace buttons, a heading, and the player's tickets.
CORNER_X = 1484
CORNER_WIDTH = TICKET_SIZE[0] + 2 * CORNER_PADDING
SEATLESS_CORNER_HEIGHT = 112
PACE_Y = 14  # this and the next are measured from the top of the corner
HEADING_Y = 88
PACE_HEIGHT = 54
PACE_GAP = 9
HEADING_MARGIN = 18

# The bar that is shown while the round is paused.
HOLD = Box.around(WIDTH / 2, 300, 600, 96)
_, RESUME_BUTTON, MENU_BUTTON = HOLD.inset(16).columns(1.1, 1, 1, gap=12)
PAUSED_AT = (HOLD.x + 32, HOLD.cy)
HOLD_NOTE_AT = (HOLD.cx, HOLD.bottom + 38)
FINISHING_TURN = "The horses finish this move first, and the prices follow them."

PAUSED = Style("title", 46, CREAM)
SEATLESS_HEADING = Style("label", scale.SMALL, GOLD, track=2)


class RoundScene(Scene, ABC, Generic[State, Events]):
    """Shows a round of one game as it is played, with the player's tickets and Pause, the speeds and Skip.

    A director makes one from a `RoundContext` when a round starts or is resumed. The scene plays the turns
    with `pacer`, and calls `context.end` after the last. The director then pays the bets, and asks `result`
    for the scene that follows.

    A subclass must provide `art`, `play` and `result`, as well as `Scene.needs` and `Scene.draw`. Its
    `draw` should end with `draw_tickets` and `draw_hold`. tests/examples/high_card.py has a small one.

    Pause "holds" the scene: time stops but the controls still work, so that a player can stop to think.
    While betting is open the turn that is being shown is finished first, so that the prices are live.
    """

    focus = "pause"
    hold_note = ""  # why it is held, if the player did not ask
    has_speeds = True  # if False, it has no speed buttons and ignores the setting
    no_bet = "None: you are just watching."  # is shown in place of the tickets if there are none
    again_label = "Race again"  # on the receipt's button for the same bet once more
    replay_words = "The same dice, thrown again."  # beside the result of a replay
    paper_corner = (1420, 112)  # the top left of the room that its result leaves for a `ResultPanel`

    def __init__(self, env: Env, context: RoundContext[State, Events]) -> None:
        super().__init__(env)
        self.context = context
        self.game = context.round.rules.name
        self.pacer = Pacer(context.round)
        self.opening_speed: Speed | None = None  # overrules the setting, until the player chooses a speed
        self._focus_before_hold = self.focus
        self._tick_to_stop_at = 0  # how many turns had begun when it was last held
        self.tickets = TicketList(context)
        self.hold_if_resumed("It will end just as it would have.")

    @staticmethod
    @abstractmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        """Return the coming round's art. It is called before the scene is made, while the player bets."""

    @abstractmethod
    def play(self, seconds: float) -> None:
        """Move the round on with `pacer.run`, and call `context.end` once it has all been shown.

        It is called for every frame, unless the scene is held or a dialog is open. `seconds` has already
        been multiplied by the chosen speed.
        """

    @abstractmethod
    def result(self, result_panel: ResultPanel, next_preview: RoundPreview) -> Scene:
        """Return the scene that shows how the round ended, which is usually a `ResultScene`.

        It is called once the round has been played out and paid, even if the player skipped it.
        `next_preview` describes the round after this one, so that its art can be loaded meanwhile.
        """

    def update(self, seconds: float) -> None:
        if self.is_held and not self._is_finishing_turn:
            return
        was_betting_open = self.is_betting_open
        had_shown_result = self.has_shown_result
        self.play(seconds * self.speed)
        if was_betting_open and not self.is_betting_open:
            self.tickets.turn_to_a_riding_ticket()
            self.keep_focus_in_sight()
        if self.has_shown_result and not had_shown_result:
            self.tickets.turn_to_a_winner()

    def is_moving(self) -> bool:
        return not self.is_held or self._is_finishing_turn

    @property
    def speed(self) -> Speed:
        """How many times faster than usual the round is being shown."""
        if not self.has_speeds:
            return 1
        return self.env.settings.speed if self.opening_speed is None else self.opening_speed

    @property
    def shown_tick(self) -> int:
        """How many turns have been shown in full. A scene that takes bets as it runs must override it."""
        return self.context.round.tick

    @property
    def has_shown_result(self) -> bool:
        """Whether the picture has shown how the round ended, so that the tickets may say so too."""
        return False

    @property
    def top(self) -> float:
        """The y of whatever is pinned to the top of the window, which may be taller than the stage."""
        return self.env.view.bounds.y + TOP_MARGIN

    @property
    def corner(self) -> Box:
        """The panel with the pace buttons and the tickets. It grows downward, so nothing in it ever moves."""
        height = self.tickets.corner_height if self.context.seat else SEATLESS_CORNER_HEIGHT
        return Box(CORNER_X, self.top, CORNER_WIDTH, height)

    def pace_boxes(self) -> list[Box]:
        """Return the places of Pause, of each speed if there are speeds, and of Skip, from the left."""
        row = self.corner.inset(CORNER_PADDING, PACE_Y).top_part(PACE_HEIGHT)
        speed_weights = [1] * len(SPEEDS) if self.has_speeds else []
        return row.columns(1, *speed_weights, 2, gap=PACE_GAP)

    def controls(self) -> list[Control]:
        controls = [*self._pace_buttons(), *self.tickets.controls(self.corner)]
        if self.is_held:
            controls.append(Button("resume", RESUME_BUTTON, self.release, label="Resume", primary=True))
            controls.append(Button("menu", MENU_BUTTON, self.env.director.open_menu, label="Menu"))
        return controls

    def hold(self, note: str = "") -> None:
        """Pause the picture, with Enter ready to resume it. `note` says why, if the player did not ask."""
        if not self.is_held:
            self._focus_before_hold = self.focus
        self.is_held = True
        self._tick_to_stop_at = self.context.round.tick
        self.hold_note = note
        self.focus = "resume"

    def release(self) -> None:
        self.is_held = False
        self.hold_note = ""
        if self.focus in ("resume", "menu"):
            self.focus = self._focus_before_hold

    def hold_if_resumed(self, note: str) -> None:
        """Start paused if the round was left part way through. `note` tells the player what to expect."""
        if self.context.round.tick > 0:
            self.hold(f"This race was interrupted. {note}")

    @property
    def is_betting_open(self) -> bool:
        """Whether a player who is not watching could miss a bet or a cash-out.

        While it is, the scene holds itself if the window loses the focus.
        """
        return False

    def look_away(self) -> None:
        played = self.context.round
        could_still_bet = self.is_betting_open and played.rules.takes_bets(played.state)
        if could_still_bet and not self.is_held:
            self.hold("The race waited while you were in another window.")

    def draw_hold(self, canvas: Canvas) -> None:
        """Draw the bar that says "Paused", if the scene is held."""
        if self.is_held:
            canvas.panel("panel", HOLD)
            canvas.text("Paused", *PAUSED_AT, PAUSED)
            note = self.hold_note or (FINISHING_TURN if self._is_finishing_turn else "")
            if note and self.env.scenes.top is self:  # or its ends would stick out from behind a menu
                caption(canvas, note, *HOLD_NOTE_AT)

    def draw_tickets(self, canvas: Canvas) -> None:
        """Draw the corner, with the player's purse and tickets, or else with the context's heading."""
        commands = len(self.context.round.commands)
        looks = (
            self.is_betting_open,
            self.has_shown_result,
            commands,
            self.tickets.open_page,
            self.env.settings.odds,
        )
        canvas.cached(self.corner, looks, partial(self._paint_corner, canvas))

    @property
    def _is_finishing_turn(self) -> bool:
        return self.is_betting_open and self.shown_tick < self._tick_to_stop_at

    def keep_focus_in_sight(self) -> None:
        """Give the focus to Pause if the control that had it has been put away."""
        controls = self.controls()
        if not with_id(self.focus, controls):
            self.focus = "pause"
        if not with_id(self._focus_before_hold, controls):
            self._focus_before_hold = "pause"

    def _skip(self) -> None:
        self.env.audio.hush()
        self.context.end()

    def _choose_speed(self, speed: Speed) -> None:
        self.opening_speed = None
        save_speed(self.env, speed)

    def _pace_buttons(self) -> list[Control]:
        pause_box, *speed_boxes, skip_box = self.pace_boxes()
        if self.is_held:
            pause = Button("pause", pause_box, self.release, label="", icon="play", keys=(pygame.K_SPACE,))
        else:
            pause = Button("pause", pause_box, self.hold, label="", icon="pause", keys=(pygame.K_SPACE,))
        speeds = buttons_for_speeds(speed_boxes, self.speed, self._choose_speed) if speed_boxes else []
        skip = Button(
            "skip",
            skip_box,
            self._skip,
            label="Skip",
            icon="skip",
            keys=(SKIP_KEY,),
            hint="Skip to the result (F)",
        )
        return [pause, *speeds, skip]

    def _paint_corner(self, canvas: Canvas) -> None:
        corner = self.corner
        canvas.panel("panel", corner)
        heading = Box.around(corner.cx, corner.y + HEADING_Y, corner.w - 2 * HEADING_MARGIN, 0)
        if self.context.seat:
            self.tickets.draw_heading(canvas, heading, self.context.seat.purse())
            self.tickets.draw(
                canvas,
                corner,
                self.context.wording(self.env.settings),
                can_bet=self.context.live_betting is not None and self.is_betting_open,
                has_result=self.has_shown_result,
                no_bet=self.no_bet,
            )
        else:
            words = self.context.heading.upper()
            canvas.text(words, *heading.centre, SEATLESS_HEADING, align=CENTRE, room=heading.w)
