"""Says why the game cannot go on, to a player who has no terminal. It needs no sprite."""

import contextlib
import time

import pygame

from racegame.artspec.stage import WIDTH
from racegame.artspec.theme import CREAM, GOLD, NIGHT
from racegame.errors import GameError
from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.gfx.text.scale import LARGE
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.shell.display import TITLE, load_icon, start_video

WINDOW_SIZE = (736, 414)  # with its title bar, it fits a 1366x768 screen that is scaled to 150%
WORDS = Box(200, 270, WIDTH - 400, 530)
BUTTON = Box.around(WIDTH / 2, 910, 440, 120)
TITLE_Y = 170
BORDER_INSET = 28
BORDER_WIDTH = 3
RADIUS = 20  # of the border's corners and the button's

TITLE_STYLE = Style("title", 120, CREAM)
SHORT_MESSAGE = Style("body", 52, CREAM)
LONG_MESSAGE = Style("body", LARGE, CREAM)
BUTTON_LABEL = Style("number", 58, NIGHT, track=2)
LEADING = 1.35
LONG_MESSAGE_LENGTH = 240  # characters

REDRAW_MS = 200
CLOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_SPACE)


def tell(words: str, seconds: float) -> None:
    """Show the words in a window of their own, until it is dismissed or the time is up.

    A failure is ignored, since the caller has printed the words too.
    """
    with contextlib.suppress(Exception):
        try:
            start_video()
            if pygame.display.get_driver() not in ("dummy", "offscreen"):
                _show(words, time.monotonic() + seconds)
        finally:
            pygame.quit()


def draw_message(canvas: Canvas, words: str) -> None:
    canvas.surface.fill(NIGHT)
    canvas.outline(canvas.view.bounds.inset(BORDER_INSET), GOLD, RADIUS, BORDER_WIDTH)
    canvas.text(TITLE, WIDTH / 2, TITLE_Y, TITLE_STYLE, CENTRE)
    style = SHORT_MESSAGE if len(words) < LONG_MESSAGE_LENGTH else LONG_MESSAGE
    height = min(WORDS.h, len(canvas.type.wrap(words, style, WORDS.w)) * style.size * LEADING)
    canvas.paragraph(words, Box.around(*WORDS.centre, WORDS.w, height), style, CENTRE, LEADING)
    canvas.fill(BUTTON, GOLD, RADIUS)
    canvas.text("CLOSE", *BUTTON.centre, BUTTON_LABEL, CENTRE)


def _show(words: str, until: float) -> None:
    pygame.display.set_caption(TITLE)
    with contextlib.suppress(GameError):
        pygame.display.set_icon(load_icon())
    surface = pygame.display.set_mode(WINDOW_SIZE)
    canvas = Canvas(surface, Assets(Viewport(surface.get_size())))  # a scaled desktop gives more pixels
    try:
        draw_message(canvas, words)
    except Exception:  # the fonts may be what is broken
        pygame.display.message_box(TITLE, words)
        return
    while time.monotonic() < until:
        pygame.display.flip()
        if _is_dismissal(pygame.event.wait(REDRAW_MS)):
            return


def _is_dismissal(event: pygame.event.Event) -> bool:
    if event.type == pygame.MOUSEBUTTONUP:
        # The mouse is measured in the window's units, which on a scaled desktop are not its pixels.
        return BUTTON.holds(Viewport(pygame.display.get_window_size()).to_stage(event.pos))
    if event.type == pygame.KEYDOWN:
        return event.key in CLOSING_KEYS
    return event.type == pygame.QUIT
