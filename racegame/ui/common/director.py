"""The base class of directors, which join a mode's rules to its scenes."""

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
from racegame.ui.gfx.horses import PORTRAIT, SILKS
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.scene import Env

Arguments = ParamSpec("Arguments")


class Director(ABC):
    """Chooses which of a mode's scenes is on screen, and turns what the player does there into moves.

    A scene never holds the mode. The director gives it the values to show and the functions to call, and
    after a move it shows whichever scene the mode's save now calls for. It also opens the pause menu, the
    rules and the settings. One director is in charge at a time, from its `carry_on` until another's.

    A subclass must provide `show_next` and `exits`. It may override `rules`, `first_rules`,
    `standing_art` and `later_art`. One that is listed in `racegame.ui.modes.registry` is made from an `Env`
    and a `Navigation`. It may be made only to ask its mode's progress, so its constructor must show nothing.
    """

    keeps_awake = False  # whether to hold off the screen saver while it is in charge

    def __init__(self, env: Env, mode: Mode[Any] | None = None) -> None:
        """`mode` is resumed when this director takes charge, and left when it leaves.

        It is None for a director that has no save, such as a replay's.
        """
        self.env = env
        self.scenes = env.scenes
        self.mode = mode

    @abstractmethod
    def show_next(self) -> None:
        """Show the scene for wherever the player has got to, by passing it to `self.scenes.show`.

        It is called when the director takes charge, and after each action that was wrapped by `then`.
        It should go by the mode's save, so that a player who closed the window comes back to the same place.
        """

    @abstractmethod
    def exits(self) -> list[Choice]:
        """Return the mode's own choices for the end of the menu, such as Leave.

        It is called each time that the menu is built.
        """

    def standing_art(self) -> Sequence[AnyAsset]:
        """Return the art to keep loaded whatever the scene. It is called when the scene changes.

        Unless this is overridden it is the hall's, so that a betting table is quick to reach from anywhere.
        """
        return (ROOM, PORTRAIT, SILKS)

    def later_art(self) -> Sequence[AnyAsset]:
        """Return the art and the chores of the scenes that may come next, where the scene cannot know them.

        It is called when the scene changes, and they are loaded after all else.
        """
        return ()

    def rules(self) -> list[RulesTab]:
        """Return the pages of "How to play". Unless this is overridden, they are those of the games."""
        tabs = [RulesTab(name, game.title, game.rules_page) for name, game in GAMES.items()]
        return [*tabs, RulesTab(FULL_CARD, tables()[FULL_CARD], full_card_page)]

    def first_rules(self) -> str:
        """Return the id of the page that "How to play" opens at."""
        return self.rules()[0].id

    def carry_on(self) -> None:
        """Take charge of the window, resume the mode, and show the scene that the player has got to."""
        self.env.director = self
        pygame.display.set_allow_screensaver(not self.keeps_awake)
        if self.mode:
            self.mode.resume()
        self.show_next()

    def leave(self) -> None:
        """Put the mode away. It is called when the player goes to another mode, or the window closes."""
        if self.mode:
            self.mode.leave()

    def then(self, action: Callable[Arguments, object]) -> Callable[Arguments, None]:
        """Return a function for a scene to call, which does `action` and then calls `show_next`.

        If the action raises an error, the scene stays as it is.
        """

        def act(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
            action(*arguments, **named)
            self.show_next()

        return act

    def menu(self) -> list[Choice]:
        """Return the choices of the pause menu, apart from Resume. A scene may also show them itself."""
        return [
            Choice("rules", "Rules", self.open_rules),
            Choice("settings", "Settings", self._open_settings),
            *self.exits(),
        ]

    def open_menu(self) -> None:
        """Open the pause menu. It is called by Escape, and by a scene's Menu button."""
        choices = [Choice("resume", "Resume", self._resume), *self.menu()]
        self.scenes.push(Menu(self.env, "Paused", choices))

    def open_rules(self) -> None:
        """Open "How to play", unless it is open already. It is called by F1, and from the menu."""
        if not isinstance(self.scenes.top, RulesScene):
            self.scenes.push(RulesScene(self.env, self.rules(), self.first_rules()))

    def follow_clicker(self, is_onward: bool) -> None:
        """Act on PageDown or PageUp, which a presenter's clicker sends, if no control has taken it."""

    def attend(self, is_on_screen: bool) -> bool:
        """Deal with whatever has come from outside the window. Returns whether a new frame is due.

        It is called in every step of the loop, even while a dialog is open or the window is minimised.
        `is_on_screen` is False while a new scene has yet to be drawn.
        """
        return False

    def report(self, store: Store[Any]) -> None:
        """Tell the player, once, if the store's file was damaged and had to be mended."""
        if store.notice:
            answers = [Choice("carry-on", "Carry on", self.scenes.pop)]
            self.scenes.push(Question(self.env, "A file was damaged", store.notice, answers))
        store.notice = None

    def confirm(self, title: str, words: str, label: str, action: Callable[[], None]) -> None:
        """Ask before doing something that cannot be undone. Enter answers no.

        `label` goes on the button that calls `action`, which must close the question or show another scene.
        """
        answers = [Choice("confirm", label, action), Choice("cancel", "Cancel", self.scenes.pop)]
        self.scenes.push(Question(self.env, title, words, answers))

    def _resume(self) -> None:
        self.scenes.pop()
        self.scenes.top.release()

    def _open_settings(self) -> None:
        self.scenes.push(SettingsMenu(self.env))
