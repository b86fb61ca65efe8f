"""What every director does: the pause menu, the rules and the settings."""

from collections.abc import Callable, Sequence
from typing import Any, ParamSpec, TypeAlias

import pygame

from racegame.modes.games import FULL_CARD, TABLES
from racegame.modes.mode import Mode
from racegame.modes.rulebook import PAGES, Page, full_card
from racegame.storage.store import Store
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.scene import Env
from racegame.ui.scenes.menus import Menu, Question, SettingsMenu
from racegame.ui.scenes.rules import RulesScene

Arguments = ParamSpec("Arguments")
Choices: TypeAlias = dict[str, Callable[[], None]]  # buttons, by label


class Director:
    """One is in charge at a time, from its `carry_on` until another's."""

    keeps_awake = False  # the screen, even when nobody touches the mouse

    def __init__(self, env: Env, mode: Mode[Any] | None = None) -> None:
        """`mode` is the one that it shows, which it resumes as it takes charge and leaves as it goes."""
        self.env = env
        self.scenes = env.scenes
        self._mode = mode

    def carry_on(self) -> None:
        """Take charge, and go to wherever the player belongs."""
        self.env.director = self
        pygame.display.set_allow_screensaver(not self.keeps_awake)
        if self._mode:
            self._mode.resume()
        self.show_next()

    def show_next(self) -> None:
        raise NotImplementedError

    def then(self, action: Callable[Arguments, object]) -> Callable[Arguments, None]:
        """The action, followed by whatever scene comes of it."""

        def act(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
            action(*arguments, **named)
            self.show_next()

        return act

    def exits(self) -> Choices:
        """The last choices on the menu."""
        raise NotImplementedError

    def standing_art(self) -> Sequence[AnyAsset]:
        """What to keep loaded, whatever the scene."""
        return ()

    def rules(self) -> dict[str, Callable[[], Page]]:
        """The pages of "How to play", by title."""
        return {TABLES[name]: page for name, page in {**PAGES, FULL_CARD: full_card}.items()}

    def first_rules(self) -> str:
        return next(iter(self.rules()))

    def leave(self) -> None:
        """The player is going to another mode, or the window is closing."""
        if self._mode:
            self._mode.leave()

    def menu(self) -> Choices:
        return {"Rules": self.open_rules, "Settings": self._open_settings, **self.exits()}

    def open_menu(self) -> None:
        self.scenes.push(Menu(self.env, "Paused", {"Resume": self._resume, **self.menu()}))

    def open_rules(self) -> None:
        if not isinstance(self.scenes.top, RulesScene):
            self.scenes.push(RulesScene(self.env, self.rules(), self.first_rules()))

    def report(self, store: Store[Any]) -> None:
        """Tell the player if a file had to be mended."""
        if store.notice:
            self.scenes.push(
                Question(self.env, "A file was damaged", store.notice, {"Carry on": self.scenes.pop})
            )
        store.notice = None

    def confirm(self, title: str, words: str, label: str, action: Callable[[], None]) -> None:
        """Ask before something that cannot be undone. Enter answers no."""
        self.scenes.push(Question(self.env, title, words, {label: action, "Cancel": self.scenes.pop}))

    def _resume(self) -> None:
        self.scenes.pop()
        self.scenes.top.release()

    def _open_settings(self) -> None:
        self.scenes.push(SettingsMenu(self.env))
