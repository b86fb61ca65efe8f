"""A night's books, which close it but can be looked at between races too."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.artspec.theme import LOSS, NIGHT, PINE, PROFIT
from racegame.modes.host.books import Books
from racegame.ui.common.hall import HallScene, menu_button, rail_boxes
from racegame.ui.control import Choice, Control, with_id
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.desk.book_pages import TOOLBAR, BookPage, NotesPage, RacesPage, StatementPage
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.paper import ADVICE, draw_paper, draw_perforation, draw_row
from racegame.ui.widgets.rail import MAIN
from racegame.ui.widgets.slip import PAPER

TABS = TOOLBAR.left_part(780).columns(1, 1, 1, gap=12)
SUMMARY_MARGIN = 16

SUM = Style("number", scale.HEADING, NIGHT)
CAPTION = Style("label", scale.BODY, NIGHT, track=2)
RAISED = Style("number", 130, PROFIT)


class BooksScene(HallScene):
    """The books as tabs, beside the total raised. `choices` are its buttons, the main one first."""

    def __init__(
        self,
        env: Env,
        books: Books,
        correct: Callable[[int], None],
        choices: Sequence[Choice],
        first_page: str = "statement",
    ) -> None:
        super().__init__(env)
        self._books = books
        self._choices = choices
        self._pages = (StatementPage(books), RacesPage(books, correct), NotesPage(books))
        self._page: BookPage = next(page for page in self._pages if page.name == first_page)
        self.focus = first_page
        env.audio.play("paper")

    def controls(self) -> list[Control]:
        main, *others = self._choices
        return [
            *(self._tab(page) for page in self._pages),
            *self._page.controls(),
            *map(Button.of, others, rail_boxes(len(others))),
            Button.of(main, MAIN, primary=True),
            menu_button(self.env),
        ]

    def scroll(self, rows: int) -> None:
        self._page.scroller.scroll(rows)
        self._keep_focus_in_sight()

    def draw(self, canvas: Canvas) -> None:
        books = self._books
        progress = "Final" if books.is_final else f"{len(books.accounts)} of {books.terms.races} races run"
        draw_masthead(canvas, "The books", progress, books.terms.title)
        self._page.draw(canvas)
        self._draw_summary(canvas)

    def _tab(self, page: BookPage) -> Control:
        box = TABS[self._pages.index(page)]
        is_open = page is self._page
        return Button(
            page.name, box, partial(self._open, page), label=page.title, selected=is_open, sound="tab"
        )

    def _open(self, page: BookPage) -> None:
        self._page = page
        self.focus = page.name

    def _keep_focus_in_sight(self) -> None:
        if not with_id(self.focus, self.controls()):
            self.focus = self._page.name

    def _draw_summary(self, canvas: Canvas) -> None:
        books = self._books
        money = books.terms.money
        page = draw_paper(canvas, PAPER, "For the Cause", PINE)
        income, outgoings, tear, caption, raised, advice = page.inset(0, SUMMARY_MARGIN).rows(
            1, 1, 0.7, 0.7, 2, 2.4
        )
        draw_row(canvas, "Income", money(books.income_cents), income, SUM)
        draw_row(canvas, "Outgoings", money(-books.outgoings_cents), outgoings, SUM)
        draw_perforation(canvas, page, tear.cy)
        canvas.text("RAISED" if books.is_final else "RAISED SO FAR", *caption.centre, CAPTION, CENTRE)
        style = RAISED if books.raised_cents >= 0 else RAISED.coloured(LOSS)
        canvas.text(money(books.raised_cents), *raised.centre, style, align=CENTRE, room=raised.w)
        words = "Enter other income and costs, such as the door, a raffle or the hall, in Set-up."
        canvas.paragraph(words, advice.moved(0, SUMMARY_MARGIN), ADVICE, CENTRE)
