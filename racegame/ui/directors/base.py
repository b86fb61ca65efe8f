"""What every director does: the pause menu, the rules and the settings."""

from collections.abc import Callable, Sequence
from typing import Any

from racegame.sim.horse_race import HorseRace
from racegame.storage.store import Store
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.scene import Env
from racegame.ui.scenes.menus import Menu, Question, SettingsMenu
from racegame.ui.scenes.rules import RulesScene


class Director:
    """One is in charge at a time, from its `carry_on` until another's."""

    def __init__(self, env: Env) -> None:
        self.env, self.scenes = env, env.scenes

    def carry_on(self) -> None:
        """Take charge, and go to wherever the player belongs."""
        self.env.director = self
        self.show_next()

    def show_next(self) -> None:
        raise NotImplementedError

    def exits(self) -> dict[str, Callable[[], None]]:
        """The last choices on the menu."""
        raise NotImplementedError

    def standing_art(self) -> Sequence[AnyAsset]:
        """What to keep loaded, whatever the scene."""
        return ()

    def rules_page(self) -> str:
        return self.scenes.base.game or HorseRace.name

    def menu(self) -> dict[str, Callable[[], None]]:
        return {"Rules": self.open_rules, "Settings": self._open_settings, **self.exits()}

    def open_menu(self) -> None:
        self.scenes.push(Menu(self.env, "Paused", {"Resume": self._resume, **self.menu()}))

    def open_rules(self) -> None:
        if not isinstance(self.scenes.top, RulesScene):
            self.scenes.push(RulesScene(self.env, self.rules_page()))

    def report(self, store: Store[Any]) -> None:
        """Tell the player if a file had to be mended."""
        if store.notice:
            self.scenes.push(
                Question(self.env, "A file was damaged", store.notice, {"Carry on": self.scenes.pop})
            )
        store.notice = None

    def _resume(self) -> None:
        self.scenes.pop()
        self.scenes.top.is_held = False

    def _open_settings(self) -> None:
        self.scenes.push(SettingsMenu(self.env))
