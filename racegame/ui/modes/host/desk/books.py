"""A night's books, which close it but can be looked at between races too."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.modes.host.books import Books
from racegame.ui.common.hall import HallScene, menu_button, rail_boxes
from racegame.ui.control import Choice, Control, with_id
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.host.desk.book_pages import TOOLBAR, BookPage, NotesPage, RacesPage, StatementPage
from racegame.ui.modes.host.summary import draw_raised
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.rail import MAIN
from racegame.ui.widgets.slip import PAPER

TABS = TOOLBAR.left_part(780).columns(1, 1, 1, gap=12)
ADVICE = "Enter other income and costs, such as the door, a raffle or the hall, in Set-up."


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
        draw_raised(canvas, PAPER, books, ADVICE)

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
