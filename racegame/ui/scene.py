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
    """One screen of the game, or a menu or dialog over one. Subclasses override what they need.

    A scene draws itself and describes its controls, whose actions call back to whoever made it. It decides
    nothing about the game. Only the scene on top of the stack gets input and time.
    """

    is_overlay = False  # the scene below shows through, stopped
    is_held = False  # it has stopped itself
    has_form = False  # some of its text fields open as soon as they have the focus
    game: str | None = None  # whose rules F1 opens
    focus = ""  # the id of the control that Enter presses
    pointed: str | None = None  # the id of the control under the pointer, or in focus if that moved last

    def __init__(self, env: "Env") -> None:
        self.env = env

    @property
    def stops_the_voice(self) -> bool:
        """Whether the caller falls silent while it is on top, as he does for whatever pauses a race."""
        return self.is_overlay

    def needs(self) -> Sequence[AnyAsset]:
        """Return the art that must be loaded before it is shown. It is asked once, as is `wants`."""
        return ()

    def wants(self) -> Sequence[AnyAsset]:
        """Return art to load in the background while it is shown, for the scenes that follow."""
        return ()

    def controls(self) -> Sequence[Control]:
        """Build its controls anew from the present state, in Tab order. Later ones lie on top."""
        return ()

    def update(self, seconds: float) -> None:
        """Let time pass. It is called before each frame that is drawn."""

    def is_moving(self) -> bool:
        """Whether it must be drawn in every frame. A still scene is redrawn only after input."""
        return False

    def ambience(self) -> Mapping[str, float]:
        """Return the level, 0 to 1, of each looping sound that should be heard."""
        return {}

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the controls."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies over the controls."""

    def hurry(self) -> None:
        """Cut short any flourish, since the player has clicked where there is no control."""

    def release(self) -> None:
        """Go on, if it has stopped itself."""

    def look_away(self) -> None:
        """The window has lost the focus, so the player may not be watching."""

    def scroll(self, rows: int) -> None:
        """Move a list on by that many rows, or back if it is negative, since the wheel has turned."""

    def take_file(self, path: Path) -> None:
        """Act on a file that has been dropped on the window."""


class SceneManager:
    """The stack of scenes that are in the window, and the only way to go from one scene to another.

    At the bottom is the `base`, a whole screen such as the betting hall or a race; `show` replaces it.
    Menus and dialogs are overlays, which `push` lays over it and `pop` takes off. In each frame the loop
    gives input and time to the `top` scene alone, and draws it over the base, so an overlay pauses a race.
    The game ends when the stack is empty.

    It refers to a scene only while that is on the stack, so leaving a scene frees it.
    """

    def __init__(self) -> None:
        self.stack: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def base(self) -> Scene:
        return self.stack[0]

    def show(self, scene: Scene) -> None:
        """Make this the only scene, in place of the base and any overlays."""
        self.stack = [scene]

    def push(self, overlay: Scene) -> None:
        self.stack.append(overlay)

    def pop(self) -> None:
        """Close the top overlay. The base stays."""
        if len(self.stack) > 1:
            self.stack.pop()

    def quit(self) -> None:
        """Close every scene, which ends the game."""
        self.stack = []


class DirectorHooks(Protocol):
    """What the loop and the scenes ask of the director, which chooses the scenes of the open mode."""

    def standing_art(self) -> Sequence[AnyAsset]:
        """Return the art to keep loaded whichever of its scenes is showing."""

    def later_art(self) -> Sequence[AnyAsset]:
        """Return the art and the chores of what the player may do next, to load after the scene's own."""

    def open_menu(self) -> None:
        """Show the menu, as Esc does."""

    def open_rules(self) -> None:
        """Show the rules, as F1 does."""

    def follow_clicker(self, is_onward: bool) -> None:
        """Act on PageDown or PageUp, which no control has taken."""

    def attend(self, is_on_screen: bool) -> bool:
        """Deal with whatever has come from outside the window. Returns whether a new frame is due."""

    def leave(self) -> None:
        """Finish whatever is under way, because the player is leaving the mode or the game."""


@dataclass
class Env:
    """The services that every scene is given: the scene stack, sound, settings and the clipboard."""

    scenes: SceneManager
    audio: Audio
    preferences: Preferences
    view: Viewport
    random: Random  # for looks only: the rules have their own draws
    copy: Callable[[str], None]  # to the clipboard
    pasted: Callable[[], str]  # from the clipboard
    chosen_chip: int = FIRST_CHOSEN  # its value in cents
    director: DirectorHooks = field(init=False)

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    @property
    def is_lively(self) -> bool:
        """Whether flourishes may move, since the player has not asked for reduced motion."""
        return not self.preferences.now.reduced_motion
