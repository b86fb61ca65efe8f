"""The owner's side of a ridden race: being asked for each order, and being told what it was worth."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from racegame.modes.season.riding import Call, GradedCall
from racegame.sim.orders import ORDERS, Order
from racegame.ui.control import Control
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.season.order_cards import draw_question, order_cards

# The cards are held back for this long after a click on nothing, which may be half of a double click.
STRAY_CLICK_SECONDS = 0.5


class RidingActions(NamedTuple):
    """What a ridden race's screen may ask of the season."""

    call: Callable[[], Call | None]  # that is due by the rules, which are a turn ahead of the picture
    give_order: Callable[[Order], GradedCall]


class Calls:
    """Puts each call to the player once the picture has reached it."""

    def __init__(self, actions: RidingActions) -> None:
        self._actions = actions
        self.asking: Call | None = None
        self._unpriced: list[tuple[Call, Order]] = []
        self._since_stray_click = STRAY_CLICK_SECONDS

    def update(self, seconds: float) -> None:
        """Let real time pass. One order is priced in each frame, as all three at once might drop one."""
        self._since_stray_click += seconds
        if self._unpriced:
            call, order = self._unpriced.pop()
            call.chances(order)

    def watch(self, broadcast: Broadcast) -> None:
        """Begin to ask, if the race has begun to wait."""
        if self.asking or not broadcast.pacer.is_waiting or self._since_stray_click < STRAY_CLICK_SECONDS:
            return
        self.asking = call = self._actions.call()
        assert call
        self._unpriced = [(call, order) for order in ORDERS]

    def note_stray_click(self) -> None:
        self._since_stray_click = 0

    def controls(self, usual: list[Control], top: float, is_held: bool) -> list[Control]:
        """Return the scene's controls and any cards. Skip goes no further than a call."""
        controls = [self._for_riding(control) for control in usual]
        if self.asking and not is_held:
            controls += order_cards(self.asking.rules.mount, top, self._give)
        return controls

    def draw(self, canvas: Canvas, top: float, is_held: bool) -> None:
        if self.asking and not is_held:
            draw_question(canvas, self.asking, top)

    def _for_riding(self, control: Control) -> Control:
        if control.id != "skip":
            return control
        refusal = "Your jockey is waiting for an order." if self.asking else None
        return replace(control, hint="Skip to the next call, or to the result (F)", refusal=refusal)

    def _give(self, order: Order) -> None:
        self._actions.give_order(order)
        self.asking = None
