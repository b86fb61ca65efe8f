"""The window. All that differs between pygame-ce and the original pygame is here."""

import contextlib
import os

import pygame

from racegame.errors import GameError
from racegame.ui.box import Point
from racegame.ui.files import SPRITES, reading
from racegame.ui.stage import HEIGHT, SMALLEST_WINDOW, WIDTH
from racegame.ui.view import View

TITLE = "Racegame"
UTF8_TEXT = "text/plain;charset=utf-8"
DESKTOP_SHARE = 0.8  # of the desktop that a new window covers


class Display:
    """A resizable window on the original pygame, which has no Window class."""

    def __init__(self, size: tuple[int, int], icon: pygame.Surface) -> None:
        pygame.display.set_icon(icon)
        pygame.display.set_caption(TITLE)
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self._windowed_size = size

    @property
    def surface(self) -> pygame.Surface:
        """Ask anew for each frame: a resize replaces it."""
        surface = pygame.display.get_surface()
        assert surface
        return surface

    @property
    def size(self) -> tuple[int, int]:
        """In the mouse's units, which are larger than pixels on a scaled desktop."""
        return pygame.display.get_window_size()

    def resize(self, size: tuple[int, int]) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)

    def present(self) -> None:
        pygame.display.flip()

    def set_full_screen(self, on: bool) -> None:
        if on:
            self._windowed_size = self.size
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            self.resize(self._windowed_size)

    def pasted(self) -> str:
        try:
            pygame.scrap.init()
            data = pygame.scrap.get(UTF8_TEXT) or pygame.scrap.get(pygame.SCRAP_TEXT)
        except pygame.error:
            return ""
        return (data or b"").decode(errors="ignore")

    def copy(self, text: str) -> None:
        try:
            self._put_on_clipboard(text)
        except pygame.error as error:
            raise GameError("The clipboard cannot be used just now.") from error

    def _put_on_clipboard(self, text: str) -> None:
        pygame.scrap.init()
        pygame.scrap.put(pygame.SCRAP_TEXT if os.name == "nt" else UTF8_TEXT, text.encode())

    def close(self) -> None:
        pygame.display.quit()

    def to_stage(self, mouse: Point) -> Point:
        pixels, (across, down) = self.surface.get_size(), self.size
        return View(pixels).to_stage((mouse[0] * pixels[0] / across, mouse[1] * pixels[1] / down))

    def set_cursor(self, shape: int) -> None:
        with contextlib.suppress(pygame.error):  # the dummy driver has no cursors
            pygame.mouse.set_cursor(shape)


class SharpDisplay(Display):
    """pygame-ce's window, which has every pixel of a high-density screen."""

    def __init__(self, size: tuple[int, int], icon: pygame.Surface) -> None:
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST_WINDOW
        self._window.set_icon(icon)
        self._window.get_surface()  # sets the pixel format that sprites are converted to

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def present(self) -> None:
        self._window.flip()

    def set_full_screen(self, on: bool) -> None:
        if on:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def pasted(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def _put_on_clipboard(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def close(self) -> None:
        self._window.destroy()
        super().close()


def start_video() -> None:
    """Raises GameError if there is no screen."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", TITLE)
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's list of candidates
    advice = "`racegame run GAME` plays without one."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise GameError(f"No window can be opened ({error}). {advice}") from error
    # With no screen SDL picks a driver that draws to nowhere, and the game would run unseen.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise GameError(f"There is no screen to open a window on. {advice}")
    pygame.font.init()


def open_display(size: tuple[int, int] | None) -> Display:
    start_video()
    with reading(SPRITES / "hall/emblem-1.webp") as path:
        icon = pygame.image.load(path)
    display = (SharpDisplay if hasattr(pygame, "Window") else Display)(size or _comfortable_size(), icon)
    pygame.key.stop_text_input()  # or an input method would swallow the shortcut keys
    return display


def _comfortable_size() -> tuple[int, int]:
    across, down = pygame.display.get_desktop_sizes()[0]
    scale = max(SMALLEST_WINDOW[0] / WIDTH, DESKTOP_SHARE * min(across / WIDTH, down / HEIGHT))
    return round(WIDTH * scale), round(HEIGHT * scale)
