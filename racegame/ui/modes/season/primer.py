"""The three things that a newcomer must know before choosing a trainer, each with a picture."""

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.modes.season import terms
from racegame.sim.horse_race import FACES, LENGTH
from racegame.sim.mount import BAD, BLANK, GOOD, IN_FORM_AT
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.yard import TILE_NAMES, draw_tile

PRIMER = Box(20, 126, 1880, 190)
GOAL, DIE, FORM = PRIMER.columns(455, 930, 455, gap=20)
MARGIN = 24
TITLE_Y = 38  # from the top of a panel, as are the others that end in Y
WORDS_Y = 68
LEADING = 1.22

CUP_ROOM = 92
CUP_SIZE = 2.4

DIE_WORDS_WIDTH = 312
GROUPS = {"FOUR GOOD KINDS": GOOD, "": (BLANK,), "BAD": BAD}
GROUP_GAP = 12
GROUP_Y = 38
BRACKET_Y = 56
TILE_Y = 104
TILE_NAME_Y = 157
TILE_SIZE = 0.56
TILE_STEP = 76

FORM_TILE_Y = 155
FORM_TILE_SIZE = 0.34
FORM_TILE_STEP = 46
FORM_SIGN_GAP = 8

TITLE = Style("title", scale.LEAD, GOLD)
WORDS = Style("body", scale.SMALL, CREAM)
CAPTION = Style("label", scale.TINY, SAGE, track=1.4)
TILE_NAME = Style("label", scale.TINY, CREAM, track=0.6)
FORM_SIGN = Style("number", scale.BODY, CREAM, track=1)


def draw_primer(canvas: Canvas) -> None:
    _draw_goal(canvas)
    _draw_die(canvas)
    _draw_form(canvas)


def _draw_goal(canvas: Canvas) -> None:
    page = GOAL.inset(MARGIN, 0)
    canvas.panel("panel", GOAL)
    canvas.icon("cup", page.x + CUP_ROOM / 2 - MARGIN / 3, page.cy, CUP_SIZE, GOLD)
    words = f"It is run on day {terms.CUP_DAY}. Until then, race once a day for money to improve your horse."
    _draw_words(canvas, "Win the Gold Cup", words, page.right_part(page.w - CUP_ROOM))


def _draw_die(canvas: Canvas) -> None:
    page = DIE.inset(MARGIN, 0)
    canvas.panel("panel", DIE)
    words = (
        f"Each turn of a race to {LENGTH}, your horse moves by two dice, plus a roll of its own die, "
        f"which has {FACES} faces."
    )
    _draw_words(canvas, "Buy better faces", words, page.left_part(DIE_WORDS_WIDTH))
    counts = [len(kinds) for kinds in GROUPS.values()]
    tiles = page.right_part(TILE_STEP * sum(counts) + GROUP_GAP * (len(counts) - 1))
    for (caption, kinds), box in zip(GROUPS.items(), tiles.columns(*counts, gap=GROUP_GAP), strict=True):
        _draw_group(canvas, caption, kinds, box)


def _draw_group(canvas: Canvas, caption: str, kinds: tuple[str, ...], box: Box) -> None:
    if caption:
        canvas.text(caption, box.cx, box.y + GROUP_Y, CAPTION, CENTRE)
        canvas.fill(Box(box.x, box.y + BRACKET_Y, box.w, 2).inset(4, 0), SAGE)
    for kind, column in zip(kinds, box.columns(*[1] * len(kinds)), strict=True):
        draw_tile(canvas, kind, column.cx, box.y + TILE_Y, TILE_SIZE)
        canvas.text(TILE_NAMES[kind], column.cx, box.y + TILE_NAME_Y, TILE_NAME, CENTRE)


def _draw_form(canvas: Canvas) -> None:
    page = FORM.inset(MARGIN, 0)
    y = page.y + FORM_TILE_Y
    canvas.panel("panel", FORM)
    words = f"Each trainer has a kind. Have {IN_FORM_AT} of that kind, and they all add more."
    _draw_words(canvas, "Get “in form”", words, page)
    for number in range(IN_FORM_AT):
        draw_tile(canvas, GOOD[0], page.x + (number + 0.5) * FORM_TILE_STEP, y, FORM_TILE_SIZE)
    canvas.text("= IN FORM", page.x + IN_FORM_AT * FORM_TILE_STEP + FORM_SIGN_GAP, y, FORM_SIGN)


def _draw_words(canvas: Canvas, title: str, words: str, page: Box) -> None:
    canvas.text(title, page.x, page.y + TITLE_Y, TITLE, room=page.w)
    canvas.paragraph(words, page.moved(0, WORDS_Y), WORDS, leading=LEADING)
