import msgspec

from racegame.artspec.atlas import Index
from racegame.ui.gfx.files import SPRITES

INDEX = SPRITES / "season/tack.json"
UNITS_ACROSS = {"ribbon": 44, "nemesis": 44, "tack_glow": 176}
USUAL_UNITS_ACROSS = 112


def test_every_sprite_is_centred_and_of_the_size_that_scenes_expect():
    index = msgspec.json.decode(INDEX.read_bytes(), type=Index)
    assert len(index.sprites) == 37
    for name, entry in index.sprites.items():
        (cut,) = entry.cuts
        centre = complex(cut.left + cut.width / 2, cut.top + cut.height / 2) / entry.density
        across = max(cut.width, cut.height) / entry.density
        expected = UNITS_ACROSS.get(name, USUAL_UNITS_ACROSS)
        assert abs(centre) < 5, name
        assert expected - 2 <= across <= expected + 12, name  # a shadow adds a little


def test_the_sheet_is_small():
    assert sum(path.stat().st_size for path in INDEX.parent.glob("tack*")) < 500_000
