"""Race Night's front door: a party, or a night to host."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import FADED, GOLD, LOSS, NIGHT, PINE
from racegame.modes.party.guests import COLOURS, SYMBOLS, Guest
from racegame.sim.horse_race import LANES
from racegame.ui.common.hall import FELT, HallScene, menu_button, rail_boxes
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.seats import draw_seat
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.wording import draw_token

CARDS = FELT.inset(90, 14).columns(1, 1, gap=48)
PITCHES = (
    (
        "Party",
        "Two to eight players, one mouse",
        (
            "Everyone starts with $100 of play money",
            "Take turns to bet, and cash out on your own key",
            "The computer fills any empty seat",
        ),
    ),
    (
        "Host",
        "An audience, paper tickets and a cause",
        (
            "Drop in a spreadsheet of races, sponsors and owners",
            "The pool and the payouts are worked out for you",
            "Print the race card, and export the results",
        ),
    ),
)


class LobbyChoice(NamedTuple):
    enter: Callable[[], object]
    progress: str | None  # of one that is under way


class LobbyScene(HallScene):
    def __init__(self, env: Env, party: LobbyChoice, host: LobbyChoice, back: Callable[[], None]) -> None:
        super().__init__(env)
        self._ways, self._back = {"party": party, "host": host}, back
        self.focus = "host" if host.progress and not party.progress else "party"

    def controls(self) -> list[Control]:
        captions = ("START A PARTY", "HOST A NIGHT")
        return [
            *(
                Button(
                    name,
                    card.inset(150, 36).bottom_part(104),
                    way.enter,
                    primary=True,
                    label="CARRY ON" if way.progress else caption,
                    note=way.progress,
                )
                for (name, way), card, caption in zip(self._ways.items(), CARDS, captions, strict=True)
            ),
            Button("back", rail_boxes(1)[0], self._back, label="Back", icon="back"),
            menu_button(self.env),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Race Night", "", "A room full of people, and one screen")
        for card, pitch, picture in zip(CARDS, PITCHES, (_draw_chips, _draw_tickets), strict=True):
            canvas.cached(card, None, partial(_draw_card, canvas, card, pitch, picture))


def _draw_card(
    canvas: Canvas, card: Box, pitch: tuple[str, str, Sequence[str]], picture: Callable[[Canvas, Box], None]
) -> None:
    title, line, points = pitch
    canvas.panel("card", card)
    band = card.inset(14).top_part(190)
    canvas.fill(band, PINE, 10)
    canvas.outline(band.inset(8), GOLD + "70", 6, 1.5)
    picture(canvas, band)
    canvas.text(title, card.cx, card.y + 262, Style("title", 72, NIGHT), CENTRE)
    canvas.text(line, card.cx, card.y + 330, Style("voice", 36, LOSS), CENTRE)
    for number, point in enumerate(points):
        canvas.text(point, card.cx, card.y + 394 + 42 * number, Style("body", 27, FADED), CENTRE)


def _draw_chips(canvas: Canvas, band: Box) -> None:
    for number, (colour, symbol) in enumerate(zip(COLOURS, SYMBOLS, strict=True)):
        x, y = band.cx + (number - 3.5) * 88, band.cy + (18 if number % 2 else -18)
        draw_seat(canvas, Guest(colour, colour, symbol), x, y, 2.2)


def _draw_tickets(canvas: Canvas, band: Box) -> None:
    for lane in LANES:
        x, y = band.cx + (lane - 3.5) * 118, band.cy + (26 if lane % 2 else -26)
        canvas.icon("stub", x, y, 3.4, GOLD)
        draw_token(canvas, lane, x, y, 1.2)
