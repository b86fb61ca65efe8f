"""Shows finished frames through the graphics card, which stretches them and waits for the screen's refresh.

Only pygame-ce can do this. Scenes are still drawn by the processor.
"""

import ctypes
import os
import sys
import time
from pathlib import Path
from typing import Any

import pygame

# SDL's renderers that can be told from software. Its Direct3D ones cannot, so Windows uses OpenGL.
DRIVERS = ("metal", "opengl")
SOFTWARE_NAMES = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "gdi generic", "basic render")
LINUX_DEVICES = ("dri/renderD*", "nvidia[0-9]*")  # under /dev
GL_RENDERER = 0x1F01  # from gl.h
SMOOTH_STRETCH = 1  # SDL_ScaleModeLinear
TEXTURE_MASKS = (0xFF0000, 0x00FF00, 0x0000FF)  # of red, green and blue

# Frames are at least this many seconds apart. So a 120 or 144 Hz screen gets one at every second refresh,
# and the loop cannot spin where vsync does not wait, as under a covered window on macOS.
LEAST_INTERVAL = 0.0105

# pygame's errors and those of its renderer are both RuntimeErrors. The others come from a missing library.
FAILURES = (RuntimeError, ImportError, OSError)


class NoGpu(RuntimeError):
    """There is no graphics card to use, or only software that imitates one."""


class Gpu:
    """The renderer of one window. SDL does not let that window have a surface as well."""

    def __init__(self, window: "pygame.Window") -> None:
        """Raises one of FAILURES if there is no real graphics card. The window must then be destroyed."""
        from pygame._sdl2 import video

        names = [driver.name for driver in video.get_drivers()]
        name = next((name for name in DRIVERS if name in names), None)
        if name is None:
            raise NoGpu
        self._renderer = video.Renderer(window, index=names.index(name), accelerated=1, vsync=True)
        if name == "opengl" and is_software(_opengl_name()):
            del self._renderer  # now, since the traceback would keep it until its window had gone
            raise NoGpu
        self._texture: video.Texture | None = None
        self._shown_at = 0.0

    @property
    def pixels(self) -> tuple[int, int]:
        """The size of the window."""
        return self._renderer.get_viewport().size

    def show(self, frame: pygame.Surface) -> None:
        """Stretch a frame over the window, and wait until the screen takes it."""
        from pygame._sdl2.video import Texture

        size = frame.get_size()
        if self._texture is None or self._texture.get_rect().size != size:
            self._texture = Texture(self._renderer, size, streaming=True, scale_quality=SMOOTH_STRETCH)
        self._texture.update(_as_texture_format(frame))
        self._renderer.clear()
        self._texture.draw()
        time.sleep(max(0, self._shown_at + LEAST_INTERVAL - time.perf_counter()))
        self._renderer.present()
        self._shown_at = time.perf_counter()

    def close(self) -> None:
        """Free the renderer, which must go before its window does."""
        self._texture = None
        del self._renderer


def may_have_gpu() -> bool:
    """Whether a renderer is worth trying. Merely loading software OpenGL takes 0.1 s and 70 MB."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return False
    if os.environ.get("SDL_RENDER_DRIVER") == "software":
        return False
    if sys.platform == "linux":
        return any(any(Path("/dev").glob(pattern)) for pattern in LINUX_DEVICES)
    return True


def is_software(opengl_name: str) -> bool:
    """Whether the OpenGL that has this name runs on the processor. One that gives no name is not trusted."""
    return not opengl_name or any(name in opengl_name.lower() for name in SOFTWARE_NAMES)


def _opengl_name() -> str:
    """Return what the OpenGL of the newest renderer calls itself. pygame has no way to ask."""
    if sys.platform == "win32":
        library = ctypes.WinDLL("opengl32")
    else:
        library = ctypes.CDLL("libGL.so.1")
    library.glGetString.restype = ctypes.c_char_p
    name: bytes = library.glGetString(GL_RENDERER) or b""
    return name.decode(errors="replace")


def _as_texture_format(frame: pygame.Surface) -> pygame.Surface:
    """Return the same pixels, marked as having alpha. Otherwise pygame converts a copy of every frame."""
    if frame.get_bitsize() != 32 or frame.get_masks()[:3] != TEXTURE_MASKS:
        return frame
    pixels: Any = frame.get_buffer()  # pygame's stubs do not count it as a buffer before Python 3.12
    return pygame.image.frombuffer(pixels, frame.get_size(), "BGRA")
