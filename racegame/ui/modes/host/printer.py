"""Saves a hosted night's papers among the host's documents, and offers to open them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from racegame.cardfile.template import template_xlsx
from racegame.desktop.opening import open_file
from racegame.modes.host.books import Books
from racegame.storage.crest import read_crest
from racegame.storage.documents import keep_document
from racegame.ui.common.menus import Question
from racegame.ui.control import Choice
from racegame.ui.scene import Env


class Paper(NamedTuple):
    """Something that a host can print or export."""

    id: str  # of its button
    label: str
    purpose: str
    file_name: str


PROGRAMME = Paper(
    "programme", "Programme", "Every race and horse, and how to bet", "Race night programme.html"
)
SALES_FORM = Paper(
    "sales-form", "Sales form", "For selling horses, jockeys and races", "Race night sales form.html"
)
TALLY_SHEETS = Paper(
    "tally-sheets", "Tally sheets", "For sellers to count their tickets on", "Race night tally sheets.html"
)
TICKETS = Paper("tickets", "Tickets", "Numbered, and ready to cut out", "Race night tickets.html")
STATEMENT = Paper("statement", "Statement", "The night’s money, on one page", "Race night statement.html")
WORKBOOK = Paper("workbook", "Workbook", "All the books, as a spreadsheet (.xlsx)", "Race night books.xlsx")
RESULTS = Paper("results", "Results", "A row for each race, as plain text (.csv)", "Race night results.csv")


class Printer:
    """Makes each paper from the night as it stands. No file is ever overwritten."""

    def __init__(self, env: Env, books: Callable[[], Books], folder: Path) -> None:
        """`folder` is that of the saves."""
        self._env = env
        self._books = books
        self._folder = folder

    def save(self, paper: Paper) -> None:
        """Raises GameError if the paper cannot be made yet, or cannot be saved."""
        from racegame import printing  # slow to import, and seldom needed

        makers = {
            PROGRAMME: printing.programme_html,
            SALES_FORM: printing.sales_form_html,
            TALLY_SHEETS: printing.tally_sheets_html,
            TICKETS: printing.tickets_html,
            STATEMENT: printing.statement_html,
            WORKBOOK: printing.books_xlsx,
            RESULTS: printing.results_csv,
        }
        night = printing.Night(self._books().save, read_crest(self._folder))
        self._keep(paper.file_name, makers[paper](night))

    def save_template(self) -> None:
        terms = self._books().terms
        self._keep("Race card.xlsx", template_xlsx(terms.races, terms.runners))

    def _keep(self, name: str, data: bytes) -> None:
        path = keep_document(name, data, self._folder)
        answers = [
            Choice("copy-the-path", "Copy the path", partial(self._env.copy, str(path))),
            Choice("open", "Open", partial(open_file, path)),
            Choice("done", "Done", self._env.scenes.pop),
        ]
        self._env.scenes.push(SavedNotice(self._env, "Saved", str(path), answers))


class SavedNotice(Question):
    """Says where a paper has been saved. It may still be up when the filled template is dropped on it."""

    def take_file(self, path: Path) -> None:
        self.env.scenes.pop()
        self.env.scenes.top.take_file(path)
