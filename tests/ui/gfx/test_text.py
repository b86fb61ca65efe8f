import random
import shutil
import unicodedata

import pygame
import pytest
from fontTools.ttLib import TTCollection, TTFont

from racegame.artspec.theme import FACES
from racegame.names import CLASSIC_NAMES, LONGEST_NAME
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.text import fonts
from racegame.ui.gfx.text.coverage import read_coverage
from racegame.ui.gfx.text.lettering import PLAIN, Style, Typesetter
from racegame.ui.gfx.text.runs import runs_of
from racegame.ui.shell.editor import Editor
from racegame.ui.shell.keys import KeyPress
from racegame.ui.widgets.controls import TextField
from tests.ui.audit import faults

NAME = Style("title", 38, "#000000")
UNASSIGNED = "\u0378"
FAMILY = "👨\u200d👩\u200d👧"


@pytest.fixture
def install(monkeypatch):
    """Makes these folders the computer's only fonts."""

    def install(*folders):
        installed = fonts.InstalledFonts(list(folders))
        monkeypatch.setattr(fonts, "_installed", lambda: installed)

    return install


@pytest.fixture
def setter():
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((8, 8))
    yield Typesetter(1)
    pygame.display.quit()


@pytest.fixture
def editor():
    box = Box(0, 0, 400, 50)
    return Editor(
        TextField(
            "Name", box, print, paint=print, text="Old", commit=print, longest=18, editor_box=box, style=NAME
        )
    )


def ink(setter, words, style=NAME):
    surface = setter.set(words, style, None).piece.surface
    return surface.get_size(), pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("face", FACES)
def test_greek_cyrillic_and_vietnamese_need_no_system_font(setter, install, face):
    install()
    letters, style = "ΩλήςἈЖяїґәựắłő", NAME._replace(face=face)
    assert not fonts.missing(letters, face)
    assert len({ink(setter, letter, style) for letter in letters + UNASSIGNED}) == len(letters) + 1
    assert ink(setter, "馬", style) == ink(setter, UNASSIGNED, style)


def test_plain_text_looks_for_no_other_font(setter):
    assert all(read_coverage(path).has("".join(PLAIN)) for path in FACES.values())
    setter.set("Éclair’s price: 5 × $2 − 1…", NAME, 100)
    assert "_mixed" not in vars(setter)


@pytest.mark.parametrize("words", ["ЖШ H", "q" + "\u0308\u0316" * 40 + " H", f"{UNASSIGNED}馬 H"])
def test_a_mixed_line_has_one_baseline_and_stays_inside_its_height(setter, words):
    surface, _, top, _ = setter.set(words, NAME, None).piece
    last = surface.subsurface(surface.get_width() - 10, 0, 10, surface.get_height()).get_bounding_rect(128)
    assert abs(top + last.bottom) <= 1
    assert top >= -1.15 * NAME.size and top + surface.get_height() <= 0.45 * NAME.size


def test_tall_marks_do_not_push_their_word_off_the_baseline(setter):
    surface, _, top, _ = setter.set("Ж" + "\u0302\u0303" * 4 + "ШШ", NAME._replace(face="body"), None).piece
    last = surface.subsurface(surface.get_width() - 10, 0, 10, surface.get_height()).get_bounding_rect(128)
    assert abs(top + last.bottom) <= 1


def test_a_system_font_is_found_among_damaged_ones(setter, install, monkeypatch, tmp_path):
    real = fonts.companions("body")[0].path
    monkeypatch.setattr(fonts, "companions", lambda face: ())
    for number, size in enumerate((0, 10, 300, 30_000)):
        (tmp_path / f"{number}.ttf").write_bytes(real.read_bytes()[:size])
    (tmp_path / "noise.ttc").write_bytes(b"ttcf" + random.Random(1).randbytes(999))
    install(tmp_path, tmp_path / "absent")
    assert fonts.missing("Жq馬Ж", "title") == ["Ж", "馬"]
    shutil.copy(real, tmp_path / "Unheard Of.TTF")
    install(tmp_path)
    assert fonts.missing("Жq馬", "title") == ["馬"]
    assert ink(setter, "Ж") != ink(setter, UNASSIGNED)


def test_a_collection_has_the_characters_of_its_first_font(tmp_path):
    collection = TTCollection()
    with TTFont(FACES["title"]) as latin, TTFont(fonts.companions("body")[0].path) as cyrillic:
        collection.fonts = [latin, cyrillic]
        collection.save(tmp_path / "both.ttc")
    coverage = read_coverage(tmp_path / "both.ttc")
    assert coverage.has("Az") and not coverage.has("Ж")


def test_a_search_that_is_out_of_time_reads_only_likely_fonts(setter, monkeypatch, tmp_path):
    monkeypatch.setattr(fonts, "SEARCH_SECONDS", 0)
    for name, is_found in (("other.ttf", False), ("msyh.ttc", True)):
        shutil.copy(FACES["body"], tmp_path / name)
        assert bool(fonts.InstalledFonts([tmp_path]).find("a", False, False)) == is_found


@pytest.mark.parametrize("letter", "馬بשมक🐎")
def test_another_script_is_drawn_exactly_when_it_is_not_reported_missing(setter, letter):
    assert (ink(setter, letter) == ink(setter, UNASSIGNED)) == bool(fonts.missing(letter, "title"))


