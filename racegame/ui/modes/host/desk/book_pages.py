"""The pages of a night's books: the statement, the races, and the notes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, PROFIT
from racegame.modes.host.books import Books, Entry
from racegame.modes.host.notes import Note, notes
from racegame.modes.host.pool import Account
from racegame.ui.common.hall import FELT
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import Painted
from racegame.ui.widgets.paper import RULE, RULE_HEIGHT
from racegame.ui.widgets.scroller import Scroller
from racegame.ui.widgets.wording import draw_token

TOOLBAR = FELT.left_part(1340).top_part(60)
PAGE = FELT.left_part(1340).bottom_part(FELT.h - 74)
SCROLLER = TOOLBAR.right_part(320).inset(0, (TOOLBAR.h - pager.HEIGHT) / 2)
SCROLLER_RADIUS = 12
PADDING = 24
GAP = 16

HEADING_HEIGHT = 52
TALLEST_ENTRY = 54
ENTRY_SHARE = 0.62  # of a row's height, for the size of its lettering
AMOUNT_SHARE = 0.4  # the most of a row's width that its amount may take

RACES_HEADINGS = PAGE.top_part(30)
RACE_ROWS = Box(PAGE.x, RACES_HEADINGS.bottom + 4, PAGE.w, PAGE.h - 74).rows(*[1] * 8, gap=6)
RACES_ADVICE = PAGE.bottom_part(30)
RACE_COLUMNS = (0.35, 1.7, 0.3, 1.6, 0.7, 1, 1, 1.1)
RACE_FIGURES = ("TICKETS", "EACH PAID", "FEES AND BIDS", "RAISED")
TOKEN_SIZE = 0.9

NOTE_ROWS = PAGE.rows(*[1] * 5, gap=8)
NOTE_LABEL_WIDTH = 190
NOTE_LEADING = 1.2

HEADING = Style("title", scale.LARGE, NIGHT)
SIDE_TOTAL = Style("number", scale.LARGE, NIGHT)
ENTRY = Style("label", scale.LEAD, NIGHT)
COLUMN = Style("label", scale.SMALL, CREAM, track=1.4)
RACE_NAME = Style("label", scale.BODY, NIGHT)
RACE_FIGURE = Style("number", scale.LEAD, NIGHT)
ADVICE = Style("body", scale.NOTE, CREAM)
NOTHING = Style("voice", scale.LARGE, FADED)
NOTE_KIND = Style("label", scale.NOTE, LOSS)
NOTE_STYLES = (Style("body", scale.NOTE, NIGHT), Style("label", scale.SMALL, NIGHT))  # the first that fits


class BookPage(ABC):
    """One tab of the books, with a list of `count` items of which `room` are in view."""

    def __init__(self, name: str, title: str, count: int = 0, room: int = 0) -> None:
        self.name = name
        self.title = title
        self.scroller = Scroller(name, count, room)
        self._scrolls = count > room

    def controls(self) -> list[Control]:
        return self.scroller.controls(SCROLLER)

    def draw(self, canvas: Canvas) -> None:
        if self._scrolls:
            canvas.fill(SCROLLER, NIGHT, SCROLLER_RADIUS)
            self.scroller.draw(canvas, SCROLLER)
        canvas.cached(PAGE, (self.name, self.scroller.visible), partial(self.paint, canvas))

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw the part of the list that is in view."""


class StatementPage(BookPage):
    """What came in, beside what went out."""

    def __init__(self, books: Books) -> None:
        super().__init__("statement", "Statement")
        self._books = books

    def paint(self, canvas: Canvas) -> None:
        books = self._books
        left, right = PAGE.columns(1, 1, gap=GAP)
        self._paint_side(canvas, left, "Income", books.income, books.income_cents)
        self._paint_side(canvas, right, "Outgoings", books.outgoings, books.outgoings_cents)

    def _paint_side(
        self, canvas: Canvas, card: Box, title: str, entries: Sequence[Entry], cents: int
    ) -> None:
        money = self._books.terms.money
        inside = card.inset(PADDING, GAP / 2)
        heading = inside.top_part(HEADING_HEIGHT)
        canvas.panel("card", card)
        canvas.text(title, heading.x, heading.cy, HEADING)
        canvas.text(money(cents), heading.right, heading.cy, SIDE_TOTAL, align=RIGHT, room=heading.w / 2)
        canvas.fill(heading.bottom_part(RULE_HEIGHT), RULE)
        if not entries:
            canvas.text("Nothing yet", *card.centre, NOTHING, CENTRE)
            return
        height = min(TALLEST_ENTRY, (inside.h - HEADING_HEIGHT) / len(entries))
        style = ENTRY._replace(size=min(ENTRY.size, round(height * ENTRY_SHARE)))
        for index, entry in enumerate(entries):
            y = heading.bottom + height * (index + 0.5)
            used = canvas.text(
                money(entry.cents), inside.right, y, style, RIGHT, room=inside.w * AMOUNT_SHARE
            )
            canvas.elided_text(entry.label, inside.x, y, style, room=inside.w - used - GAP)


