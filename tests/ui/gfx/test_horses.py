"""However a horse is kept in memory, it is drawn the same."""

import pygame
import pytest

from racegame.artspec.looks import CLASSIC_LOOKS
from racegame.ui.games.horse_race import entry
from racegame.ui.gfx.horses import KEPT_FRAMES, PORTRAIT, STANDING, HorseFile, Outfit, UnpaintedFile
from racegame.ui.gfx.packing import packed
from racegame.ui.gfx.viewport import Viewport

VIEW = Viewport((960, 540))
OUTFITS = (
    Outfit(CLASSIC_LOOKS[0], 1, 0.8),
    Outfit(CLASSIC_LOOKS[3], 8, 0.8),
    Outfit(CLASSIC_LOOKS[0], 1, 1.75),
)


@pytest.fixture(autouse=True)
def window():
    pygame.display.set_mode((8, 8))
    yield
    pygame.display.quit()


def pixels(picture):
    """Return a picture's pixels, as it lies round its anchor."""
    surface = pygame.Surface((500, 400), pygame.SRCALPHA)
    for piece in picture:
        surface.blit(piece.surface, (450 + piece.left, 350 + piece.top), None, pygame.BLEND_RGBA_ADD)
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("layout", ["BGRA", "RGBA"])
@pytest.mark.parametrize("area", [(0, 0, 8, 8), (2, 1, 3, 5)], ids=["whole", "part"])
def test_packing_loses_nothing(layout, area):
    surface = pygame.image.frombuffer(bytes(range(256)), (8, 8), layout).subsurface(area)
    assert pygame.image.tobytes(packed(surface).unpacked(), "RGBA") == pygame.image.tobytes(surface, "RGBA")


def test_a_frame_that_is_painted_on_demand_is_the_one_that_loading_paints():
    dressed = HorseFile("stand", OUTFITS, packed=True).load(VIEW)
    unpainted = STANDING.load(VIEW)
    for number in (0, len(unpainted) - 1):
        frames = [pixels(unpainted.painted(number, outfit)) for outfit in OUTFITS]
        assert frames == [pixels(horse.frames[number]) for horse in dressed]
        assert len(set(frames)) == len(OUTFITS)


def test_only_the_last_few_frames_are_kept():
    standing = STANDING.load(VIEW)
    first = standing.kept(0, OUTFITS[0])
    assert standing.kept(0, OUTFITS[0]) is first
    for other in range(KEPT_FRAMES):
        standing.kept(0, OUTFITS[0]._replace(size=0.1 + other / 100))
    assert standing.kept(0, OUTFITS[0]) is not first


def test_the_portrait_has_all_that_an_entry_shows():
    outfit = OUTFITS[0]._replace(size=entry.PORTRAIT_SIZE)
    view = Viewport((1920, 1080))
    (whole,) = UnpaintedFile("portrait").load(view).painted(0, outfit)
    (part,) = PORTRAIT.load(view).painted(0, outfit)
    card = entry.ROWS[0]._replace(x=-entry.PORTRAIT_DX, y=-entry.PORTRAIT_DY)
    lean = entry.HOVERED_LEAN + entry.PRESSED_LEAN
    window = pygame.Rect(card.inset(entry.WINDOW_MARGIN).moved(-lean, 0))
    shown = window.clip(whole.surface.get_rect(topleft=(whole.left, whole.top)))
    assert part.surface.get_rect(topleft=(part.left, part.top)).contains(shown)
    assert part.surface.get_height() < whole.surface.get_height()
