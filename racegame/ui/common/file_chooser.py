"""A dialog for choosing a file, which is the same on every desktop and in full screen."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Thread
from typing import NamedTuple

import pygame

from racegame.artspec.theme import CREAM, GOLD, PINE, SAGE, SLATE
from racegame.errors import BadInput, GameError
from racegame.names import printable
from racegame.storage import browsing
from racegame.storage.browsing import Entry, Place
from racegame.ui.common.menus import BUTTON_HEIGHT, GAP, Dialog
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.hall import text_field
from racegame.ui.widgets.scroller import Scroller

SIZE = (1400, 820)
PLACES_WIDTH = 260
MOST_PLACES = 10
PLACE_GAP = 10
PATH_HEIGHT = 62
LONGEST_PATH = 1000
PATH_SHOWN = 70  # characters, from its end
ROWS = 11
LIST_PADDING = 12
ROW_PADDING = 18
ROW_RADIUS = 10
NAME_X = 62
DATE_WIDTH = 240
SCROLLER_SIZE = (360, 52)
CANCEL_WIDTH = 260
FOLDER_TAB = Box(0, -14, 14, 10)  # these three are placed from the left middle of a row
FOLDER_BODY = Box(0, -9, 30, 22)
SHEET = Box(4, -14, 22, 28)
ICON_RADIUS = 3

NAME = Style("label", scale.BODY, CREAM)
NOTE = Style("body", scale.SMALL, SAGE)
MESSAGE = Style("body", scale.BODY, SAGE)


class Listing(NamedTuple):
    """What was found in a folder, or else why it could not be read, and the places to go from there."""

    folder: Path
    places: Sequence[Place] = ()
    entries: Sequence[Entry] = ()
    message: str = ""  # shown if there are no entries


def choose_file(env: Env, title: str, suffixes: Sequence[str], chosen: Callable[[Path], None]) -> None:
    """Ask for a file with one of these suffixes, such as ".csv". A typed path may have any suffix.

    The dialog has closed when `chosen` is called. If that raises GameError, it opens again and says why.
    """
    env.scenes.push(FileChooser(env, title, suffixes, chosen))


class FileChooser(Dialog):
    """Lists a folder's files and folders. They are read on another thread, since a drive may be slow."""

    def __init__(self, env: Env, title: str, suffixes: Sequence[str], chosen: Callable[[Path], None]) -> None:
        super().__init__(env, title, *SIZE)
        self._suffixes = [suffix.lower() for suffix in suffixes]
        self._chosen = chosen
        self._foot = self.body.bottom_part(BUTTON_HEIGHT)
        self._top = self.body.top_part(PATH_HEIGHT)
        middle = self.body.top_part(self.body.h - BUTTON_HEIGHT - GAP)
        middle = middle.bottom_part(middle.h - PATH_HEIGHT - GAP)
        self._places = middle.left_part(PLACES_WIDTH)
        self._list = middle.right_part(middle.w - PLACES_WIDTH - GAP)
        self._scroller_box = Box.around(self._list.cx, self._foot.cy, *SCROLLER_SIZE)
        self._listing = Listing(Path())
        self._coming: Future[Listing] | None = None
        self._open(None)

    def controls(self) -> list[Control]:
        folder = self._listing.folder
        up = Button(
            "up",
            self._top.left_part(PLACES_WIDTH),
            partial(self._open, folder.parent),
            label="Up a folder",
            refusal="This is the top folder." if folder.parent == folder else None,
            keys=(pygame.K_BACKSPACE,),
        )
        path = text_field(
            "path",
            self._top.right_part(self._list.w),
            text="",
            commit=self._go_to,
            longest=LONGEST_PATH,
            prompt=_end_of(folder),
            hint="Click to type or paste the path of a file or a folder",
        )
        paste = Button(
            "paste-a-path",
            self._foot.left_part(PLACES_WIDTH),
            lambda: self._go_to(self.env.pasted()),
            label="Paste a path",
            takes_paste=True,
        )
        return [
            up,
            path,
            *self._place_buttons(),
            *self._entry_rows(),
            paste,
            *self._scroller.controls(self._scroller_box),
            Button("cancel", self._foot.right_part(CANCEL_WIDTH), self.env.scenes.pop, label="Cancel"),
        ]

    def is_moving(self) -> bool:
        return self._coming is not None

    def update(self, seconds: float) -> None:
        if self._coming and self._coming.done():
            self._show(self._coming.result())
            self._coming = None

    def scroll(self, rows: int) -> None:
        self._scroller.scroll(rows)

    def take_file(self, path: Path) -> None:
        self.env.scenes.pop()
        self.env.scenes.top.take_file(path)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel("well", self._list)
        if not self._listing.entries:
            words_box = self._list.inset(NAME_X).bottom_part(self._list.h / 2)
            canvas.paragraph(self._listing.message, words_box, MESSAGE, CENTRE)
        self._scroller.draw(canvas, self._scroller_box)

    def _open(self, folder: Path | None) -> None:
        """Start to read a folder, or with None the one that has the newest file."""
        coming: Future[Listing] = Future()
        self._coming = coming
        self._show(Listing(folder or Path.home(), self._listing.places, message="Looking…"))
        # A daemon, so that a drive which never answers cannot keep the game from closing.
        Thread(target=lambda: coming.set_result(_listing(folder, self._suffixes)), daemon=True).start()

    def _show(self, listing: Listing) -> None:
        self._listing = listing
        self._scroller = Scroller("files", len(listing.entries), ROWS, has_keys=True)
        self.focus = "entry-0" if listing.entries else "path"

    def _go_to(self, text: str) -> None:
        path = self._listing.folder / browsing.path_in(text)
        if os.path.isdir(path):  # noqa: PTH112 (Path raises on very long text)
            self._open(Path(os.path.normpath(path)))
        elif os.path.isfile(path):  # noqa: PTH113
            self._choose(path)
        else:
            raise BadInput("There is no file or folder with that path.")

    def _choose(self, path: Path) -> None:
        self.env.scenes.pop()
        try:
            self._chosen(path)
        except GameError:
            self.env.scenes.push(self)
            raise

    def _place_buttons(self) -> list[Control]:
        boxes = self._places.rows(*[1] * MOST_PLACES, gap=PLACE_GAP)
        return [
            Button(
                f"place-{index}",
                box,
                partial(self._open, place.path),
                label=printable(place.name),
                selected=place.path == self._listing.folder,
            )
            for index, (place, box) in enumerate(zip(self._listing.places, boxes, strict=False))
        ]

    def _entry_rows(self) -> list[Control]:
        """The ids count from the top of the box, so that the focus stays in view as the list scrolls."""
        boxes = self._list.inset(LIST_PADDING).rows(*[1] * ROWS)
        entries = [self._listing.entries[index] for index in self._scroller.visible]
        return [
            Painted(
                f"entry-{row}",
                box,
                partial(self._open if entry.is_folder else self._choose, entry.path),
                paint=partial(_draw_entry, entry, box),
                ignores_second_click=True,
                radius=ROW_RADIUS,
            )
            for row, (entry, box) in enumerate(zip(entries, boxes, strict=False))
        ]


