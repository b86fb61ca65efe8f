"""Makes the README's pictures by playing the game. It needs Pillow, from the bake extra.

With a screen it plays in a real window; otherwise set SDL_VIDEODRIVER=dummy.
"""

import sys
import tempfile
from pathlib import Path

import pygame
from PIL import Image

CHECKOUT = Path(__file__).parents[2]
sys.path.insert(0, str(CHECKOUT))
from racegame.modes.host.cells import Cell  # noqa: E402
from racegame.ui.modes.season.colours import DYE_NAMES  # noqa: E402
from tests.driver import Player  # noqa: E402
from tests.modes.season import playing  # noqa: E402

IMAGES = CHECKOUT / "docs/images"
RATE, FILM_SIZE, TILE = 20, (880, 495), (960, 540)


def picture(player):
    surface = player.app.display.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def film(player, seconds):
    for _ in range(round(seconds * RATE)):
        player.frame(1 / RATE)
        yield picture(player).resize(FILM_SIZE, Image.LANCZOS)


def modes(player):
    """It pauses at each picture."""
    player.clicks("Full card", "Win on 2", "Place on 4", "Place on 4", "chip-2500", "Show on 6")
    yield player.wait(1)
    player.clicks("Season", f"silks-{DYE_NAMES.index('purple')}", "Begin the season", "trainer-3")
    playing.play(player.season, lambda season: season.view.day == 5)
    player.app.env.director.show_next()
    player.frame()
    player.point_at("offer-1")
    yield player.wait(1)
    player.clicks("Menu", "Leave", "Race Night", "Party", *["Add a computer"] * 4, "Start the party")
    player.clicks("Seat 1", "Horse 1", "Seat 2", "Horse 3")
    yield player.wait(1)
    player.clicks("Menu", "Leave", "Host")
    player.host.edit(Cell(1, None, "name"), "The Bakers’ Dozen")
    player.host.edit(Cell(1, None, "sponsor"), "The Corner Bakery")
    player.host_until("selling")
    player.fill_in("12", "7", "21", "8", "9", "14", "11", "16")
    player.host_until("result")
    yield player.wait(1.5)


with tempfile.TemporaryDirectory() as folder:
    IMAGES.mkdir(exist_ok=True)
    player = Player(Path(folder), size=(1600, 900), seed=5, mute=True)
    sheet = Image.new("RGB", (2 * TILE[0], 2 * TILE[1]))
    for number, _ in enumerate(modes(player)):
        sheet.paste(
            picture(player).resize(TILE, Image.LANCZOS), (number % 2 * TILE[0], number // 2 * TILE[1])
        )
    sheet.save(IMAGES / "modes.jpg", quality=86)

    player.clicks("Menu", "Leave", "Back", "Classic", "Horse 5", "Start the race")
    player.app.screen.canvas.assets.wait()
    player.wait(1.8)
    frames = list(film(player, 3))
    player.until(lambda: player.scene.broadcast.field.past_line > -1.6)
    frames += film(player, 4.6)
    player.watch()
    frames += film(player, 1.8)
    player.close()
    frames[0].save(
        IMAGES / "race.webp", save_all=True, append_images=frames[1:], duration=1000 // RATE, quality=55
    )
