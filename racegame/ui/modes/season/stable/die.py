"""Draws the die: its board, what each face gives, and what is lit on it."""

from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, NIGHT
from racegame.modes.season import terms
from racegame.modes.season.face_sums import FaceWorth, worths
from racegame.modes.season.tack_room import Link
from racegame.modes.season.twists import Twist
from racegame.modes.season.view import SeasonView
from racegame.sim import grid
from racegame.sim.mount import GOOD, IN_FORM_AT, Mount
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.stable.layout import BOARD, BOARD_HEADING, LIT, SLOTS
from racegame.ui.modes.season.stable.outlook import Outlook
from racegame.ui.modes.season.yard import PROPS, TILE_NAME_DROP, TILE_NAMES
from racegame.words import with_sign

TITLE = Style("title", scale.LARGE, CREAM)
FORM = Style("number", scale.NOTE, CREAM, track=1.2)
TWIST_NOTE = Style("label", scale.TINY, CORAL, track=1.2)
HEADING_MARGIN = 24
FORM_ROOM = 420
FORM_RISE = 11  # when there is a note under it
NOTE_DROP = 13

NAME = Style("number", scale.SMALL, CREAM, track=1)
LONG_NAME = Style("number", scale.TINY, CREAM)
NAME_ROOM = 114
AMOUNT = Style("number", scale.NOTE, CREAM)
AMOUNT_DROP = 13  # of its middle, below the tile's
AMOUNT_HEIGHT = 28
AMOUNT_PADDING = 9

TILE_RADIUS = 17
DIMMING = "#0c181e90"
LIT_REACH = 4
LIT_LINE = 5
NEW_REACH = 6
NEW_LINE = 8
CORNER_INSET = 19  # of the middle of a mark in a tile's corner
CHANGE = Style("number", scale.SMALL, NIGHT)
CHANGE_DISC = 38
OLD_FACE_SIZE = 0.34
RAIL_SIZE = 0.32
LINK_DISC = 26
LINK_RIM = 3
LINK_ICON_SIZE = 0.55


class Tile(NamedTuple):
    """How one slot of the die looks."""

    worth: FaceWorth
    was: FaceWorth  # before whatever is previewed
    is_forged: bool
    is_new: bool
    is_lit: bool
    is_dimmed: bool
    is_on_the_rail: bool


def tiles_for(view: SeasonView, outlook: Outlook) -> list[Tile]:
    shown = worths(outlook.mount, outlook.is_soft)
    now = worths(view.horse.mount, outlook.is_soft)
    is_about_tack = bool(outlook.lit) and outlook.new_slot is None
    return [
        Tile(
            worth=shown[slot],
            was=now[slot],
            is_forged=slot in view.horse.bought,
            is_new=slot == outlook.new_slot,
            is_lit=slot in outlook.lit,
            is_dimmed=is_about_tack and slot not in outlook.lit,
            is_on_the_rail=view.cup.twist.blanks_top_row and slot in grid.TOP_ROW,
        )
        for slot in grid.SLOTS
    ]


def draw_board(canvas: Canvas) -> None:
    canvas.picture(canvas.assets[PROPS].picture("board"), BOARD.x, BOARD.y)
    canvas.text("Your Die", BOARD.x + HEADING_MARGIN, BOARD_HEADING.cy, TITLE)


def draw_form(canvas: Canvas, box: Box, mount: Mount, twist: Twist) -> None:
    """Write what is in form, and anything that the Cup will do to the die."""
    x = box.right - HEADING_MARGIN
    y = box.cy
    if note := _twist_note(twist):
        canvas.text(note, x, y + NOTE_DROP, TWIST_NOTE, RIGHT)
        y -= FORM_RISE
    canvas.text(form_words(mount), x, y, FORM, align=RIGHT, room=FORM_ROOM)


