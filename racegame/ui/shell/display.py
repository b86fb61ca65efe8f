"""The window. All that differs between pygame-ce and the original pygame is here."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Sequence

import pygame

from racegame.artspec.stage import HEIGHT, SMALLEST_WINDOW, WIDTH
from racegame.errors import GameError
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.files import SPRITES, reading
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.settings import PictureSetting
from racegame.ui.shell import gpu
from racegame.ui.shell.picture import drawn_size
from racegame.ui.shell.stretching import stretch

TITLE = "Racegame"  # also the name by which a desktop matches the window to its shortcut
UTF8_TEXT = "text/plain;charset=utf-8"
UNSCALED_DPI = 96  # on Windows
DESKTOP_SHARE = 0.8  # of the desktop that a new window covers
FRAME_ROOM = 96  # of the desktop's height, so that a centred window clears its title bar and a taskbar


class Display:
    """A resizable window on the original pygame, which has no Window class.

    Frames are drawn on `surface`, which the Picture setting may make smaller than the window, and `present`
    stretches them to fit. So nothing outside it knows how many pixels the window really has.
    """

    picture: PictureSetting = "sharp"

    def __init__(self, asked: tuple[int, int] | None, icon: pygame.Surface) -> None:
        self._asked = asked
        self._icon = icon
        self._frame: pygame.Surface | None = None  # what is drawn on, if not the window's own surface

    def show(self, remembered: tuple[int, int] | None) -> None:
        """Open the window at the size that was asked for, or else the remembered one, or else a default."""
        if self._asked:
            self._create(self._asked)
        elif remembered:
            self._create(_fitted(remembered))
        else:
            self._create(_comfortable_size())
        pygame.key.stop_text_input()  # or an input method would swallow the shortcut keys

    def _create(self, size: tuple[int, int]) -> None:
        pygame.display.set_icon(self._icon)
        pygame.display.set_caption(TITLE)
        pygame.display.set_mode(size, pygame.RESIZABLE)

    @property
    def surface(self) -> pygame.Surface:
        """What frames are drawn on. Ask anew for each frame, since a resize replaces it."""
        window = self._window_surface()
        size = drawn_size(window.get_size(), self.picture)
        if size == window.get_size():
            self._frame = None
            return window
        return self._frame_of(size, like=window)

    @property
    def has_vsync(self) -> bool:
        """Whether `present` waits for the screen's refresh."""
        return False

    def _window_surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def _frame_of(self, size: tuple[int, int], like: pygame.Surface) -> pygame.Surface:
        if self._frame is None or self._frame.get_size() != size:
            self._frame = pygame.Surface(size, 0, like)
        return self._frame

    @property
    def size(self) -> tuple[int, int]:
        """The window's size in the mouse's units, which are larger than pixels on a scaled desktop."""
        return pygame.display.get_window_size()

    def resize(self, size: tuple[int, int]) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)

    def present(self, changed: Sequence[pygame.Rect] | None = None) -> None:
        """Show what has been drawn on the surface. Any areas that are given take in all that has changed."""
        if self._frame is not None:
            areas = [self._frame.get_rect()] if changed is None else changed
            stretch(self._frame, self._window_surface(), areas)
        self._flip()

    def _flip(self) -> None:
        pygame.display.flip()

    def note_size(self) -> None:
        """Note the size to come back to after full screen."""
        self._noted_size = self.size

    def regain_size(self) -> None:
        """Go back to the size that was noted."""
        if self.size != self._noted_size:
            self.resize(self._noted_size)

    def set_full_screen(self, on: bool) -> None:
        if on:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            self.resize(self._noted_size)

    def pasted(self) -> str:
        """Return the text on the clipboard, which is empty if there is none."""
        try:
            pygame.scrap.init()
            data = pygame.scrap.get(UTF8_TEXT) or pygame.scrap.get(pygame.SCRAP_TEXT)
        except pygame.error:
            return ""
        return data.decode(errors="ignore") if data else ""

    def copy(self, text: str) -> None:
        """Put text on the clipboard. Raises GameError."""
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
        """Convert a position of the mouse to stage units."""
        pixels = self.surface.get_size()
        across, down = self.size
        return Viewport(pixels).to_stage((mouse[0] * pixels[0] / across, mouse[1] * pixels[1] / down))

    def to_window(self, box: Box) -> pygame.Rect:
        """Convert a box on the stage to the mouse's units."""
        return pygame.Rect(Viewport(self.size).to_rect(box))

    def set_cursor(self, shape: int) -> None:
        with contextlib.suppress(pygame.error):  # the dummy driver has no cursors
            pygame.mouse.set_cursor(shape)