class RacesPage(BookPage):
    """A row for each race that has been run, which opens its counts to be corrected."""

    def __init__(self, books: Books, correct: Callable[[int], None]) -> None:
        super().__init__("races", "Race by race", len(books.accounts), len(RACE_ROWS))
        self._accounts = books.accounts
        self._money = books.terms.money
        self._correct = correct

    def controls(self) -> list[Control]:
        rows = [
            Painted(
                f"correct-race-{index + 1}",
                box,
                partial(self._correct, index + 1),
                paint=partial(self._paint_row, self._accounts[index], box),
            )
            for index, box in zip(self.scroller.visible, RACE_ROWS, strict=False)
        ]
        return [*super().controls(), *rows]

    def paint(self, canvas: Canvas) -> None:
        if not self._accounts:
            _paint_empty_page(canvas, "No race has been run yet.")
            return
        _, race, winner, _, *figures = _race_columns(RACES_HEADINGS)
        canvas.text("RACE", race.x, race.cy, COLUMN)
        canvas.text("WINNER", winner.x, winner.cy, COLUMN)
        for heading, box in zip(RACE_FIGURES, figures, strict=True):
            canvas.text(heading, box.right, box.cy, COLUMN, RIGHT)
        canvas.text("Click a race to correct its counts.", RACES_ADVICE.x, RACES_ADVICE.cy, ADVICE)

    def _paint_row(self, account: Account, box: Box, canvas: Canvas, mood: Mood) -> None:
        number, race, token, winner, *cells = _race_columns(box)
        canvas.panel("card_hover" if mood.hovered else "card", box)
        canvas.text(str(account.number), *number.centre, RACE_FIGURE.coloured(FADED), CENTRE)
        canvas.elided_text(account.race.card.name, race.x, race.cy, RACE_NAME, room=race.w)
        draw_token(canvas, account.winner, *token.centre, TOKEN_SIZE)
        canvas.elided_text(account.winning_horse.name, winner.x, winner.cy, RACE_NAME, room=winner.w)
        figures = (
            (f"{sum(account.sold):,}", NIGHT),
            (self._money(account.payout_cents) if account.payout_cents else "No tickets", NIGHT),
            (self._money(account.fees.cents), NIGHT),
            (self._money(account.raised_cents), PROFIT if account.raised_cents >= 0 else LOSS),
        )
        for (words, ink), cell in zip(figures, cells, strict=True):
            canvas.text(words, cell.right, cell.cy, RACE_FIGURE.coloured(ink), align=RIGHT, room=cell.w)


class NotesPage(BookPage):
    """Everything that did not go in the usual way."""

    def __init__(self, books: Books) -> None:
        self._notes = notes(books)
        title = f"Notes ({len(self._notes)})" if self._notes else "Notes"
        super().__init__("notes", title, len(self._notes), len(NOTE_ROWS))

    def paint(self, canvas: Canvas) -> None:
        if not self._notes:
            _paint_empty_page(canvas, "Nothing has been queried, corrected or declared void.")
        for index, box in zip(self.scroller.visible, NOTE_ROWS, strict=False):
            _paint_note(canvas, self._notes[index], box)


def _race_columns(row: Box) -> list[Box]:
    return row.inset(GAP, 0).columns(*RACE_COLUMNS, gap=GAP)


def _paint_empty_page(canvas: Canvas, words: str) -> None:
    canvas.panel("card", PAGE)
    canvas.text(words, *PAGE.centre, NOTHING, CENTRE)


def _paint_note(canvas: Canvas, note: Note, card: Box) -> None:
    inside = card.inset(PADDING, GAP / 4)
    race, kind = inside.inset(0, GAP).left_part(NOTE_LABEL_WIDTH).rows(1, 1)
    words = inside.right_part(inside.w - NOTE_LABEL_WIDTH)

    def height(style: Style) -> float:
        return len(canvas.type.wrap(note.sentence, style, words.w)) * style.size * NOTE_LEADING

    style = next((style for style in NOTE_STYLES if height(style) <= words.h), NOTE_STYLES[-1])
    canvas.panel("card", card)
    canvas.text(f"Race {note.number}", race.x, race.cy, SIDE_TOTAL)
    canvas.text(note.kind, kind.x, kind.cy, NOTE_KIND)
    canvas.paragraph(
        note.sentence, words.moved(0, (words.h - height(style)) / 2), style, leading=NOTE_LEADING
    )
