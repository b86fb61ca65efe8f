"""Saves a hosted night's papers among the host's documents, and offers to open them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from racegame.cardfile.template import template_xlsx
from racegame.desktop.opening import open_file
from racegame.modes.host.books import Books
from racegame.storage.documents import keep_document
from racegame.ui.common.menus import Question
from racegame.ui.control import Choice
from racegame.ui.scene import Env


class Printer:
    """Makes each paper from the night as it stands. No file is ever overwritten."""

    def __init__(self, env: Env, books: Callable[[], Books], folder: Path) -> None:
        """`folder` is that of the saves."""
        self._env = env
        self._books = books
        self._folder = folder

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
        self._env.scenes.push(Question(self._env, "Saved", str(path), answers))
