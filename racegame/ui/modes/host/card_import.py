"""Brings a card into a night, from a dropped file or from the clipboard."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.request import url2pathname

from racegame.cardfile import reader
from racegame.cardfile.card import RaceCard
from racegame.errors import GameError, refuse
from racegame.ui.common.menus import Question
from racegame.ui.control import Choice
from racegame.ui.modes.host.card_preview import CardPreview
from racegame.ui.scene import Env

HOW_TO_PASTE = (
    "To use a file, drag it onto this window. Or open it, copy its cells or its lines, and paste those."
)
_FILE_NAME = re.compile(r".+\.(csv|tsv|txt|xlsx?|xlsm|ods|numbers)", re.IGNORECASE)


class CardImport:
    """Reads a card and shows it for approval, or says why it cannot be read."""

    def __init__(
        self,
        env: Env,
        races_run: int,
        why_not_use: Callable[[RaceCard], str | None],
        use: Callable[[RaceCard], None],
    ) -> None:
        self._env = env
        self._races_run = races_run
        self._why_not_use = why_not_use
        self._use = use

    def take_file(self, path: Path) -> None:
        self._preview(partial(reader.read_file, path))

    def paste(self) -> None:
        """A copied file arrives as its path or URI on Linux, its name on macOS, and nothing on Windows."""
        text = self._env.pasted()
        line = text.strip().strip('"')
        path = url2pathname(line.removeprefix("file://")) if line.startswith("file://") else line
        if os.path.isabs(path) and os.path.isfile(path):  # noqa: PTH113, PTH117 (Path raises on very long text)
            self.take_file(Path(path))
        elif not line or _FILE_NAME.fullmatch(line):
            answers = [Choice("close", "Close", self._env.scenes.pop)]
            self._env.scenes.push(Question(self._env, "There is no card to paste", HOW_TO_PASTE, answers))
        else:
            self._preview(partial(reader.read_text, text))

    def _preview(self, read: Callable[[], RaceCard]) -> None:
        try:
            refuse(self._why_not_use(card := read()))
        except GameError as error:
            self._env.scenes.push(
                Question(
                    self._env,
                    "That card cannot be read",
                    str(error),
                    [Choice("close", "Close", self._env.scenes.pop)],
                )
            )
        else:
            self._env.scenes.push(CardPreview(self._env, card, self._races_run, partial(self._use, card)))
