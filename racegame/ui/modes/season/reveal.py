"""The strip along the foot of an ending, which reveals what the season opened."""

from functools import partial

from racegame.artspec.stable_looks import STABLE_LOOKS
from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.modes.season.stud_book import PAGES
from racegame.modes.season.trophies import Trophy
from racegame.sim.tack import Piece
from racegame.ui.control import Choice, Control
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import ramp
from racegame.ui.gfx.horses import PORTRAIT
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.keepsakes import (
    PORTRAIT_SHAPE,
    SPRITE,
    draw_rival,
    draw_sprite,
    piece_badge,
)
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.particles import EFFECTS

REVEAL_ART = (TACK, PORTRAIT, EFFECTS)

STRIP = Box(40, 914, 1340, 150)
SIDE = STRIP.inset(20, 14).left_part(220)
HEADING, COLLECTION = SIDE.rows(1, 1, gap=6)
FINDS = STRIP.inset(20, 16).right_part(1056)
FIND_GAP = 18
PIECE_SIZE = 0.9
GLOW_SIZE = 0.78
NAME_HEIGHT = 38
LEADING = 1.18
HEADING_LINE = 15  # from the heading's middle to that of each of its lines

FIRST_SECONDS = 1.0  # until the first find is shown
NEXT_SECONDS = 0.7
SPARKLE_SECONDS = 0.6
SPARKLE_FRAMES = 6
SPARKLE_SIZE = 2

TITLE = Style("number", scale.BODY, GOLD, 2)
SUBTITLE = Style("label", scale.SMALLER, SAGE)
NAME = Style("title", scale.LEAD, GOLD)
SENTENCE = Style("body", 23, CREAM)
REASON = Style("body", 26, CREAM)


class Reveal:
    """Shows a lock for each thing that a season opened, and then opens them one after another."""

    def __init__(self, env: Env, trophy: Trophy, collection: Choice) -> None:
        self._env = env
        self._opened = trophy.opened
        self._why_nothing = trophy.why_nothing_opened
        self._collection = collection
        count = len(self._opened.pieces) + len(self._opened.pages)
        self._boxes = FINDS.columns(*[1] * count, gap=FIND_GAP) if count else []
        self._times = [FIRST_SECONDS + NEXT_SECONDS * number for number in range(count)]
        self._age = 0.0

    def controls(self) -> list[Control]:
        return [Button.of(self._collection, COLLECTION)]

    def update(self, seconds: float) -> None:
        shown = self._shown
        self._age += seconds
        if self._shown > shown:
            self._env.audio.play("win_small", 0.6)

    def hurry(self) -> None:
        self._age = max([self._age, *self._times])

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(STRIP, self._shown, partial(self._draw_strip, canvas))
        if not self._env.is_lively:
            return
        for time, box in zip(self._times, self._boxes, strict=True):
            progress = ramp(self._age, time, time + SPARKLE_SECONDS)
            if 0 < progress < 1:
                frame = int(progress * SPARKLE_FRAMES)
                sparkle = canvas.assets[EFFECTS].picture("sparkle", frame, SPARKLE_SIZE)
                canvas.picture(sparkle, *box.left_part(SPRITE).centre)

    @property
    def _shown(self) -> int:
        """How many of the finds can be seen by now."""
        if not self._env.is_lively:
            return len(self._times)
        return len([time for time in self._times if time <= self._age])

    def _draw_strip(self, canvas: Canvas) -> None:
        canvas.panel("panel", STRIP)
        if self._why_nothing:
            canvas.text("NOTHING NEW", *HEADING.centre, TITLE.coloured(SAGE), CENTRE)
            canvas.text(self._why_nothing, FINDS.x, FINDS.cy, REASON, room=FINDS.w)
            return
        if self._opened.pieces:
            title, subtitle = "NEW TACK", "On sale from next season"
        else:
            title, subtitle = "A NEW PAGE", "of the stud book"
        canvas.text(title, HEADING.cx, HEADING.cy - HEADING_LINE, TITLE, CENTRE)
        canvas.text(subtitle, HEADING.cx, HEADING.cy + HEADING_LINE, SUBTITLE, CENTRE)
        painters = [partial(_draw_piece, canvas, piece) for piece in self._opened.pieces]
        painters += [partial(_draw_page, canvas, rival) for rival in self._opened.pages]
        for number, (paint, box) in enumerate(zip(painters, self._boxes, strict=True)):
            if number < self._shown:
                paint(box)
            else:
                draw_sprite(canvas, "hook_locked", *box.left_part(SPRITE).centre, size=PIECE_SIZE)


def _draw_piece(canvas: Canvas, piece: Piece, box: Box) -> None:
    badge = piece_badge(piece)
    picture = box.left_part(SPRITE)
    draw_sprite(canvas, "tack_glow", *picture.centre, size=GLOW_SIZE)
    draw_sprite(canvas, badge.sprite, *picture.centre, size=PIECE_SIZE)
    _draw_words(canvas, badge.name, badge.sentence, box.right_part(box.w - picture.w - FIND_GAP))


def _draw_page(canvas: Canvas, rival: str, box: Box) -> None:
    window = box.left_part(box.h * PORTRAIT_SHAPE)
    draw_rival(canvas, STABLE_LOOKS[rival], window)
    _draw_words(canvas, rival, PAGES[rival], box.right_part(box.w - window.w - FIND_GAP))


def _draw_words(canvas: Canvas, name: str, words: str, box: Box) -> None:
    """Write a name and its words, in the middle of the box's height."""
    height = NAME_HEIGHT + len(canvas.type.wrap(words, SENTENCE, box.w)) * SENTENCE.size * LEADING
    block = Box.around(*box.centre, box.w, height)
    canvas.text(name, block.x, block.top_part(NAME_HEIGHT).cy, NAME, room=block.w)
    canvas.paragraph(words, block.moved(0, NAME_HEIGHT), SENTENCE, leading=LEADING)
