"""The notice of a season's Gold Cup: its going, its twist and the player's nemesis."""

from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD
from racegame.modes.season import rulebook, terms
from racegame.modes.season.view import SeasonView
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.yard import GOING_ICONS

WEIGHTS = (0.8, 1.2, 1.15)  # the widths of the going, the twist and the nemesis, in proportion
GAP = 20
GOING_WIDTH_ALONE = 700
PICTURE_ROOM = 100
PICTURE_X = 44
GOING_SIZE = 2
TWIST_SIZE = 0.76
NEMESIS_SIZE = 1.5
TITLE_RISE = 30  # from the middle, as is the next
WORDS_RISE = 9
LEADING = 1.2

TITLE = Style("title", scale.LEAD, GOLD)
WORDS = Style("body", scale.SMALL, CREAM)

GOING_WORDS = {
    "good": "The Cup’s ground will be dry, where Mud faces add less.",
    "soft": "The Cup’s ground will be wet, where Mud faces add more.",
}


class Item(NamedTuple):
    """The words of one part of the notice."""

    title: str
    words: str


def draw_cup_notice(canvas: Canvas, view: SeasonView, box: Box) -> None:
    """Draw the notice in a row, on a dark ground. A season under rules 1 has only the going."""
    going, twist, nemesis = box.columns(*WEIGHTS, gap=GAP)
    if not view.is_ridden:
        going = box.left_part(GOING_WIDTH_ALONE)
    canvas.icon(GOING_ICONS[view.cup_going], going.x + PICTURE_X, going.cy, GOING_SIZE, GOLD)
    _draw_item(canvas, Item(f"{view.cup_going.capitalize()} going", GOING_WORDS[view.cup_going]), going)
    if not view.is_ridden:
        return
    picture = canvas.assets[TACK].picture(f"twist_{view.twist}", 0, TWIST_SIZE)
    canvas.picture(picture, twist.x + PICTURE_X, twist.cy)
    _draw_item(canvas, Item(f"The twist: {view.cup.twist.title}", view.cup.twist.sentence), twist)
    draw_nemesis_mark(canvas, nemesis.x + PICTURE_X, nemesis.cy, NEMESIS_SIZE)
    _draw_item(canvas, _nemesis_item(view), nemesis)


def draw_nemesis_mark(canvas: Canvas, x: float, y: float, size: float = 1) -> None:
    canvas.picture(canvas.assets[TACK].picture("nemesis", 0, size), x, y)


def _nemesis_item(view: SeasonView) -> Item:
    who = "It won the last Cup that you lost" if view.has_met_nemesis else "It is the rival to beat"
    extra = rulebook.faces_of("burst", terms.NEMESIS_BURSTS)
    return Item(f"Nemesis: {view.nemesis}", f"{who}, and has a head start of {extra}.")


def _draw_item(canvas: Canvas, item: Item, box: Box) -> None:
    page = box.right_part(box.w - PICTURE_ROOM)
    canvas.text(item.title, page.x, page.cy - TITLE_RISE, TITLE, room=page.w)
    canvas.paragraph(item.words, page._replace(y=page.cy - WORDS_RISE), WORDS, leading=LEADING)