def form_words(mount: Mount) -> str:
    if mount.carries_weights:
        return "NOTHING IN FORM"
    if names := [terms.FACE_NAMES[kind] for kind in GOOD if mount.is_in_form(kind)]:
        return f"IN FORM: {', '.join(names)}".upper()
    count = mount.faces.count(mount.trainer)
    return f"{terms.FACE_NAMES[mount.trainer]}: {count} OF {IN_FORM_AT} FOR FORM".upper()


def draw_slot(canvas: Canvas, box: Box, tile: Tile) -> None:
    props = canvas.assets[PROPS]
    worth = tile.worth
    canvas.picture(props.picture(f"tile_{worth.kind}"), *box.centre)
    if tile.is_forged:
        canvas.picture(props.picture("tile_rim"), *box.centre)
    if tile.is_dimmed:
        canvas.fill(box, DIMMING, TILE_RADIUS)
    if tile.is_new:
        canvas.outline(box.inset(-NEW_REACH), LIT, TILE_RADIUS + NEW_REACH, NEW_LINE)
    elif tile.is_lit:
        canvas.outline(box.inset(-LIT_REACH), LIT, TILE_RADIUS + LIT_REACH, LIT_LINE)
    name = f"{TILE_NAMES[worth.kind]} {worth.when}".strip().upper()
    style = LONG_NAME if worth.when else NAME
    canvas.text(name, box.cx, box.cy + TILE_NAME_DROP, style, align=CENTRE, room=NAME_ROOM)
    if any(worth.amounts):
        _draw_amount(canvas, box, worth, tile.is_dimmed)
    _draw_corners(canvas, box.inset(CORNER_INSET), tile)


def draw_link(canvas: Canvas, link: Link) -> None:
    """Mark the edge between two faces that help each other."""
    one, other = (SLOTS[slot] for slot in link)
    disc = Box.around((one.cx + other.cx) / 2, (one.cy + other.cy) / 2, LINK_DISC, LINK_DISC)
    canvas.fill(disc, NIGHT, radius=LINK_DISC)
    canvas.fill(disc.inset(LINK_RIM), LIT, radius=LINK_DISC)
    canvas.icon("plus", *disc.centre, LINK_ICON_SIZE, NIGHT)


def _twist_note(twist: Twist) -> str:
    if twist.blanks_top_row:
        return "THE TOP ROW WILL BE BLANKS IN THE CUP"
    if twist.stops_form:
        return "FORM WILL NOT COUNT IN THE CUP"
    return ""


def _draw_amount(canvas: Canvas, box: Box, worth: FaceWorth, is_dimmed: bool) -> None:
    ground, ink = (LIT, NIGHT) if worth.is_helped and not is_dimmed else (NIGHT, CREAM)
    width = canvas.type.width(worth.words, AMOUNT) + 2 * AMOUNT_PADDING
    label = Box.around(box.cx, box.cy + AMOUNT_DROP, width, AMOUNT_HEIGHT)
    canvas.fill(label, ground, radius=AMOUNT_HEIGHT / 2)
    canvas.text(worth.words, *label.centre, AMOUNT.coloured(ink), CENTRE)


def _draw_corners(canvas: Canvas, corners: Box, tile: Tile) -> None:
    """Draw the Rail's flag, and either the face that would be lost or the change in the most it gives."""
    if tile.is_on_the_rail:
        canvas.picture(canvas.assets[TACK].picture("twist_rail", 0, RAIL_SIZE), corners.x, corners.y)
    change = max(tile.worth.amounts) - max(tile.was.amounts)
    if tile.is_new:
        old_face = canvas.assets[PROPS].picture(f"tile_{tile.was.kind}", 0, OLD_FACE_SIZE)
        canvas.picture(old_face, corners.right, corners.y)
        canvas.icon("cross", corners.right, corners.y, tint=NIGHT)
    elif change:
        ground = LIT if change > 0 else CORAL
        canvas.fill(
            Box.around(corners.right, corners.y, CHANGE_DISC, CHANGE_DISC), ground, radius=CHANGE_DISC
        )
        canvas.text(with_sign(change), corners.right, corners.y, CHANGE, CENTRE)
