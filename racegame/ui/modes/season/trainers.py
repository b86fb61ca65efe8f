"""Choosing a trainer, once the Cup's going is posted."""

from collections.abc import Callable
from functools import partial

from racegame.artspec.theme import CREAM, FADED, GOLD, LOSS, NIGHT, PROFIT
from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.forge import face_words
from racegame.modes.season.view import SeasonView
from racegame.sim.horse_race import FACES
from racegame.sim.mount import IN_FORM_AT
from racegame.ui.control import Control, digit_keys
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.yard import GOING_ICONS, YARD, Heading, YardScene, draw_portrait, draw_tile
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import RULE, SMALL

NOTICE = Box(20, 130, 1880, 124)
CARDS = Box(20, 272, 1880, 788).columns(*[1] * len(terms.TRAINERS), gap=20)


class TrainerScene(YardScene):
    """The choice of a trainer at the start of a season, from cards that give each one's perk."""

    def __init__(self, env: Env, view: SeasonView, choose: Callable[[str], None]) -> None:
        super().__init__(env, view.colours)
        self._view = view
        self._choose = choose
        self._heading = Heading(env, view)
        self.focus = "trainer-1"

    def is_moving(self) -> bool:
        return False

    def controls(self) -> list[Control]:
        trainers = zip(terms.TRAINERS, CARDS, strict=True)
        return [
            *(
                Button(
                    f"trainer-{n}",
                    card.inset(36, 26).bottom_part(84),
                    partial(self._choose, kind),
                    primary=True,
                    label="CHOOSE",
                    keys=digit_keys(n),
                )
                for n, (kind, card) in enumerate(trainers, 1)
            ),
            *self._heading.controls(),
        ]

    def draw(self, canvas: Canvas) -> None:
        going = self._view.cup_going
        canvas.backdrop(YARD)
        self._heading.draw(canvas)
        canvas.panel("panel", NOTICE)
        canvas.icon(GOING_ICONS[going], NOTICE.x + 76, NOTICE.cy, 2.4, GOLD)
        words = f"The Gold Cup will be run on {going} going. Who shall train your horse?"
        canvas.text(words, NOTICE.x + 146, NOTICE.y + 42, Style("title", 48, CREAM))
        words = (
            f"Each turn your horse rolls a die of {FACES} faces, which you can replace. With "
            f"{IN_FORM_AT} of your trainer’s kind, they are “in form”, and add more."
        )
        canvas.text(words, NOTICE.x + 147, NOTICE.y + 93, Style("body", 28, GOLD), room=NOTICE.w - 170)
        for kind, card in zip(terms.TRAINERS, CARDS, strict=True):
            canvas.cached(card, None, partial(self._draw_card, canvas, kind, card))

    def _draw_card(self, canvas: Canvas, kind: str, card: Box) -> None:
        trainer = terms.TRAINERS[kind]
        page = card.inset(28, 0)
        canvas.panel("card", card)
        draw_portrait(canvas, kind, card.cx, card.y + 134)
        canvas.text(trainer.name, card.cx, card.y + 278, Style("title", 46, NIGHT), align=CENTRE, room=page.w)
        canvas.text(trainer.perk, card.cx, card.y + 326, Style("voice", 29, LOSS), align=CENTRE, room=page.w)
        canvas.fill(Box(page.x, card.y + 360, page.w, 2), RULE)
        draw_tile(canvas, kind, page.x + 62, card.y + 444)
        have = self._view.horse.faces.count(kind)
        price = dollars(terms.FACE_PRICES[kind])
        words = f"{terms.FACE_NAMES[kind]} faces, from {price}. You start with {have or 'none'}."
        canvas.paragraph(words, Box(page.x + 144, card.y + 396, page.w - 144, 0), Style("body", 26, NIGHT))
        for y, label, is_in_form in ((536, "ADDS TO A TURN", False), (604, "IN FORM", True)):
            canvas.text(label, page.x, card.y + y, SMALL)
            style = Style("number", 30, PROFIT if is_in_form else FADED)
            canvas.text(face_words(kind, is_in_form), page.x, card.y + y + 31, style, room=page.w)
