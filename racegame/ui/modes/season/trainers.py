"""Choosing a trainer, under a primer of the game's words and the notice of the Cup."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.artspec.theme import FADED, LOSS, NIGHT
from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.forge import face_words
from racegame.modes.season.tack_room import LABELS
from racegame.modes.season.view import SeasonView
from racegame.sim.tack import Piece
from racegame.ui.control import Control, digit_keys
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.cup_field import CupField
from racegame.ui.modes.season.cup_notice import draw_cup_notice
from racegame.ui.modes.season.primer import PRIMER, draw_primer
from racegame.ui.modes.season.yard import YARD, Heading, YardScene, draw_portrait, draw_tile
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import RULE, RULE_HEIGHT, SMALL

NOTICE = Box(20, 328, 1880, 124)
NOTICE_WORDS = NOTICE.inset(16, 0).left_part(1630)
SEE_THE_FIELD = NOTICE.inset(20, 24).right_part(200)
CARDS = Box(20, 464, 1880, 604).columns(*[1] * len(terms.TRAINERS), gap=20)

# A card has a part each for the trainer, their kind of face and their tack, and then its button.
CARD_MARGINS = (22, 16)
PART_HEIGHTS = (140, 180, 180, 72)
PORTRAIT_SIZE = 0.58
PORTRAIT_ROOM = 142
PORTRAIT_SHIFT = (-8, -6)
PICTURE_ROOM = 104
TILE_SIZE = 0.7
TACK_SIZE = 0.8
PICTURE_X = 44  # from the left of a part
PICTURE_Y = 58  # from the top of a part, as are the others that end in Y
NAME_Y = 36
PERK_Y = 64
CAPTION_Y = 24
SUBJECT_Y = 54
WORDS_Y = 76
PLAIN_Y = 124
IN_FORM_Y = 154
LEADING = 1.18

NAME = Style("title", 40, NIGHT)
PERK = Style("voice", scale.NOTE, NIGHT)
SUBJECT = Style("title", scale.BODY, NIGHT)
WORDS = Style("body", 21, NIGHT)
PLAIN_FIGURE = Style("number", scale.NOTE, FADED)
IN_FORM_FIGURE = PLAIN_FIGURE.coloured(NIGHT)

# These pieces' sentences name orders, which nothing else on the screen explains.
ORDER_PIECES: tuple[Piece, ...] = ("snaffle", "breastplate", "horn")
ORDERS_EXPLAINED = "Sit, Push and Gap are your orders in a race."


class TrainerScene(YardScene):
    """The choice of a trainer at the start of a season, from cards that say what each one brings."""

    def __init__(self, env: Env, view: SeasonView, choose: Callable[[str], None]) -> None:
        super().__init__(env, view.colours)
        self._view = view
        self._choose = choose
        self._heading = Heading(env, view)

    def needs(self) -> Sequence[AnyAsset]:
        if not self._view.is_ridden:
            return super().needs()
        return (*super().needs(), TACK)

    def is_moving(self) -> bool:
        return False

    def controls(self) -> list[Control]:
        trainers = zip(terms.TRAINERS, CARDS, strict=True)
        choices = [self._choice(number, kind, card) for number, (kind, card) in enumerate(trainers, 1)]
        field = Button("cup-field", SEE_THE_FIELD, self._show_field, label="Cup rivals")
        return [*choices, field, *self._heading.controls()]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(YARD)
        self._heading.draw(canvas)
        canvas.cached(PRIMER, None, partial(draw_primer, canvas))
        canvas.cached(NOTICE, None, partial(self._draw_notice, canvas))
        for kind, card in zip(terms.TRAINERS, CARDS, strict=True):
            canvas.cached(card, None, partial(self._draw_card, canvas, kind, card))

    def _choice(self, number: int, kind: str, card: Box) -> Control:
        return Button(
            f"trainer-{number}",
            _parts(card)[-1],
            partial(self._choose, kind),
            primary=True,
            label=f"Choose {terms.TRAINERS[kind].name}",
            keys=digit_keys(number),
        )

    def _show_field(self) -> None:
        self.env.scenes.push(CupField(self.env, self._view))

    def _draw_notice(self, canvas: Canvas) -> None:
        canvas.panel("panel", NOTICE)
        draw_cup_notice(canvas, self._view, NOTICE_WORDS)

    def _draw_card(self, canvas: Canvas, kind: str, card: Box) -> None:
        person, faces, gift, _ = _parts(card)
        canvas.panel("card", card)
        _draw_person(canvas, kind, person)
        self._draw_kind(canvas, kind, faces)
        if piece := self._view.gifts.get(kind):
            self._draw_gift(canvas, piece, gift)

    def _draw_kind(self, canvas: Canvas, kind: str, box: Box) -> None:
        draw_tile(canvas, kind, box.x + PICTURE_X, box.y + PICTURE_Y, TILE_SIZE)
        page = _draw_part_heading(canvas, "TRAINS", f"{terms.FACE_NAMES[kind]} faces", box)
        have = self._view.horse.faces.count(kind) or "none"
        words = f"From {dollars(terms.FACE_PRICES[kind])}. You start with {have}."
        canvas.paragraph(words, page, WORDS)
        canvas.text("ADDS", box.x, box.y + PLAIN_Y, SMALL)
        canvas.text(face_words(kind), page.x, box.y + PLAIN_Y, PLAIN_FIGURE, room=page.w)
        canvas.text("IN FORM", box.x, box.y + IN_FORM_Y, SMALL)
        in_form = face_words(kind, is_in_form=True)
        canvas.text(in_form, page.x, box.y + IN_FORM_Y, IN_FORM_FIGURE, room=page.w)
        if self._view.cup.twist.stops_form:
            warning = SMALL.coloured(LOSS)
            canvas.text("NO FORM IN THIS CUP", box.right, box.y + CAPTION_Y, warning, RIGHT)

    def _draw_gift(self, canvas: Canvas, piece: Piece, box: Box) -> None:
        picture = canvas.assets[TACK].picture(f"tack_{piece}", 0, TACK_SIZE)
        canvas.picture(picture, box.x + PICTURE_X, box.y + PICTURE_Y)
        label = LABELS[piece]
        page = _draw_part_heading(canvas, "FREE TACK FOR YOUR HORSE TO WEAR", label.name, box)
        words = f"{label.sentence} {ORDERS_EXPLAINED}" if piece in ORDER_PIECES else label.sentence
        canvas.paragraph(words, page, WORDS, leading=LEADING)


def _parts(card: Box) -> list[Box]:
    return card.inset(*CARD_MARGINS).rows(*PART_HEIGHTS)


def _draw_person(canvas: Canvas, kind: str, box: Box) -> None:
    trainer = terms.TRAINERS[kind]
    portrait = box.left_part(PORTRAIT_ROOM).moved(*PORTRAIT_SHIFT)
    page = box.right_part(box.w - PORTRAIT_ROOM)
    draw_portrait(canvas, kind, *portrait.centre, PORTRAIT_SIZE)
    canvas.text(trainer.name, page.x, page.y + NAME_Y, NAME, room=page.w)
    canvas.paragraph(trainer.perk, page.moved(0, PERK_Y), PERK, leading=LEADING)


def _draw_part_heading(canvas: Canvas, caption: str, subject: str, box: Box) -> Box:
    """Rule off a part of a card and head it, beside its picture. Return where its words go."""
    page = box.right_part(box.w - PICTURE_ROOM)
    canvas.fill(box.top_part(RULE_HEIGHT), RULE)
    canvas.text(caption, page.x, page.y + CAPTION_Y, SMALL, room=page.w)
    canvas.text(subject, page.x, page.y + SUBJECT_Y, SUBJECT, room=page.w)
    return page.moved(0, WORDS_Y)
