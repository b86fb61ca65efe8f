"""Brings a card into a night, from a dropped file or from the clipboard."""

import os
import re
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from racegame.cardfile.card import RaceCard
from racegame.cardfile.source import Source, in_every_code_page, open_text
from racegame.errors import GameError
from racegame.storage.browsing import path_in
from racegame.ui.common.file_chooser import choose_file
from racegame.ui.common.menus import Question
from racegame.ui.control import Choice
from racegame.ui.modes.host.card_preview.dialog import CardPreview, Night
from racegame.ui.scene import Env

HOW_TO_PASTE = (
    "To use a file, drag it onto this window. Or open it, copy its cells or its lines, and paste those."
)
SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt")
_FILE_NAME = re.compile(r".+\.(csv|tsv|txt|xlsx?|xlsm|ods|numbers)", re.IGNORECASE)


class CardImport:
    """Reads a card and shows it for approval, or says why it cannot be read."""

    def __init__(
        self,
        env: Env,
        races_run: int,
        why_not_use: Callable[[RaceCard], str | None],
        use: Callable[[RaceCard], None],
        runners: int = 8,
        has_sold_tickets: bool = False,
    ) -> None:
        self._env = env
        self._night = Night(races_run, runners, has_sold_tickets, why_not_use, use)

    def open(self) -> None:
        """Ask which file has the card, and read it."""
        choose_file(self._env, "Open a card", SUFFIXES, self.take_file)

    def take_file(self, path: Path) -> None:
        self._preview(in_every_code_page(path))

    def paste(self) -> None:
        """Reads the clipboard's text, or the file that it names.

        A copied file arrives as its path or URI on Linux, its name on macOS, and nothing on Windows.
        """
        text = self._env.pasted()
        line = text.strip().strip('"')
        path = path_in(line) if line.startswith("file://") else line
        if os.path.isabs(path) and os.path.isfile(path):  # noqa: PTH113, PTH117 (Path raises on very long text)
            self.take_file(Path(path))
        elif not line or _FILE_NAME.fullmatch(line):
            self._tell("There is no card to paste", HOW_TO_PASTE)
        else:
            self._preview(_sources_of_text(text))

    def _preview(self, sources: Iterator[Source]) -> None:
        """Nothing is opened until the first source is asked for, so any refusal arises here."""
        try:
            first = next(sources)
        except GameError as error:
            self._tell("That card cannot be read", str(error))
        else:
            preview = CardPreview(self._env, chain([first], sources), self._night)
            self._env.scenes.push(preview)

    def _tell(self, title: str, words: str) -> None:
        close = Choice("close", "Close", self._env.scenes.pop)
        self._env.scenes.push(Question(self._env, title, words, [close]))


def _sources_of_text(text: str) -> Iterator[Source]:
    """Pasted text is Unicode already, so it has only one."""
    yield open_text(text)
