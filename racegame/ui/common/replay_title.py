"""The title that a replay opens with."""

from collections.abc import Callable, Sequence

from racegame.artspec.theme import CREAM, GOLD
from racegame.ui.common.hall import FELT, HallScene, rail_boxes
from racegame.ui.control import SKIP_KEY, Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead

SHORTEST_SECONDS = 0.8

CARD = Box.around(*FELT.centre, 900, 300)
GAME_BOX, CODE_BOX = CARD.inset(40).rows(3, 2)
GAME = Style("title", 88, CREAM)
CODE = Style("number", scale.HEADING, GOLD, track=3)


class ReplayTitle(HallScene):
    """Says which round is about to be shown again, and goes on by itself once that round's art has loaded.

    A round that is played has its betting for the art to load in. A replay has this.
    """

    focus = "skip"

    def __init__(
        self,
        env: Env,
        game_title: str,
        code: str,
        art: Sequence[AnyAsset],
        go_on: Callable[[], None],
        skip: Callable[[], None],
    ) -> None:
        super().__init__(env)
        self._game_title = game_title
        self._code = code
        self._art = art
        self._go_on = go_on
        self._skip = skip
        self._age = 0.0
        self._has_art = False

    def wants(self) -> Sequence[AnyAsset]:
        return self._art

    def controls(self) -> Sequence[Control]:
        (box,) = rail_boxes(1)
        return [Button("skip", box, self._skip, label="Skip to the result", keys=(SKIP_KEY,))]

    def is_moving(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._has_art and self._age >= SHORTEST_SECONDS:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        self._has_art = canvas.assets.has(self._art)
        draw_masthead(canvas, "Replay", "No money moves")
        canvas.panel("panel", CARD)
        canvas.text(self._game_title, *GAME_BOX.centre, GAME, align=CENTRE, room=GAME_BOX.w)
        canvas.text(self._code, *CODE_BOX.centre, CODE, align=CENTRE, room=CODE_BOX.w)
