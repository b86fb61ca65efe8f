"""Leaving the game, which never loses anything without asking."""

from collections.abc import Callable

from racegame.storage.data_folder import DataFolder, Unsaved
from racegame.ui.common.menus import Question
from racegame.ui.control import Choice
from racegame.ui.scene import Env


class UnsavedQuestion(Question):
    """Asks whether to leave although something cannot be saved."""


class Departure:
    """Tries once more to save everything before the player goes, and asks first if that fails."""

    def __init__(self, env: Env, data_folder: DataFolder) -> None:
        self._env = env
        self._data_folder = data_folder

    def quit(self) -> None:
        """Close the window, if everything is saved or the player agrees."""
        self.ask_first(lambda lost: self._env.scenes.quit())

    def ask_first(self, leave: Callable[[Unsaved | None], None]) -> None:
        """Call `leave` with what the player has agreed to lose, or with None if everything is saved."""
        scenes = self._env.scenes
        if isinstance(scenes.top, UnsavedQuestion):
            scenes.pop()
        unsaved = self._data_folder.save_all()
        if unsaved is None:
            leave(None)
            return
        words = (
            f"{unsaved.subject} could not be saved: {unsaved.reason}. "
            "Unless that is put right, leaving loses all that has happened since the last save."
        )
        answers = [
            Choice("leave-anyway", "Leave anyway", lambda: leave(self._data_folder.save_all())),
            Choice("stay", "Stay", scenes.pop),
        ]
        scenes.push(UnsavedQuestion(self._env, "Leave without saving?", words, answers))
