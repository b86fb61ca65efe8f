"""The collection: the tack, the Cups and the stud book, with what is still to be found."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from racegame.artspec.stable_looks import STABLE_LOOKS
from racegame.artspec.theme import CREAM, GOLD, NIGHT, PINE, SAGE
from racegame.modes.season import terms
from racegame.modes.season.stud_book import PAGES
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.twists import TWIST_NAMES
from racegame.modes.season.unlocks import seasons_until_page, seasons_until_piece
from racegame.modes.season.world import NAMES
from racegame.sim.tack import PIECES, Piece
from racegame.ui.audio import MUSIC
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import PORTRAIT
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.keepsakes import (
    draw_rival,
    draw_sprite,
    piece_badge,
    twist_badge,
)
from racegame.ui.modes.season.trophies import GALLERY, GALLERY_ART, HEADER, TITLE, TITLE_MARGIN
from racegame.ui.modes.season.yard import PROPS
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button, Painted
from racegame.words import plural

TABS = HEADER.inset(16, 12).right_part(1080)
BOARD = Box(40, 150, 1300, 910)
GRID = BOARD.inset(22)
CELL_GAP = 12
CELLS = [cell for row in GRID.rows(*[1] * 4, gap=CELL_GAP) for cell in row.columns(*[1] * 6, gap=CELL_GAP)]
TWISTS_ROW, LEVELS_ROW = GRID.rows(2, 3, gap=CELL_GAP)
CELL_PADDING = 8
CELL_NAME_HEIGHT = 44
CELL_RADIUS = 12
LOCKED_GROUND = "#0f1e25"
RIBBON_MARGIN = 30

# The card that says more of whatever was pointed at last.
CARD = Box(1360, 150, 520, 800)
CARD_PICTURE, CARD_NAME, CARD_WORDS, CARD_STATUS = CARD.inset(30).rows(300, 80, 290, 46, gap=8)
BACK = Box(CARD.x, 968, CARD.w, 92)

PICTURE_HEIGHT = 126  # the room that a piece of tack takes at size 1
CUP_HEIGHT = 250
LARGEST_PICTURE = 2
UNWON_TINT = "#3d5258"

CELL_NAME = Style("label", scale.NOTE, CREAM)
NAME = Style("title", 50, NIGHT)
WORDS = Style("body", scale.BODY, NIGHT)
STATUS = Style("label", 26, PINE)


class Exhibit(NamedTuple):
    """One thing in the collection, whether or not it has been found."""

    id: str
    box: Box
    picture: Callable[[Canvas, Box], None]  # draws it to fit a box
    name: str
    words: str
    status: str = ""
    is_locked: bool = False
    has_ribbon: bool = False


class Shelf(NamedTuple):
    """One page of the collection."""

    id: str
    title: str
    progress: str
    exhibits: list[Exhibit]


class CollectionScene(Scene):
    """Shows one shelf of the collection at a time, beside a card for the exhibit that is pointed at."""

    focus = "back"

    def __init__(self, env: Env, room: TrophyRoom, back: Callable[[], None], at_stud_book: bool) -> None:
        super().__init__(env)
        self._back = back
        tack, stud_book = _tack_shelf(room), _stud_book_shelf(room)
        self._shelves = (tack, _cups_shelf(room), stud_book)
        self._shelf = stud_book if at_stud_book else tack
        self._chosen = _newest_on(self._shelf)

    def needs(self) -> Sequence[AnyAsset]:
        return (*GALLERY_ART, PORTRAIT)

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 0.6}

    def controls(self) -> list[Control]:
        tabs = [
            Button(
                shelf.id,
                box,
                partial(self._turn_to, shelf),
                label=f"{shelf.title} · {shelf.progress}",
                selected=shelf is self._shelf,
                sound="tab",
            )
            for shelf, box in zip(self._shelves, TABS.columns(1, 1, 1, gap=12), strict=True)
        ]
        exhibits = [
            Painted(
                exhibit.id,
                exhibit.box,
                partial(self._choose, exhibit),
                paint=partial(self._paint, exhibit),
                sound="tab",
            )
            for exhibit in self._shelf.exhibits
        ]
        back = Button("back", BACK, self._back, label="Back", primary=True, keys=(pygame.K_ESCAPE,))
        return [*tabs, *exhibits, back]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(GALLERY)
        canvas.panel("panel", HEADER)
        canvas.text("The Collection", HEADER.x + TITLE_MARGIN, HEADER.cy, TITLE)
        canvas.cached(BOARD, self._shelf.id, partial(_draw_board, canvas, self._shelf))

    def draw_over(self, canvas: Canvas) -> None:
        """The card is drawn after the controls, since only then is it known what is pointed at."""
        canvas.cached(CARD, self._chosen.id, partial(_draw_card, canvas, self._chosen))

    def _turn_to(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._chosen = _newest_on(shelf)

    def _choose(self, exhibit: Exhibit) -> None:
        self._chosen = exhibit

    def _paint(self, exhibit: Exhibit, canvas: Canvas, mood: Mood) -> None:
        self._chosen = next((each for each in self._shelf.exhibits if each.id == self.pointed), self._chosen)
        if exhibit is self._chosen:
            canvas.outline(exhibit.box, GOLD, CELL_RADIUS, line=3)


def _newest_on(shelf: Shelf) -> Exhibit:
    """Return the last exhibit that is open, or the first if none is."""
    return next((each for each in reversed(shelf.exhibits) if not each.is_locked), shelf.exhibits[0])


def _tack_shelf(room: TrophyRoom) -> Shelf:
    exhibits = [_piece_exhibit(room, piece, box) for piece, box in zip(PIECES, CELLS, strict=True)]
    return Shelf("tack", "Tack", _left(len(PIECES) - len(room.open.pieces), "find"), exhibits)


def _piece_exhibit(room: TrophyRoom, piece: Piece, box: Box) -> Exhibit:
    badge = piece_badge(piece)
    has_won = piece in room.winning_tack
    if wait := seasons_until_piece(piece, room.openings):
        # The season of the day has all the tack, so a piece can win a Cup before it is open.
        return _locked(badge.id, box, "piece of tack", wait)._replace(has_ribbon=has_won)
    return Exhibit(
        badge.id,
        box,
        partial(_draw_fitted, badge.sprite),
        name=badge.name,
        words=badge.sentence,
        status="It has won a Gold Cup." if has_won else "Win a Gold Cup in it, for a ribbon.",
        has_ribbon=has_won,
    )


def _cups_shelf(room: TrophyRoom) -> Shelf:
    exhibits = []
    twist_boxes = TWISTS_ROW.columns(*[1] * len(TWIST_NAMES), gap=CELL_GAP)
    for twist, box in zip(TWIST_NAMES, twist_boxes, strict=True):
        badge = twist_badge(twist)
        is_won = twist in room.twists_won
        exhibit = Exhibit(
            badge.id,
            box,
            partial(_draw_fitted, badge.sprite),
            name=f"{badge.name} twist",
            words=badge.sentence,
            status="You have won this Cup." if is_won else "Win this Cup, for a ribbon.",
            has_ribbon=is_won,
        )
        exhibits.append(exhibit)
    level_boxes = LEVELS_ROW.columns(*[1] * len(terms.LEVELS), gap=CELL_GAP)
    exhibits += [_level_exhibit(room, level, box) for level, box in enumerate(level_boxes, 1)]
    unwon = [exhibit for exhibit in exhibits if not exhibit.has_ribbon]
    return Shelf("cups", "Cups", _left(len(unwon), "win"), exhibits)


def _level_exhibit(room: TrophyRoom, level: int, box: Box) -> Exhibit:
    cups = room.cups[level - 1]
    refusal = room.why_not_level(level)
    status = f"You have won {cups:,} {plural('Cup', cups)} here." if cups else "Win a Cup here, for a ribbon."
    return Exhibit(
        f"level-{level}",
        box,
        partial(_draw_cup, level, cups > 0),
        name=f"{terms.LEVELS[level].title} level",
        words=terms.RIDDEN_LEVELS[level].sentence,
        status=refusal or status,
        is_locked=refusal is not None,
        has_ribbon=cups > 0,
    )


def _stud_book_shelf(room: TrophyRoom) -> Shelf:
    exhibits = []
    for number, (rival, box) in enumerate(zip(NAMES, CELLS, strict=True), 1):
        if wait := seasons_until_page(rival, room.openings):
            exhibits.append(_locked(f"page-{number}", box, "rival’s page", wait)._replace(name=rival))
        else:
            status = "Your nemesis." if rival == room.nemesis else ""
            picture = partial(_draw_portrait, rival)
            exhibit = Exhibit(f"page-{number}", box, picture, name=rival, words=PAGES[rival], status=status)
            exhibits.append(exhibit)
    return Shelf("stud-book", "Stud book", _left(len(NAMES) - len(room.open.pages), "find"), exhibits)


def _locked(exhibit_id: str, box: Box, noun: str, wait: int) -> Exhibit:
    when = "your next season" if wait == 1 else f"{wait} more seasons"
    return Exhibit(
        exhibit_id,
        box,
        partial(_draw_fitted, "hook_locked"),
        name=f"In {wait} {plural('season', wait)}",
        words=f"This {noun} opens when you have played {when}, won or lost.",
        is_locked=True,
    )


def _left(count: int, verb: str) -> str:
    return f"{count} to {verb}" if count else "complete"


def _draw_board(canvas: Canvas, shelf: Shelf) -> None:
    canvas.panel("panel", BOARD)
    for exhibit in shelf.exhibits:
        box = exhibit.box
        inside = box.inset(CELL_PADDING)
        style = CELL_NAME.coloured(SAGE) if exhibit.is_locked else CELL_NAME
        canvas.fill(box, LOCKED_GROUND if exhibit.is_locked else PINE, CELL_RADIUS)
        exhibit.picture(canvas, inside.top_part(inside.h - CELL_NAME_HEIGHT))
        canvas.text(exhibit.name, *inside.bottom_part(CELL_NAME_HEIGHT).centre, style, CENTRE, room=inside.w)
        if exhibit.has_ribbon:
            draw_sprite(canvas, "ribbon", box.right - RIBBON_MARGIN, box.y + RIBBON_MARGIN, size=1.2)


def _draw_card(canvas: Canvas, exhibit: Exhibit) -> None:
    canvas.panel("card", CARD)
    canvas.fill(CARD_PICTURE, PINE, CELL_RADIUS)
    exhibit.picture(canvas, CARD_PICTURE)
    canvas.text(exhibit.name, *CARD_NAME.centre, NAME, CENTRE, room=CARD_NAME.w)
    canvas.paragraph(exhibit.words, CARD_WORDS, WORDS, CENTRE)
    canvas.text(exhibit.status, *CARD_STATUS.centre, STATUS, CENTRE, room=CARD_STATUS.w)


def _draw_fitted(sprite: str, canvas: Canvas, box: Box) -> None:
    size = min(box.w / PICTURE_HEIGHT, box.h / PICTURE_HEIGHT, LARGEST_PICTURE)
    draw_sprite(canvas, sprite, *box.centre, size=round(size, 1))


def _draw_cup(level: int, is_won: bool, canvas: Canvas, box: Box) -> None:
    stand = box.inset(CELL_PADDING)
    size = round(stand.h / CUP_HEIGHT, 1)
    cup = canvas.assets[PROPS].picture(f"cup_{level}", 0, size, None if is_won else UNWON_TINT)
    canvas.picture(cup, stand.cx, stand.bottom)


def _draw_portrait(rival: str, canvas: Canvas, box: Box) -> None:
    draw_rival(canvas, STABLE_LOOKS[rival], box)
