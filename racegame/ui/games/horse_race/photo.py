"""The photograph of a photo finish. It is the frame that was drawn as the winner's nose met the line."""

import pygame

from racegame.artspec.stage import LANE_SCALE, LANE_Y
from racegame.artspec.theme import CREAM, GOLD, NIGHT, RED
from racegame.ui.games.horse_race.broadcast import Photograph
from racegame.ui.games.horse_race.hud import HEAD_CM
from racegame.ui.games.horse_race.motion import LINE_X
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, Canvas
from racegame.ui.gfx.easing import ramp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.wording import draw_token
from racegame.words import PLACES

SHOT = Box(LINE_X - 480, 404, 660, 390)
ZOOM = 1.45
PRINT = Box.around(960, 498, SHOT.w * ZOOM, SHOT.h * ZOOM)
FLASH_SECONDS = 0.3


def draw_photograph(canvas: Canvas, photograph: Photograph, flash: bool, lift: float) -> None:
    """Call it when the canvas holds the track and the horses, raised by `lift`, and nothing else."""
    view = canvas.view
    shot = pygame.transform.smoothscale(
        canvas.surface.subsurface(view.to_rect(SHOT.moved(0, -lift))), view.to_rect(PRINT)[2:]
    )
    canvas.wash("#081216a0")
    mount = Box(PRINT.x - 22, PRINT.y - 22, PRINT.w + 44, PRINT.h + 104)
    canvas.panel("paper", mount)
    canvas.surface.blit(shot, view.to_pixels(PRINT.x, PRINT.y))
    line = PRINT.x + (LINE_X - SHOT.x) * ZOOM
    canvas.fill(Box(line, PRINT.y, 3, PRINT.h), RED)
    canvas.text("Photo finish", mount.cx, PRINT.bottom + 42, Style("title", 44, NIGHT), CENTRE)
    for lane in photograph.race.leaders:
        y = PRINT.y + (LANE_Y[lane - 1] - HEAD_CM * LANE_SCALE[lane - 1] - SHOT.y + 12) * ZOOM
        draw_token(canvas, lane, line + 44, y)
        if photograph.has_verdict:
            place = photograph.race.place(lane)
            ground, icon = (GOLD, "crown") if place == 1 else (CREAM, None)
            tag(canvas, PLACES[place - 1], line + 72, y, ground=ground, ink=NIGHT, align=LEFT, icon=icon)
    if flash and photograph.age < FLASH_SECONDS:
        canvas.wash(f"#ffffff{round(200 * (1 - ramp(photograph.age, 0, FLASH_SECONDS))):02x}")
