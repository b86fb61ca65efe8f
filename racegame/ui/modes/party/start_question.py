"""The question that comes before a race on which somebody has no bet."""

from collections.abc import Callable, Sequence

from racegame.modes.party.guests import Guest
from racegame.ui.common.menus import Question
from racegame.ui.control import Choice
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.party.seats import in_words
from racegame.ui.scene import Env


class StartQuestion(Question):
    """Names those who have yet to bet. Phones go on betting while it is open, so it keeps up with them."""

    def __init__(self, env: Env, waiting: Callable[[], Sequence[Guest]], start: Callable[[], None]) -> None:
        self._waiting = waiting
        answers = [Choice("confirm", "Start", start), Choice("cancel", "Cancel", env.scenes.pop)]
        super().__init__(env, "Start anyway?", _in_a_sentence(waiting()), answers)

    def draw(self, canvas: Canvas) -> None:
        waiting = self._waiting()
        self.title = "Start anyway?" if waiting else "Start the race?"
        self.words = _in_a_sentence(waiting)
        super().draw(canvas)


def _in_a_sentence(waiting: Sequence[Guest]) -> str:
    if not waiting:
        return "Everybody has bet now."
    return f"{in_words(waiting)} {'has' if len(waiting) == 1 else 'have'} no bet on this race."