class DenseDisplay(Display):
    """pygame-ce's window, which has every pixel of a high-density screen."""

    def _create(self, size: tuple[int, int]) -> None:
        self._create_window(size, hidden=False)
        self._window.get_surface()  # sets the pixel format that sprites are converted to

    def _create_window(self, size: tuple[int, int], hidden: bool) -> None:
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True, hidden=hidden)
        self._window.minimum_size = SMALLEST_WINDOW
        self._window.set_icon(self._icon)

    def _window_surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def _flip(self) -> None:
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


class GpuDisplay(DenseDisplay):
    """pygame-ce's window, shown through the graphics card. If that ever fails, a plain one replaces it."""

    _gpu: gpu.Gpu | None = None
    _is_full = False

    def _create(self, size: tuple[int, int]) -> None:
        self._pixel_format = _sample_of_a_window()
        self._create_window(size, hidden=True)  # so that one which proves useless is never seen
        try:
            self._gpu = gpu.Gpu(self._window)
        except gpu.FAILURES:
            self._use_plain_window(size)
        else:
            self._window.show()

    @property
    def surface(self) -> pygame.Surface:
        if self._gpu is None:
            return super().surface
        return self._frame_of(drawn_size(self._gpu.pixels, self.picture), like=self._pixel_format)

    @property
    def has_vsync(self) -> bool:
        return self._gpu is not None

    def present(self, changed: Sequence[pygame.Rect] | None = None) -> None:
        if self._gpu is None:
            super().present(changed)
            return
        try:
            self._gpu.show(self.surface)
        except gpu.FAILURES:
            self._use_plain_window(self.size)  # whose appearing is an event, and so has a frame drawn

    def set_full_screen(self, on: bool) -> None:
        self._is_full = on
        super().set_full_screen(on)

    def close(self) -> None:
        self._close_gpu()
        super().close()

    def _close_gpu(self) -> None:
        if self._gpu is not None:
            self._gpu.close()
        self._gpu = None

    def _use_plain_window(self, size: tuple[int, int]) -> None:
        self._close_gpu()
        self._window.destroy()
        pygame.event.clear(pygame.WINDOWHIDDEN)  # or the loop would take the new window to be hidden
        super()._create(size)
        if self._is_full:
            self.set_full_screen(True)


def _sample_of_a_window() -> pygame.Surface:
    """Return a surface in a window's pixel format. pygame converts no sprite until it has seen one."""
    window = pygame.Window(TITLE, (1, 1), hidden=True)
    sample = window.get_surface().copy()
    window.destroy()
    return sample


def start_video() -> None:
    """Set SDL's options and start its video and fonts. Raises GameError if there is no screen."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = TITLE  # importing pygame has set it to the script's name
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's list of candidates
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")  # a hosted race stays on the projector
    if sys.platform == "win32":  # or the taskbar shows Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(TITLE)
    advice = "`racegame run GAME` plays without one."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise GameError(f"No window can be opened ({error}). {advice}") from error
    # With no screen SDL picks a driver that draws to nowhere, and the game would run unseen.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise GameError(f"There is no screen to open a window on. {advice}")
    if pygame.display.get_driver() == "x11":  # or SDL shows a surface through OpenGL, even a software one
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def load_icon() -> pygame.Surface:
    with reading(SPRITES / "icon/racegame.png") as path:
        return pygame.image.load(path)


def open_display(size: tuple[int, int] | None) -> Display:
    """Return a display, whose window appears with `show`. A size given here overrules the remembered one."""
    start_video()
    if not hasattr(pygame, "Window"):
        return Display(size, load_icon())
    kind = GpuDisplay if gpu.may_have_gpu() else DenseDisplay
    return kind(size, load_icon())


def _desktop_size() -> tuple[int, int]:
    """Return it in the window's units. On a scaled Windows desktop SDL gives it in pixels."""
    across, down = pygame.display.get_desktop_sizes()[0]
    scale = 1.0
    if sys.platform == "win32" and pygame.display.get_driver() == "windows":
        scale = ctypes.windll.user32.GetDpiForSystem() / UNSCALED_DPI
    return round(across / scale), round(down / scale)


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    across, down = _desktop_size()
    width = min(size[0], across)
    height = min(size[1], down - FRAME_ROOM)
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])


def _comfortable_size() -> tuple[int, int]:
    across, down = _desktop_size()
    scale = max(SMALLEST_WINDOW[0] / WIDTH, DESKTOP_SHARE * min(across / WIDTH, down / HEIGHT))
    return round(WIDTH * scale), round(HEIGHT * scale)
