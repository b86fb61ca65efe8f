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
from tests.driver import Player  # noqa: E402

IMAGES = CHECKOUT / "docs/images"
RATE, FILM_SIZE = 20, (880, 495)


def picture(player):
    surface = player.app.display.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def film(player, seconds):
    for _ in range(round(seconds * RATE)):
        player.frame(1 / RATE)
        yield picture(player).resize(FILM_SIZE, Image.LANCZOS)


with tempfile.TemporaryDirectory() as folder:
    IMAGES.mkdir(exist_ok=True)
    player = Player(Path(folder), size=(1600, 900), seed=5, mute=True)
    for label in ("Full card", "Win on 2", "Place on 4", "Place on 4", "$25 chip", "Show on 6"):
        player.click(label)
    player.wait(1)
    picture(player).save(IMAGES / "betting.jpg", quality=88)

    for label in ("Classic", "Horse 5", "Start the race"):
        player.click(label)
    player.app.screen.canvas.assets.wait()
    player.wait(1.8)
    frames = list(film(player, 3))
    player.until(lambda: player.scene.motion.past_line > -1.6)
    frames += film(player, 4.6)
    player.watch()
    frames += film(player, 1.8)
    player.close()
    frames[0].save(
        IMAGES / "race.webp", save_all=True, append_images=frames[1:], duration=1000 // RATE, quality=55
    )
