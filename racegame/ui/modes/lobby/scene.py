"""Race Night's first screen, which offers a party or a night to host."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import FADED, GOLD, LOSS, NIGHT, PINE
from racegame.modes.party.guests import COLOURS, SYMBOLS, Guest
from racegame.sim.horse_race import LANES
from racegame.ui.common.hall import FELT, HallScene, menu_button, rail_boxes
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.seats import draw_seat
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.wording import draw_token

CARDS = FELT.inset(90, 14).columns(1, 1, gap=48)  # the party's, and the hosted night's
BACK_BUTTON = rail_boxes(count=1)[0]

# On each card. Every y is measured from the card's top.
PICTURE_MARGIN = 14
PICTURE_HEIGHT = 190
TRIM_INSET = 8
TRIM_COLOUR = GOLD + "70"
TITLE_Y = 262
TAGLINE_Y = 330
FIRST_POINT_Y = 394
POINT_STEP = 42
BUTTON_MARGINS = (150, 36)  # at the sides, and below
BUTTON_HEIGHT = 104

# Each card's picture is a row of things that zigzag above and below its middle.
CHIP_STEP = 88
CHIP_ZIGZAG = 18
TICKET_STEP = 118
TICKET_ZIGZAG = 26

TITLE = Style("title", 72, NIGHT)
TAGLINE = Style("voice", scale.LARGE, LOSS)
POINT = Style("body", 27, FADED)


class Pitch(NamedTuple):
    """The words with which a card describes its mode."""

    title: str
    tagline: str
    points: tuple[str, ...]


PITCHES = (
    Pitch(
        title="Party",
        tagline="Two to eight players, all at once",
        points=(
            "Everyone starts with $100 of play money",
            "Pick a horse with the mouse, or from your phone",
            "The computer fills any empty seat",
        ),
    ),
    Pitch(
        title="Host",
        tagline="An audience, paper tickets and a cause",
        points=(
            "Drop in a spreadsheet of races, sponsors and owners",
            "The pool and the payouts are worked out for you",
            "Print the programme, the tickets and the statement",
        ),
    ),
)


class LobbyChoice(NamedTuple):
    """A mode that the player can go into from here."""

    enter: Callable[[], object]
    progress: str | None  # how far the player has got in it, if it is under way


class LobbyScene(HallScene):
    """Two cards side by side, each of which describes a mode and has a button to start it or carry on."""

    def __init__(self, env: Env, party: LobbyChoice, host: LobbyChoice, back: Callable[[], None]) -> None:
        super().__init__(env)
        self._party = party
        self._host = host
        self._back = back
        self.focus = "host" if host.progress and not party.progress else "party"

    def controls(self) -> list[Control]:
        party_card, host_card = CARDS
        return [
            _enter_button("party", party_card, self._party, start_label="START A PARTY"),
            _enter_button("host", host_card, self._host, start_label="HOST A NIGHT"),
            Button("back", BACK_BUTTON, self._back, label="Back", icon="back"),
            menu_button(self.env),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Race Night", motto="", below="A room full of people, and one screen")
        for card, pitch, draw_picture in zip(CARDS, PITCHES, (_draw_chips, _draw_tickets), strict=True):
            canvas.cached(card, looks=None, paint=partial(_draw_card, canvas, card, pitch, draw_picture))


def _enter_button(control_id: str, card: Box, choice: LobbyChoice, start_label: str) -> Control:
    box = card.inset(*BUTTON_MARGINS).bottom_part(BUTTON_HEIGHT)
    label = "CARRY ON" if choice.progress else start_label
    return Button(control_id, box, choice.enter, primary=True, label=label, note=choice.progress)


def _draw_card(canvas: Canvas, card: Box, pitch: Pitch, draw_picture: Callable[[Canvas, Box], None]) -> None:
    canvas.panel("card", card)
    picture = card.inset(PICTURE_MARGIN).top_part(PICTURE_HEIGHT)
    canvas.fill(picture, PINE, radius=10)
    canvas.outline(picture.inset(TRIM_INSET), TRIM_COLOUR, radius=6, line=1.5)
    draw_picture(canvas, picture)
    canvas.text(pitch.title, card.cx, card.y + TITLE_Y, TITLE, CENTRE)
    canvas.text(pitch.tagline, card.cx, card.y + TAGLINE_Y, TAGLINE, CENTRE)
    for number, point in enumerate(pitch.points):
        canvas.text(point, card.cx, card.y + FIRST_POINT_Y + POINT_STEP * number, POINT, CENTRE)


def _draw_chips(canvas: Canvas, picture: Box) -> None:
    """Draw the chip of each seat at a party."""
    middle = (len(COLOURS) - 1) / 2
    for number, (colour, symbol) in enumerate(zip(COLOURS, SYMBOLS, strict=True)):
        x = picture.cx + (number - middle) * CHIP_STEP
        y = picture.cy + (CHIP_ZIGZAG if number % 2 == 1 else -CHIP_ZIGZAG)
        draw_seat(canvas, Guest(name=colour, colour=colour, symbol=symbol), x, y, size=2.2)


def _draw_tickets(canvas: Canvas, picture: Box) -> None:
    """Draw a paper ticket for each lane."""
    middle = (LANES[0] + LANES[-1]) / 2
    for lane in LANES:
        x = picture.cx + (lane - middle) * TICKET_STEP
        y = picture.cy + (TICKET_ZIGZAG if lane % 2 == 1 else -TICKET_ZIGZAG)
        canvas.icon("stub", x, y, size=3.4, tint=GOLD)
        draw_token(canvas, lane, x, y, size=1.2)
