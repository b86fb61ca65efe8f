"""A sprite, sound or font that is missing or damaged is named in a message."""

import json
import re
import shutil
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from racegame.artspec.looks import CLASSIC_LOOKS
from racegame.artspec.theme import FACES
from racegame.errors import GameError
from racegame.ui import audio
from racegame.ui.gfx import sheets
from racegame.ui.gfx.files import SOUNDS, SPRITES
from racegame.ui.gfx.horses import HorseFile, Outfit
from racegame.ui.gfx.text.lettering import Style, Typesetter
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.settings import Settings

VIEW = Viewport((960, 540))
DAMAGE = {
    "empty": lambda data: b"",
    "only begun": lambda data: data[:20],
    "garbage": lambda data: Random(1).randbytes(len(data)),
    "zeros": lambda data: bytes(len(data)),
}
CUTS = {
    "cut in half": lambda data: data[: len(data) // 2],
    "nearly whole": lambda data: data[:-9],
}
OPENED_THOUGH_CUT = (".jpg", ".ogg", ".ttf")  # SDL may make do with what there is of these
OUTFITS = (Outfit(CLASSIC_LOOKS[0], 1, 1),)
USES = {
    "hall/room": lambda: sheets.ROOM.load(VIEW)["backdrop"][0],
    "dice/display": lambda: sheets.SheetFile("dice/display").load(VIEW),
    "meadow/portraits": lambda: sheets.KitFile("meadow/portraits").load(VIEW).picture("hare"),
    "horse/portrait": lambda: HorseFile("portrait", OUTFITS).load(VIEW),
    "horse/silks": lambda: HorseFile("silks", OUTFITS).load(VIEW),
}


@pytest.fixture
def copied(tmp_path, monkeypatch):
    """Copies files to where the game will look for them, and returns the folder."""

    def copy(source, stem):
        folder = (tmp_path / stem).parent
        folder.mkdir(exist_ok=True)
        for path in source.glob(f"{stem}[-.]*"):
            shutil.copy(path, folder)
        return folder

    monkeypatch.setattr(sheets, "SPRITES", tmp_path)
    monkeypatch.setattr(audio, "SOUNDS", tmp_path)
    pygame.font.init()
    pygame.display.set_mode((8, 8))
    yield copy
    pygame.mixer.quit()
    pygame.display.quit()


def assert_named(path, use, why=""):
    with pytest.raises(GameError, match=re.escape(path.name)):
        use()
        pytest.fail(f"{path.name} was accepted: {why}")


def assert_used_or_named(path, use):
    try:
        use()
    except GameError as error:
        assert path.name in str(error)


def assert_all_damage_is_named(path, use):
    whole = path.read_bytes()
    for why, damage in (DAMAGE | CUTS).items():
        path.write_bytes(damage(whole))
        if why in CUTS and path.suffix in OPENED_THOUGH_CUT:
            assert_used_or_named(path, use)
        else:
            assert_named(path, use, why)
    path.unlink()
    assert_named(path, use, "missing")
    path.write_bytes(whole)
    use()


@pytest.mark.parametrize(
    "name", ["hall/room-1.jpg", "hall/room.json", "meadow/portraits-1.webp", "horse/silks-1.webp"]
)
def test_a_damaged_sprite_file(copied, tmp_path, name):
    sheet = re.split("[-.]", name)[0]
    copied(SPRITES, sheet)
    assert_all_damage_is_named(tmp_path / name, USES[sheet])


@pytest.mark.parametrize("size", [(10, 10), (2100, 1200)], ids=str)
def test_a_page_of_the_wrong_size(copied, size):
    page = copied(SPRITES, "meadow/portraits") / "portraits-1.webp"
    pygame.image.save(pygame.Surface(size), page.with_suffix(".bmp"))
    page.with_suffix(".bmp").replace(page)
    assert_named(page, USES["meadow/portraits"])


def test_an_index_of_the_wrong_shape(copied):
    path = copied(SPRITES, "dice/display") / "display.json"
    whole = json.loads(path.read_bytes())
    name, entry = next(iter(whole["sprites"].items()))
    cuts = (
        [],
        [[1, 2]],
        [[-1, 0, 5, 5, 0, 0]],
        [[0, 0, 0, 0, 0, 0]],
        [[0, 0, 9000, 5, 0, 0]],
        [[10**30] * 6],
    )
    changes = [
        *({"cuts": cut} for cut in cuts),
        *({"density": d} for d in (0, -1, 1e-9, "2")),
        {"border": -4},
    ]
    indexes = [[], None, {}, {"sprites": {}}, {"sprites": []}, whole | {"suffix": "\0"}]
    indexes += [{"sprites": whole["sprites"] | {name: entry | change}} for change in changes]
    for text in (*map(json.dumps, indexes), '{"deep":' + "[" * 100_000):
        path.write_text(text)
        assert_named(path, USES["dice/display"], text[:200])


@pytest.mark.parametrize(
    ("sheet", "sprite"),
    [
        ("hall/room", "backdrop"),
        ("meadow/portraits", "hare"),
        ("horse/silks", "base"),
        ("horse/silks", "trim_hoops"),
        ("horse/portrait", "coat"),
    ],
)
def test_an_index_that_lacks_a_sprite(copied, tmp_path, sheet, sprite):
    copied(SPRITES, sheet)
    path = tmp_path / f"{sheet}.json"
    path.write_text(path.read_text().replace(f'"{sprite}"', '"another"'))
    assert_named(path, USES[sheet])


@pytest.mark.parametrize("packed", [False, True])
def test_an_index_that_lacks_a_frame(copied, packed):
    path, name = copied(SPRITES, "meadow/portraits") / "portraits.json", "meadow/portraits"
    assert_named(path, lambda: sheets.SheetFile(name, packed).load(VIEW)["hare"][1])
    assert_named(path, lambda: sheets.KitFile(name).load(VIEW).picture("hare", 1))


@pytest.mark.parametrize("name", ["chip-1.ogg", "chip-3.ogg", "music_hall-1.ogg"])
def test_a_damaged_sound(copied, name):
    copied(SOUNDS, "music_hall")
    path = copied(SOUNDS, "chip") / name
    preferences = SimpleNamespace(now=Settings())
    assert_all_damage_is_named(path, lambda: audio.Audio(preferences, muted=False).play("chip"))


@pytest.mark.parametrize("name", ["music_hall", "rain"])
def test_a_loop_that_is_cut_off_just_after_its_header(copied, name):
    copied(SOUNDS, "music_hall")
    path = copied(SOUNDS, name) / f"{name}-1.ogg"
    whole = path.read_bytes()

    def listen():
        sound = audio.Audio(SimpleNamespace(now=Settings()), muted=False)
        sound.update(1, {name: 1})
        sound.close()

    for length in range(3000, 9000, 1500):
        path.write_bytes(whole[:length])
        assert_used_or_named(path, listen)


def test_the_loader_s_reason_is_given(copied):
    page = copied(SPRITES, "hall/room") / "room-1.jpg"
    page.write_bytes(b"not a picture")
    with pytest.raises(GameError, match=r"room-1\.jpg is damaged \(Unsupported image format\)"):
        USES["hall/room"]()


def test_a_damaged_font(copied, monkeypatch):
    path = copied(FACES["body"].parent, FACES["body"].stem) / FACES["body"].name
    monkeypatch.setitem(FACES, "body", path)
    assert_all_damage_is_named(
        path, lambda: Typesetter(1).set("Racegame", Style("body", 40, "#000000"), None)
    )


def test_a_sound_that_fails_within_an_action_is_no_mere_tooltip(player, monkeypatch, tmp_path):
    for path in SOUNDS.glob("*.ogg"):
        if not path.name.startswith("chip-"):
            shutil.copy(path, tmp_path)
    monkeypatch.setattr(audio, "SOUNDS", tmp_path)
    assert_named(tmp_path / "chip-1.ogg", lambda: player.click("Horse 1"))
