import io

import msgspec
import pygame
import pytest

from racegame.artspec.atlas import Index
from racegame.ui.gfx import sheets
from racegame.ui.gfx.files import SPRITES
from racegame.ui.gfx.viewport import Viewport


def test_every_page_belongs_to_an_index():
    named = set()
    for path in SPRITES.rglob("*.json"):
        index = msgspec.json.decode(path.read_bytes(), type=Index)
        pages = [index.sprites[name].cuts[number].page for name, number in index.in_order()]
        assert pages == sorted(pages), path
        named |= {path.with_name(f"{path.stem}-{page}.{index.suffix}") for page in pages}
    assert named == {path for path in SPRITES.rglob("*.*") if path.suffix in (".webp", ".jpg")}


def test_what_is_baked_is_what_the_game_loads(tmp_path, monkeypatch):
    pytest.importorskip("skia", exc_type=ImportError, reason="needs the bake extra")
    from racegame.bake import ink, sheet

    monkeypatch.setattr(sheet, "PAGE_PIXELS", 2000)
    monkeypatch.setattr(sheets, "SPRITES", tmp_path)
    with sheet.sheet(tmp_path / "test", density=2, quality=None) as page:
        page.frames(
            "bar",
            sheet.Bounds(-50, -50, 100, 100),
            3,
            lambda c, i: ink.fill(c, ink.box(-20, 10 * i, 30, 8), "#ff8000"),
        )
    assert len(list(tmp_path.glob("*.webp"))) == 2
    pygame.display.set_mode((8, 8))
    frames = sheets.SheetFile("test").load(Viewport((3840, 2160)))["bar"]
    pygame.display.quit()
    for number in range(3):
        (piece,) = frames[number]
        assert (piece.left, piece.top, piece.surface.get_size()) == (-40, 20 * number, (60, 16))
        assert piece.surface.get_at((30, 8)) == (255, 128, 0, 255)


def test_the_icon_is_whole_in_each_system_s_format():
    png, ico, icns = ((SPRITES / f"icon/racegame.{kind}").read_bytes() for kind in ("png", "ico", "icns"))
    assert pygame.image.load(io.BytesIO(png)).get_size() == (256, 256)
    assert {16, 32, 48, 256} <= {ico[6 + 16 * number] or 256 for number in range(ico[4])}
    assert icns[:8] == b"icns" + len(icns).to_bytes(4)
    assert len(png + ico + icns) < 500_000
