"""The owner's side of a ridden race: being asked for each order, and being told what it was worth."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from racegame.modes.season.riding import Call, GradedCall
from racegame.sim.orders import ORDERS, Order
from racegame.ui.control import Control
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.modes.season.grades import draw_grade
from racegame.ui.modes.season.order_cards import CARD_COUNT, draw_question, order_cards
from racegame.ui.widgets.bubbles import CAPTION_PADDING, caption

# The cards are held back for this long after a click on nothing, which may be half of a double click.
STRAY_CLICK_SECONDS = 0.5
GRADE_DELAY_SECONDS = 0.1  # which keeps its painting out of the frame that saves the order
SOLVING_DELAY_SECONDS = 0.25  # which keeps solving ahead out of both of those frames, and the scene's fade
FOOTNOTE_SECONDS = 7.0  # of real time for which a grade is shown, unless the next call comes first

FOOTNOTE = Box(954, -150, 926, 136)  # beside the horse's panel; its y is from the window's bottom edge
MUST_SIT = "You backed a rival, so your jockey Sits all the way."
LESSON_RISE = 26  # of its first line from the footnote's middle; the second is as far below
LESSONS = (  # one for each call, whatever the horse's place, so that it is a rule of thumb and not the answer
    (
        "Well clear, Sit. A little behind, Push. Far behind, try the Gap.",
        "Miss too often, and the race may end before your next call.",
    ),
    (
        "Sit on a lead of 6 or more. When it is close, a Push often pays.",
        "More than 10 behind, the Gap is usually best.",
    ),
    (
        "The last call: Sit if clear, Push if just behind, Gap if far behind.",
        "Even a slim lead is sometimes worth a Push.",
    ),
)


class RidingActions(NamedTuple):
    """What a ridden race's screen may ask of the season."""

    call: Callable[[], Call | None]  # that is due by the rules, which are a turn ahead of the picture
    give_order: Callable[[Order], GradedCall]
    run_to_call: Callable[[], Call | None]
    solve_ahead: Callable[[bool], Iterator[object]]  # given whether the player is sitting the race out


class Calls:
    """Puts each call to the player once the picture has reached it, and then grades the order."""

    def __init__(self, actions: RidingActions, is_teaching: bool, must_sit: bool) -> None:
        """With `must_sit` there will be no calls, and it says so for a while instead."""
        self._actions = actions
        self._is_teaching = is_teaching
        self._says_why_it_sits = must_sit
        self._graded: GradedCall | None = None  # while its grade is shown
        self._footnote_age = 0.0
        self.asking: Call | None = None
        self._is_sitting_out = False  # the player has chosen Sit for every call that is left
        self._dealt = 0  # the cards, and after them the lesson
        self._is_order_new = False  # it has been given since the last update
        self.has_just_ordered = False  # in this frame
        self._unpriced: list[Callable[[], object]] = []  # each solves something that will soon be shown
        self._solving_ahead = actions.solve_ahead(self._is_sitting_out)
        self._since_stray_click = STRAY_CLICK_SECONDS

    @property
    def has_footnote(self) -> bool:
        """Whether it is using the space beside the horse's panel."""
        if self.asking:
            return self._is_teaching
        return self._graded is not None or self._says_why_it_sits

    def update(self, seconds: float, is_held: bool) -> None:
        """Let real time pass. A frame deals one card or solves one thing, as more might drop it."""
        self.has_just_ordered = self._is_order_new
        self._is_order_new = False
        self._since_stray_click += seconds
        if not is_held:
            self._footnote_age += seconds
        if self._footnote_age >= FOOTNOTE_SECONDS:
            self._graded = None
            self._says_why_it_sits = False
        if self.has_just_ordered:
            return
        if self.asking and self._dealt <= CARD_COUNT:
            self._dealt += 1
        elif self._unpriced:
            solve = self._unpriced.pop()
            solve()
        elif self._footnote_age >= SOLVING_DELAY_SECONDS:
            next(self._solving_ahead, None)

    def watch(self, broadcast: Broadcast) -> None:
        """Begin to ask, if the race has begun to wait. A player who is sitting it out is not asked."""
        if self._is_sitting_out:
            if broadcast.is_at_call:
                self._sit_unasked()
            return
        if self.asking or not broadcast.pacer.is_waiting or self._since_stray_click < STRAY_CLICK_SECONDS:
            return
        self.asking = call = self._actions.call()
        assert call
        self._dealt = 0
        self._graded = None
        self._unpriced = [
            partial(solve, order) for order in ORDERS for solve in (call.chances, call.field_chances)
        ]

    def note_stray_click(self) -> None:
        self._since_stray_click = 0

    def controls(self, usual: list[Control], top: float, is_held: bool) -> list[Control]:
        """Return the scene's controls and any cards. Skip goes no further than a call."""
        controls = [self._for_riding(control) for control in usual]
        if self.asking and not is_held:
            cards_dealt = min(self._dealt, CARD_COUNT)
            controls += order_cards(self.asking.rules.mount, top, cards_dealt, self._give, self._sit_out)
        return controls

    def draw(self, canvas: Canvas, top: float, is_held: bool) -> None:
        footnote = FOOTNOTE.moved(0, canvas.view.bounds.bottom)
        if self.asking and not is_held:
            draw_question(canvas, self.asking, top)
            if self._is_teaching and self._dealt > CARD_COUNT:
                rule, rider = LESSONS[self.asking.number]
                _write(canvas, rule, footnote.moved(0, -LESSON_RISE))
                _write(canvas, rider, footnote.moved(0, LESSON_RISE))
        elif self._says_why_it_sits:
            _write(canvas, MUST_SIT, footnote)
        elif self._graded and not self._unpriced and self._footnote_age >= GRADE_DELAY_SECONDS:
            draw_grade(canvas, self._graded, footnote)

    def _for_riding(self, control: Control) -> Control:
        if control.id != "skip":
            return control
        if self._is_sitting_out:
            return replace(control, action=partial(self._skip_to_result, control.action))
        refusal = "Your jockey is waiting for an order." if self.asking else None
        return replace(control, hint="Skip to the next call, or to the result (F)", refusal=refusal)

    def _give(self, order: Order) -> None:
        self._graded = self._actions.give_order(order)
        self._footnote_age = 0
        self.asking = None
        self._is_order_new = True
        self._solving_ahead = self._actions.solve_ahead(self._is_sitting_out)

    def _sit_out(self) -> None:
        self._is_sitting_out = True
        self._give("sit")

    def _sit_unasked(self) -> None:
        self._actions.give_order("sit")
        self._graded = None

    def _skip_to_result(self, skip: Callable[[], object]) -> None:
        while self._actions.run_to_call():
            self._actions.give_order("sit")
        skip()


def _write(canvas: Canvas, words: str, box: Box) -> None:
    caption(canvas, words, *box.centre, room=box.w - 2 * CAPTION_PADDING, size=scale.BODY)
