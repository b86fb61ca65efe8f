"""What a scene is, what it may use, and the stack that scenes live on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Protocol

from racegame.betting.chips import FIRST_CHOSEN
from racegame.ui.audio import Audio
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.settings import Preferences, Settings


class Scene:
    """Scenes show and ask; they decide nothing. Only the top one gets input and time."""

    is_overlay = False  # the scene below shows through, stopped
    is_held = False  # it has stopped itself
    game: str | None = None  # whose rules F1 opens
    focus = ""  # the id of the control that Enter presses
    pointed: str | None = None  # that of the one under the pointer, or with the focus if that moved last

    def __init__(self, env: "Env") -> None:
        self.env = env

    def needs(self) -> Sequence[AnyAsset]:
        """The art that must be loaded before it is shown. It is asked once, as is `wants`."""
        return ()

    def wants(self) -> Sequence[AnyAsset]:
        """Art to load meanwhile, for later."""
        return ()

    def controls(self) -> Sequence[Control]:
        """Built anew from the present state, in Tab order. Later ones lie on top."""
        return ()

    def update(self, seconds: float) -> None:
        pass

    def is_moving(self) -> bool:
        """A still scene is redrawn only after input."""
        return False

    def ambience(self) -> Mapping[str, float]:
        """The level, 0 to 1, of each loop that should be heard."""
        return {}

    def draw(self, canvas: Canvas) -> None:
        """What lies under the controls."""

    def draw_over(self, canvas: Canvas) -> None:
        """What lies over them."""

    def hurry(self) -> None:
        """A click on no control: cut short any flourish."""

    def release(self) -> None:
        """Go on, if it has stopped itself."""

    def look_away(self) -> None:
        """The window has lost the focus, so the player may not be watching."""

    def take_file(self, path: Path) -> None:
        """It was dropped on the window."""


class SceneManager:
    """The stack. It refers to a scene only while it is on it, so leaving one frees it."""

    def __init__(self) -> None:
        self.stack: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def base(self) -> Scene:
        return self.stack[0]

    def show(self, scene: Scene) -> None:
        """In place of everything."""
        self.stack = [scene]

    def push(self, overlay: Scene) -> None:
        self.stack.append(overlay)

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()

    def quit(self) -> None:
        self.stack = []


class DirectorHooks(Protocol):
    """What the loop and the scenes ask of a director."""

    def standing_art(self) -> Sequence[AnyAsset]: ...

    def open_menu(self) -> None: ...

    def open_rules(self) -> None: ...

    def leave(self) -> None: ...


@dataclass
class Env:
    """What every scene is given."""

    scenes: SceneManager
    audio: Audio
    preferences: Preferences
    view: Viewport
    random: Random  # for looks only: the rules have their own draws
    copy: Callable[[str], None]  # to the clipboard
    chosen_chip: int = FIRST_CHOSEN
    pasted: Callable[[], str] = field(init=False)  # from the clipboard
    director: DirectorHooks = field(init=False)

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    @property
    def is_lively(self) -> bool:
        return not self.preferences.now.reduced_motion
