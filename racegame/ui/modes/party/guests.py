"""Who is playing at a party: its set-up, and the same seats while it is under way."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM
from racegame.betting.money import NEW_PURSE, dollars
from racegame.modes.party import line_up
from racegame.modes.party.guests import RACES, SEATS, Game
from racegame.modes.party.rulebook import TITLES
from racegame.ui.common.hall import FELT, HallScene, menu_button, rail_boxes
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.phone_paper import PhoneActions, draw_phone_paper, paper_controls
from racegame.ui.modes.party.seat_card import SeatActions, card_controls, draw_card
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.rail import MAIN

CARDS = [card for row in FELT.left_part(1340).rows(1, 1, 1, 1, gap=14) for card in row.columns(1, 1, gap=20)]
ADD_MARGINS = (30, 44)
NEXT_CARD_EDGE = CREAM + "70"
LATER_CARD_EDGE = CREAM + "24"

# Along the rail.
BACK = rail_boxes(count=1)[0].left_part(180)
GAMES = Box(250, 954, 580, 84)
RACE_COUNTS = Box(960, 954, 420, 84)
RACES_AT = (862, RACE_COUNTS.cy - 3)

RACES_HEADING = Style("number", scale.LEAD, CREAM, track=2)
GAME_NOTES: dict[Game, str] = {"pick": "Simple, for any age", "full-card": "Any stake, any bet"}


class SetUpActions(NamedTuple):
    """What the party's set-up reads beyond the seats, and what it may ask of its director."""

    game: Callable[[], Game]
    races: Callable[[], int]
    choose_game: Callable[[Game], None]
    choose_races: Callable[[int], None]
    begin: Callable[[], None]
    back: Callable[[], None]


class SeatsScene(HallScene):
    """A card for each seat, beside the paper with which phones join. A subclass adds what is on the rail."""

    def __init__(self, env: Env, seats: SeatActions, phones: PhoneActions) -> None:
        super().__init__(env)
        self._seats = seats
        self._phones = phones

    def controls(self) -> list[Control]:
        taken = len(self._seats.guests())
        cards = [
            control for seat in range(taken) for control in card_controls(self._seats, seat, CARDS[seat])
        ]
        adding = self._add_buttons(CARDS[taken]) if taken < len(CARDS) else []
        return [*cards, *adding, *paper_controls(self.env, self._phones)]

    def draw(self, canvas: Canvas) -> None:
        taken = len(self._seats.guests())
        draw_masthead(canvas, "Party", f"{SEATS[0]} to {SEATS[-1]} players", "Who is playing?")
        for seat, card in enumerate(CARDS):
            if seat < taken:
                draw_card(canvas, self._seats, seat, card)
            else:
                canvas.outline(card, NEXT_CARD_EDGE if seat == taken else LATER_CARD_EDGE, radius=14, line=2)
        draw_phone_paper(canvas, self._phones)

    def _add_buttons(self, card: Box) -> list[Control]:
        person, computer = card.inset(*ADD_MARGINS).columns(1, 1.15, gap=16)
        button = partial(Button, refusal=self._seats.why_no_new_seat(), ignores_second_click=True)
        return [
            button("add-a-player", person, partial(self._add, is_computer=False), label="Add a player"),
            button("add-a-computer", computer, partial(self._add, is_computer=True), label="Add a computer"),
        ]

    def _add(self, is_computer: bool) -> None:
        self._seats.invite(line_up.added(self._seats.guests(), is_computer))


class GuestsScene(SeatsScene):
    """A party's set-up, where the players, the game and the number of races are chosen."""

    focus = "start-the-party"

    def __init__(self, env: Env, seats: SeatActions, phones: PhoneActions, set_up: SetUpActions) -> None:
        super().__init__(env, seats, phones)
        self._set_up = set_up

    def controls(self) -> list[Control]:
        set_up = self._set_up
        games = [
            Button(
                game,
                box,
                partial(set_up.choose_game, game),
                label=title,
                note=GAME_NOTES[game],
                selected=game == set_up.game(),
            )
            for (game, title), box in zip(TITLES.items(), GAMES.columns(1, 1, gap=10), strict=True)
        ]
        counts = [
            Button(
                f"{races}-races",
                box,
                partial(set_up.choose_races, races),
                label=str(races),
                selected=races == set_up.races(),
            )
            for races, box in zip(RACES, RACE_COUNTS.columns(*[1] * len(RACES), gap=6), strict=True)
        ]
        note = f"with {dollars(NEW_PURSE)} each"
        return [
            *super().controls(),
            Button("back", BACK, set_up.back, label="Back", icon="back"),
            *games,
            *counts,
            Button("start-the-party", MAIN, set_up.begin, label="Start the party", primary=True, note=note),
            menu_button(self.env),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("RACES", *RACES_AT, RACES_HEADING)


class PlayersScene(SeatsScene):
    """The seats of a party that is under way. It covers the scene that it was opened from, which waits."""

    is_overlay = True
    focus = "done"

    def controls(self) -> list[Control]:
        done = Button("done", MAIN, self.env.scenes.pop, label="Back to the party", primary=True)
        return [*super().controls(), done]
