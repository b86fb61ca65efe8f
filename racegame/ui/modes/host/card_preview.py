"""Shows a card that has been read, before the host takes it."""

from collections.abc import Callable, Iterable
from itertools import cycle

from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, SAGE
from racegame.cardfile.card import CardHorse, CardRace, RaceCard
from racegame.cardfile.decoding import plain_name
from racegame.cardfile.reader import Reading
from racegame.modes.host.running_order import as_given
from racegame.sim.horse_race import LANES
from racegame.ui.common.menus import BUTTON_HEIGHT, Dialog
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.wording import draw_token

SENTENCE = Style("body", 25, CREAM)
ALREADY_RUN = Style("body", 25, SAGE)
RACE_NUMBER = Style("number", scale.SUBHEADING, LOSS)
RACE_NAME = Style("title", scale.LEAD, NIGHT)
SPONSOR = Style("body", scale.SMALL, FADED)
HORSE = Style("label", scale.BODY, NIGHT)
UNNAMED_HORSE = Style("body", 21, FADED)
OWNER = Style("label", scale.NOTE, FADED)

# The dialog has a grid of races and a foot. A card that is not Unicode has a strip above them too.
WIDTH = 1680
GRID_HEIGHT = 716
RACES_ACROSS = 3
RACES_DOWN = 2
GRID_GAP = 14
FOOT_GAP = 20
STRIP_HEIGHT = 54
STRIP_BUTTON_WIDTH = 320
SUMMARY_WIDTH = 600
PAGER_X = 810  # of its middle
PAGER_WIDTH = 350
PAGER_HEIGHT = pager.HEIGHT + 10
ANSWERS_WIDTH = 660
ANSWER_SHARES = (1, 1.4)
ANSWER_GAP = 18

# These place the parts of one race, from the top left of its page.
MARGIN = 20
NAME_Y = 34
NAME_GAP = 12
SPONSOR_Y = 72
FIRST_HORSE_Y = 116
HORSE_PITCH = 41
TOKEN_X = 15
TOKEN_SCALE = 0.75
HORSE_X = 42
OWNER_GAP = 14
OWNER_WIDTH = 200


class CardPreview(Dialog):
    """Asks the host to approve a card. If its code page had to be guessed, the host may try the others."""

    focus = "use-this-card"

    def __init__(
        self, env: Env, readings: Iterable[Reading], races_run: int, use: Callable[[RaceCard], None]
    ) -> None:
        """The readings are those of one file, with the likeliest first."""
        self._readings = cycle(readings)
        self._reading = next(self._readings)
        self._races_run = races_run
        self._use = use
        self._pager = pager.Pager(RACES_ACROSS * RACES_DOWN, "race")

        main_height = GRID_HEIGHT + FOOT_GAP + BUTTON_HEIGHT
        strip_room = STRIP_HEIGHT + GRID_GAP if self._reading.code_page else 0
        super().__init__(env, "Is this your card?", WIDTH, strip_room + main_height)
        self._strip = self.body.top_part(STRIP_HEIGHT)
        self._grid = self.body.bottom_part(main_height).top_part(GRID_HEIGHT)
        self._foot = self.body.bottom_part(BUTTON_HEIGHT)
        self._pager_box = Box.around(self._foot.x + PAGER_X, self._foot.cy, PAGER_WIDTH, PAGER_HEIGHT)

    def controls(self) -> list[Control]:
        card = self._reading.card
        controls: list[Control] = []
        if self._reading.code_page:
            box = self._strip.right_part(STRIP_BUTTON_WIDTH)
            controls.append(Button("try-other-letters", box, self._read_again, label="Try other letters"))
        cancel, use = self._foot.right_part(ANSWERS_WIDTH).columns(*ANSWER_SHARES, gap=ANSWER_GAP)
        return [
            *controls,
            *self._pager.controls(self._pager_box, len(card.races)),
            Button("cancel", cancel, self.env.scenes.pop, label="Cancel"),
            Button("use-this-card", use, lambda: self._use(card), label="Use this card", primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        card, code_page = self._reading
        if code_page:
            words = f"Check the names: this file's letters were read as {plain_name(code_page)}."
            canvas.text(words, self._strip.x, self._strip.cy, SENTENCE)
        self._draw_grid(canvas, card.races)
        self._draw_foot(canvas, card.races)

    def _read_again(self) -> None:
        self._reading = next(self._readings)

    def _draw_grid(self, canvas: Canvas, races: tuple[CardRace, ...]) -> None:
        rows = self._grid.rows(*[1] * RACES_DOWN, gap=GRID_GAP)
        boxes = [box for row in rows for box in row.columns(*[1] * RACES_ACROSS, gap=GRID_GAP)]
        for index, box in zip(self._pager.visible(len(races)), boxes, strict=False):
            number = index + 1
            if number <= self._races_run:
                canvas.panel("well", box)
                words = f"Race {number} has been run, and stays as it was."
                canvas.text(words, box.cx, box.cy, ALREADY_RUN, CENTRE)
            else:
                _draw_race(canvas, number, races[index], box)

    def _draw_foot(self, canvas: Canvas, races: tuple[CardRace, ...]) -> None:
        named = sum(len(race.horses) for race in races)
        unnamed = len(races) * len(LANES) - named
        words = f"Races: {len(races)}.  Horses named: {named}.  From the stable: {unnamed}."
        canvas.text(words, self._foot.x, self._foot.cy, SENTENCE, room=SUMMARY_WIDTH)
        self._pager.draw(canvas, self._pager_box, len(races), SAGE)


def _draw_race(canvas: Canvas, number: int, race: CardRace, box: Box) -> None:
    canvas.panel("card", box)
    page = box.inset(MARGIN, 0)
    indent = canvas.text(str(number), page.x, page.y + NAME_Y, RACE_NUMBER) + NAME_GAP
    name = race.name or f"Race {number}"
    canvas.elided_text(name, page.x + indent, page.y + NAME_Y, RACE_NAME, room=page.w - indent)
    sponsor = f"Sponsored by {race.sponsor}" if race.sponsor else "No sponsor"
    canvas.elided_text(sponsor, page.x, page.y + SPONSOR_Y, SPONSOR, room=page.w)
    for lane, horse in zip(LANES, as_given([race], 1).horses, strict=True):
        _draw_horse(canvas, lane, horse, page)


def _draw_horse(canvas: Canvas, lane: int, horse: CardHorse, page: Box) -> None:
    y = page.y + FIRST_HORSE_Y + HORSE_PITCH * (lane - 1)
    draw_token(canvas, lane, page.x + TOKEN_X, y, TOKEN_SCALE)
    owner_width = canvas.elided_text(horse.owner, page.right, y, OWNER, room=OWNER_WIDTH, align=RIGHT)
    room = page.w - HORSE_X - OWNER_GAP - owner_width
    if horse.name:
        canvas.elided_text(horse.name, page.x + HORSE_X, y, HORSE, room)
    else:
        canvas.elided_text("from the stable", page.x + HORSE_X, y, UNNAMED_HORSE, room)
