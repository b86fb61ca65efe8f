"""What every director does: the pause menu, the rules and the settings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ParamSpec

import pygame

from racegame.games.horse_race import full_card_page
from racegame.games.registry import FULL_CARD, GAMES, tables
from racegame.modes.base import Mode
from racegame.storage.store import Store
from racegame.ui.common.menus import Menu, Question, SettingsMenu
from racegame.ui.common.rules import RulesScene, RulesTab
from racegame.ui.control import Choice
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.scene import Env

Arguments = ParamSpec("Arguments")


class Director(ABC):
    """One is in charge at a time, from its `carry_on` until another's."""

    keeps_awake = False  # the screen, even when nobody touches the mouse

    def __init__(self, env: Env, mode: Mode[Any] | None = None) -> None:
        """`mode` is the one that it shows, which it resumes as it takes charge and leaves as it goes."""
        self.env = env
        self.scenes = env.scenes
        self.mode = mode

    def carry_on(self) -> None:
        """Take charge, and go to wherever the player belongs."""
        self.env.director = self
        pygame.display.set_allow_screensaver(not self.keeps_awake)
        if self.mode:
            self.mode.resume()
        self.show_next()

    @abstractmethod
    def show_next(self) -> None: ...

    def then(self, action: Callable[Arguments, object]) -> Callable[Arguments, None]:
        """The action, followed by whatever scene comes of it."""

        def act(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
            action(*arguments, **named)
            self.show_next()

        return act

    @abstractmethod
    def exits(self) -> list[Choice]:
        """The last choices on the menu."""

    def standing_art(self) -> Sequence[AnyAsset]:
        """What to keep loaded, whatever the scene."""
        return ()

    def rules(self) -> list[RulesTab]:
        """The pages of "How to play"."""
        tabs = [RulesTab(name, game.title, game.rules_page) for name, game in GAMES.items()]
        return [*tabs, RulesTab(FULL_CARD, tables()[FULL_CARD], full_card_page)]

    def first_rules(self) -> str:
        """Return the id of the page that "How to play" opens at."""
        return self.rules()[0].id

    def leave(self) -> None:
        """The player is going to another mode, or the window is closing."""
        if self.mode:
            self.mode.leave()

    def menu(self) -> list[Choice]:
        return [
            Choice("rules", "Rules", self.open_rules),
            Choice("settings", "Settings", self._open_settings),
            *self.exits(),
        ]

    def open_menu(self) -> None:
        self.scenes.push(Menu(self.env, "Paused", [Choice("resume", "Resume", self._resume), *self.menu()]))

    def open_rules(self) -> None:
        if not isinstance(self.scenes.top, RulesScene):
            self.scenes.push(RulesScene(self.env, self.rules(), self.first_rules()))

    def report(self, store: Store[Any]) -> None:
        """Tell the player if a file had to be mended."""
        if store.notice:
            self.scenes.push(
                Question(
                    self.env,
                    "A file was damaged",
                    store.notice,
                    [Choice("carry-on", "Carry on", self.scenes.pop)],
                )
            )
        store.notice = None

    def confirm(self, title: str, words: str, label: str, action: Callable[[], None]) -> None:
        """Ask before something that cannot be undone. Enter answers no."""
        self.scenes.push(
            Question(
                self.env,
                title,
                words,
                [Choice("confirm", label, action), Choice("cancel", "Cancel", self.scenes.pop)],
            )
        )

    def _resume(self) -> None:
        self.scenes.pop()
        self.scenes.top.release()

    def _open_settings(self) -> None:
        self.scenes.push(SettingsMenu(self.env))