def _listing(folder: Path | None, suffixes: Sequence[str]) -> Listing:
    places = browsing.places()
    if folder is not None:
        return _listing_of(folder, places, suffixes)
    own_folders = [place.path for place in places if place.is_own] or [Path.home()]
    return max((_listing_of(each, places, suffixes) for each in own_folders), key=_newest_file_time)


def _listing_of(folder: Path, places: Sequence[Place], suffixes: Sequence[str]) -> Listing:
    try:
        entries = browsing.entries(folder, suffixes)
    except BadInput as error:
        return Listing(folder, places, message=str(error))
    return Listing(folder, places, entries, message=f"Nothing here ends in {', '.join(suffixes)}.")


def _newest_file_time(listing: Listing) -> float:
    return max((entry.changed.timestamp() for entry in listing.entries if entry.changed), default=0)


def _end_of(folder: Path) -> str:
    text = printable(str(folder))
    return text if len(text) <= PATH_SHOWN else f"…{text[-PATH_SHOWN:]}"


def _draw_entry(entry: Entry, box: Box, canvas: Canvas, mood: Mood) -> None:
    if mood.hovered:
        canvas.fill(box, SLATE if mood.pressed else PINE, ROW_RADIUS)
    left = box.x + ROW_PADDING
    if entry.changed is None:
        canvas.fill(FOLDER_TAB.moved(left, box.cy), GOLD, ICON_RADIUS)
        canvas.fill(FOLDER_BODY.moved(left, box.cy), GOLD, ICON_RADIUS)
    else:
        canvas.fill(SHEET.moved(left, box.cy), CREAM, ICON_RADIUS)
        changed = f"{entry.changed.day} {entry.changed:%b %Y, %H:%M}"
        canvas.text(changed, box.right - ROW_PADDING, box.cy, NOTE, RIGHT)
    canvas.elided_text(printable(entry.path.name), box.x + NAME_X, box.cy, NAME, box.w - NAME_X - DATE_WIDTH)
