"""Setting up a party: who is playing, and for how many races."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.betting.money import NEW_PURSE, dollars
from racegame.modes.party import line_up
from racegame.modes.party.guests import RACES, SEATS
from racegame.modes.party.line_up import Guests
from racegame.modes.party.temperaments import HABITS
from racegame.names import LONGEST_NAME
from racegame.ui.common.hall import FELT, HallScene, menu_button, rail_boxes
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.seats import SEAT_COLOURS, draw_seat
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.hall import draw_masthead, text_field
from racegame.ui.widgets.rail import MAIN

SEAT_BOXES = [box for row in FELT.rows(1, 1, 1, 1, gap=14) for box in row.columns(1, 1, gap=24)]
RACE_COUNTS = Box(640, 954, 620, 84)


class GuestsActions(NamedTuple):
    """What the party's set-up screen reads, and what it may ask of its director."""

    guests: Callable[[], Guests]
    races: Callable[[], int]
    invite: Callable[[Guests], None]
    choose_races: Callable[[int], None]
    begin: Callable[[], None]
    back: Callable[[], None]


class GuestsScene(HallScene):
    """A party's set-up, where the players and the number of races are chosen."""

    focus = "start-the-party"

    def __init__(self, env: Env, party: GuestsActions) -> None:
        super().__init__(env)
        self._party = party

    def controls(self) -> list[Control]:
        party = self._party
        guests = self._party.guests()
        controls = [control for seat in range(len(guests)) for control in self._seat(seat, guests)]
        if not line_up.why_not_add(guests):
            person, computer = SEAT_BOXES[len(guests)].inset(70, 40).columns(1, 1, gap=20)
            controls += [
                Button(
                    "add-a-player",
                    person,
                    partial(self._change, line_up.added, False),
                    label="Add a player",
                    icon="plus",
                ),
                Button(
                    "add-a-computer",
                    computer,
                    partial(self._change, line_up.added, True),
                    label="Add a computer",
                    icon="robot",
                ),
            ]
        counts = zip(RACES, RACE_COUNTS.columns(*[1] * len(RACES), gap=10), strict=True)
        return [
            *controls,
            Button("back", rail_boxes(1)[0], party.back, label="Back", icon="back"),
            *(
                Button(
                    f"{n}-races",
                    box,
                    partial(party.choose_races, n),
                    selected=n == party.races(),
                    label=str(n),
                )
                for n, box in counts
            ),
            Button(
                "start-the-party",
                MAIN,
                party.begin,
                label="Start the party",
                primary=True,
                note=f"with {dollars(NEW_PURSE)} each",
            ),
            menu_button(self.env),
        ]

    def draw(self, canvas: Canvas) -> None:
        guests = self._party.guests()
        draw_masthead(canvas, "Party", f"{SEATS[0]} to {SEATS[-1]} players", "Who is playing?")
        for seat, box in enumerate(SEAT_BOXES):
            if seat < len(guests):
                canvas.panel("panel", box)
                temperament = guests[seat].temperament
                words = HABITS[temperament] if temperament else f"Cashes out with key {seat + 1}"
                canvas.text(words, box.x + 500, box.y + 120, Style("body", 22, SAGE), room=box.w - 516)
            else:
                canvas.outline(box, CREAM + ("70" if seat == len(guests) else "24"), 14, 2)
        canvas.text("RACES", RACE_COUNTS.x - 74, RACE_COUNTS.cy - 3, Style("number", 38, CREAM, 2), CENTRE)

    def _change(self, how: Callable[..., Guests], *arguments: object) -> None:
        self._party.invite(how(self._party.guests(), *arguments))

    def _seat(self, seat: int, guests: Guests) -> list[Control]:
        box = SEAT_BOXES[seat]
        guest = guests[seat]
        number = seat + 1
        disc = Box.around(box.x + 82, box.cy, 124, 124)
        name = Box(box.x + 164, box.y + 20, 640, 64)
        colour = Box(name.x, box.y + 96, 92, 52)
        kind = Box(name.x + 102, box.y + 96, 218, 52)

        def paint_disc(canvas: Canvas, mood: Mood) -> None:
            if mood.hovered:
                canvas.outline(disc.inset(-2), GOLD, 64, 3)
            draw_seat(canvas, guest, disc.cx, disc.cy + 2 if mood.pressed else disc.cy, 2.8)

        def paint_colour(canvas: Canvas, mood: Mood) -> None:
            canvas.fill(colour.inset(2 if mood.pressed else 0), CREAM if mood.hovered else SAGE, 12)
            canvas.fill(colour.inset(4), SEAT_COLOURS[guest.colour][0], 9)

        def change(how: Callable[..., Guests], *arguments: object) -> Callable[..., None]:
            return partial(self._change, how, seat, *arguments)

        return [
            Painted(
                f"symbol-{number}",
                disc,
                change(line_up.with_next, "symbol"),
                paint=paint_disc,
                hint=f"Change the symbol: it is a {guest.symbol}",
                radius=62,
                sound="chip",
            ),
            text_field(f"name-{number}", name, guest.name, change(line_up.renamed), LONGEST_NAME),
            Painted(
                f"colour-{number}",
                colour,
                change(line_up.with_next, "colour"),
                paint=paint_colour,
                hint=f"Change the colour: it is {guest.colour}",
                sound="chip",
            ),
            Button(
                f"kind-{number}",
                kind,
                change(line_up.with_next_temperament),
                icon="robot" if guest.temperament else "people",
                label=(guest.temperament or "person").upper(),
                hint="A person, or one of four kinds of computer player",
            ),
            Button(
                f"remove-{number}",
                Box(box.right - 84, box.y + 22, 64, 60),
                change(line_up.removed),
                icon="cross",
                label="",
                hint="Take this seat away",
                refusal=line_up.why_not_remove(guests),
            ),
        ]
