"""Leaving the game, which never loses anything without asking."""

from collections.abc import Callable

from racegame.storage.shelf import Shelf, Unsaved
from racegame.ui.scene import Env
from racegame.ui.scenes.menus import Question


class UnsavedQuestion(Question):
    """Asks whether to leave although something cannot be saved."""


class Departure:
    """Tries once more to save everything before the player goes, and asks first if that fails."""

    def __init__(self, env: Env, shelf: Shelf) -> None:
        self._env = env
        self._shelf = shelf

    def quit(self) -> None:
        """Close the window, if everything is saved or the player agrees."""
        self.ask_first(lambda lost: self._env.scenes.quit())

    def ask_first(self, leave: Callable[[Unsaved | None], None]) -> None:
        """Call `leave` with what the player has agreed to lose, or with None if everything is saved."""
        scenes = self._env.scenes
        if isinstance(scenes.top, UnsavedQuestion):
            scenes.pop()
        unsaved = self._shelf.save_all()
        if unsaved is None:
            leave(None)
            return
        words = f"{unsaved} If you leave now, all that has happened since the last save will be lost."
        answers = {"Leave anyway": lambda: leave(self._shelf.save_all()), "Stay": scenes.pop}
        scenes.push(UnsavedQuestion(self._env, "Leave without saving?", words, answers))
