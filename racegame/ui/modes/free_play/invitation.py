"""The one invitation to Season that a player of free play is given."""

from collections.abc import Callable

from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.structs import replace
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.quiet import QuietButton

MODE = "season"  # its name in the registry of modes
ROUNDS_FIRST = 3  # that are played before the player is invited

# The card lies on the banner, where it covers no control.
CARD = Box(690, 8, 860, 76)
RIM = 2
CUP_AT = (CARD.x + 42, CARD.cy)
QUESTION_AT = (CARD.x + 82, CARD.y + 24)
PROMISE_AT = (CARD.x + 82, CARD.y + 55)
ACCEPT_BUTTON, DECLINE_BUTTON = CARD.inset(11).right_part(330).columns(1.25, 1, gap=8)

QUESTION = Style("title", 30, CREAM)
PROMISE = Style("body", scale.SMALL, SAGE)


class Invitation:
    """A card in the betting hall that suggests Season. It takes no focus, and play goes on beside it.

    The settings note it as soon as it is shown, so it never comes back, however the player leaves it.
    """

    def __init__(self, env: Env, accept: Callable[[], None], has_a_season: Callable[[], bool]) -> None:
        self._env = env
        self._accept = accept
        self._has_a_season = has_a_season
        self.is_open = False

    def open_if_due(self, rounds_played: int) -> None:
        if self._env.settings.knows_of_season or rounds_played < ROUNDS_FIRST:
            return
        self.is_open = not self._has_a_season()
        self.never_again()

    def close(self) -> None:
        self.is_open = False

    def never_again(self) -> None:
        """Note that the player knows of Season."""
        self._env.preferences.change(replace(self._env.settings, knows_of_season=True))

    def controls(self, then_focus: str) -> list[Control]:
        """Return its buttons, if it is open. `then_focus` gets the focus when it is declined."""
        if not self.is_open:
            return []

        def decline() -> None:
            self.close()
            self._env.scenes.top.focus = then_focus

        return [
            Button("try-season", ACCEPT_BUTTON, self._accept, label="Try Season"),
            QuietButton("no-thanks", DECLINE_BUTTON, decline, label="No thanks"),
        ]

    def draw(self, canvas: Canvas, points_at_x: float) -> None:
        """Draw the card, if it is open, with a pointer down to where Season can always be found."""
        if not self.is_open:
            return
        canvas.fill(CARD.inset(-RIM), GOLD, radius=16)
        canvas.icon("pointer", points_at_x, CARD.bottom, size=1.2, tint=GOLD)
        canvas.fill(CARD, NIGHT, radius=16 - RIM)
        canvas.icon("cup", *CUP_AT, size=1.25, tint=GOLD)
        canvas.text("A horse of your own?", *QUESTION_AT, QUESTION)
        canvas.text("Forge its die, and race for the Gold Cup.", *PROMISE_AT, PROMISE)
