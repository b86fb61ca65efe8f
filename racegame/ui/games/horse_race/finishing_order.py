"""The banner in the winner's circle: who won and how, and a card for each of the others."""

from bisect import bisect
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.sim.horse_race import Race
from racegame.ui.common.context import RoundPreview
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import draw_token
from racegame.words import PLACES

MARGINS = ("by a neck", "in a close finish", "with a bit to spare", "in a canter")
MARGIN_STEPS = (2, 5, 10)  # the least lead for each of the margins after the first

PADDING = (26, 10)
ROW_SHARES = (1.25, 1)  # of the headline and the cards

# The headline. Each x is from its left, and each drop is from its middle.
WINNER_TOKEN_X = 28
WINNER_TOKEN_SIZE = 1.4
WINNER_X = 74
WINNER_ROOM = 620
VERDICT_GAP = 20  # after the winner's name
VERDICT_DROP = 8
DISTANCE_ROOM = 76
DISTANCE_DROP = 4

# A card. Each x and y is from its top left.
CARD_GAP = 10
CARD_RADIUS = 10
CARD_COLOUR = "#0c181e"
CARD_MARGIN = 11
TOKEN_X = 24
TOKEN_SIZE = 0.66
PLACE_X = 46
PLACE_Y = 19
NOTE_X = 88  # the furthest left that an owner or a distance may reach
NAME_Y = 48

WINNER = Style("title", 60, CREAM)
VERDICT = Style("voice", scale.SUBHEADING, GOLD)
DISTANCE = Style("number", 48, CREAM)
PLACE = Style("number", scale.NOTE, SAGE)
NAME = Style("label", 25, CREAM)


class FinishingOrder:
    """A panel that names the winner of a finished race, with the rest of the field in a row beneath."""

    def __init__(self, race: Race, preview: RoundPreview, title: str, box: Box) -> None:
        """`title` is the name of the race."""
        assert race.order
        self._race = race
        self._winner, *self._others = race.order
        self._preview = preview
        self._title = title
        self._box = box

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(self._box, self, partial(self._paint, canvas))

    def _paint(self, canvas: Canvas) -> None:
        headline, row = self._box.inset(*PADDING).rows(*ROW_SHARES)
        cards = row.columns(*[1] * len(self._others), gap=CARD_GAP)
        canvas.panel("panel", self._box)
        self._draw_headline(canvas, headline)
        for lane, card in zip(self._others, cards, strict=True):
            self._draw_card(canvas, lane, card)

    def _draw_headline(self, canvas: Canvas, line: Box) -> None:
        name = self._preview.names[self._winner - 1]
        draw_token(canvas, self._winner, line.x + WINNER_TOKEN_X, line.cy, WINNER_TOKEN_SIZE)
        name_width = canvas.elided_text(name, line.x + WINNER_X, line.cy, WINNER, room=WINNER_ROOM)
        verdict_x = line.x + WINNER_X + name_width + VERDICT_GAP
        room = line.right - DISTANCE_ROOM - verdict_x
        canvas.text(self._verdict(canvas, room), verdict_x, line.cy + VERDICT_DROP, VERDICT, room=room)
        canvas.text(str(self._race.lead), line.right, line.cy + DISTANCE_DROP, DISTANCE, RIGHT)

    def _verdict(self, canvas: Canvas, room: float) -> str:
        """Return the words that follow the winner's name. They leave out the race's if it does not fit."""
        margin = self._race.lead - self._race.distance(self._others[0])
        how = "in a photo finish" if self._race.photo_finish else MARGINS[bisect(MARGIN_STEPS, margin)]
        in_full = f"wins {self._title} {how}"
        fits = canvas.type.shortened(in_full, VERDICT, room) == in_full
        return in_full if fits else f"wins {how}"

    def _draw_card(self, canvas: Canvas, lane: int, card: Box) -> None:
        owners = self._preview.owners
        note = owners[lane - 1] if any(owners) else str(self._race.distance(lane))
        name = self._preview.names[lane - 1]
        inside = card.inset(CARD_MARGIN, 0)
        place_y = card.y + PLACE_Y
        note_room = inside.right - (card.x + NOTE_X)
        canvas.fill(card, CARD_COLOUR, CARD_RADIUS)
        draw_token(canvas, lane, card.x + TOKEN_X, place_y, TOKEN_SIZE)
        canvas.text(PLACES[self._race.place(lane) - 1], card.x + PLACE_X, place_y, PLACE)
        canvas.elided_text(note, inside.right, place_y, PLACE, room=note_room, align=RIGHT)
        canvas.elided_text(name, inside.x, card.y + NAME_Y, NAME, room=inside.w)