def test_a_right_to_left_name_is_turned_round_inside_its_sentence(setter, install):
    install()
    shown = "".join(run.glyphs() for run in runs_of("Go אב 12 גד at 5", "body", False))
    assert shown == "Go דג 12 בא at 5"
    assert "".join(run.glyphs() for run in runs_of("אב, גד", "body", False)) == "בא, דג"
    first, second, third = (setter.caret("אבג", index, NAME) for index in range(3))
    assert first > second > third


@pytest.mark.parametrize("word", ["/home/" + "Игры/" * 30, "馬" * 60, "q\u0308" * 90, "W" * 500])
def test_a_word_that_is_wider_than_the_line_is_broken(setter, word):
    lines = setter.wrap(f"See {word}", NAME, 400)
    assert "".join(lines) == f"See{word}"
    assert all(setter.width(line, NAME) <= 400 and not unicodedata.combining(line[0]) for line in lines)


def test_no_text_at_all_can_crash_the_typesetter(setter):
    chance = random.Random(5)
    points = "a Жبש1١(馬क\u094d\0\n\u0301\u200b\u200c\u200d\u202e\ufe0f\ufeff\uffff\udc80🐎🏽🇬\U0010ffff"  # noqa: RUF001
    for words in [*points, *("".join(chance.choices(points, k=6)) for _ in range(40))]:
        style = Style(chance.choice(list(FACES)), 24, "#000000", chance.choice((0, 1)))
        assert setter.set(words, style, 60).width <= 60
        assert (
            0
            <= setter.caret(words, chance.randrange(len(words) + 1), style)
            <= setter.width(words, style) + 2
        )


def test_keys_move_and_delete_by_whole_characters(editor):
    editor.insert(f"q\u0308{FAMILY}🇬🇷x")
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_BACKSPACE):
        editor.press(KeyPress(key))
    assert editor.text == "q\u0308🇬🇷x"
    for key in (pygame.K_HOME, pygame.K_DELETE, pygame.K_RIGHT, pygame.K_DELETE):
        editor.press(KeyPress(key))
    assert editor.text == "🇬🇷"


def test_marks_and_joiners_may_be_typed_one_at_a_time(editor):
    for point in "e\u0301 می\u200cخ":
        editor.insert(point)
    assert (editor.text, editor.caret) == ("é می\u200cخ", 6)


@pytest.mark.parametrize(
    ("pasted", "text"),
    [
        ("\r\n  Red\r\n\tRum\n", "Red Rum"),
        (unicodedata.normalize("NFD", "ệ" * LONGEST_NAME), "ệ" * LONGEST_NAME),
        ("W" * 500, "W" * (LONGEST_NAME + 1)),
        ("W" * LONGEST_NAME + " and more", "W" * LONGEST_NAME + " a"),
        ("W" * LONGEST_NAME + FAMILY * 9, "W" * LONGEST_NAME + FAMILY),
        ("\u200b\0", "Old"),
    ],
)
def test_a_paste_is_tidied_before_it_is_cut(editor, pasted, text):
    editor.paste(pasted)
    assert editor.text == text


def test_every_paste_shortcut_works(player, monkeypatch):
    monkeypatch.setattr(player.app.env, "pasted", lambda: "Ж")
    player.click("Rename horse 1")
    player.press(pygame.K_v, mod=pygame.KMOD_LCTRL)
    player.press(pygame.K_INSERT, mod=pygame.KMOD_LSHIFT)
    player.post(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=pygame.KMOD_LCTRL)
    player.press(pygame.K_v, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert player.app.input.editor.text == "ЖЖЖ"


def test_an_input_method_shows_its_text_and_keeps_the_keys(player):
    player.click("Rename horse 1")
    player.type("Go ")
    player.post(pygame.TEXTEDITING, text="うま", start=2, length=0)
    player.press(pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_TAB, pygame.K_RETURN)
    assert "Go うま" in player.words() and player.app.play.save.names == CLASSIC_NAMES
    player.post(pygame.TEXTINPUT, text="馬")
    player.post(pygame.TEXTEDITING, text="말", start=1, length=0)
    player.click("Horse 3")
    assert player.app.play.save.names[0] == "Go 馬말"


def test_a_card_s_preview_points_out_a_name_with_no_font(player, install, tmp_path):
    install()
    (tmp_path / "card.csv").write_text("Игры Ω\nRed 馬", "utf-8")
    player.clicks("Race Night", "Host")
    player.post(pygame.DROPFILE, file=str(tmp_path / "card.csv"))
    words = player.words().replace(" | ", " ")
    assert words.count("will show a box") == 1 and '"Red 馬" will show a box' in words


def test_a_name_with_no_font_is_kept_and_the_player_is_told(player, install):
    install()
    player.enter("Rename horse 1", "Игры Ω")
    assert not player.warning
    player.enter("Rename horse 2", "Red 馬")
    assert player.warning == "This computer has no font for U+99AC, so it shows as a box."
    assert player.warning in player.words() and player.app.play.save.names[1] == "Red 馬"
    player.press(pygame.K_TAB)
    assert not faults(player)
