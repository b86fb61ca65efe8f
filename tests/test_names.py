import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from racegame.errors import BadInput
from racegame.names import characters, clean_name, is_storable

FAMILY = "👨\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
AWKWARD = "ae \n\0\u0301\u0323\u200b\u200c\u200d\u202e\ufe0f\u3164\ud800क\u094dب🐎🏽🇬🏴\U000e0067\u1100\u1161"


@pytest.mark.parametrize(
    "name",
    ["{0} %s", "Ngựa", "می\u200cروم", "അവന്\u200d", "ที่สุด", "क्षत्रिय", FAMILY, WALES, "❤\ufe0f\u200d🔥"],
)
def test_a_name_keeps_all_that_its_script_needs(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u202eevil\u202c \u2067x\u2069", "evil x"),
        ("a\u200db\u200cc\u200b\ufeff\U000e0067", "abc"),
        ("\x1b[2J\0x\ud800", "[2Jx"),
        ("\u0301x \u0301y", "x y"),
        ("🐎\u200d", "🐎"),
        ("🐎\u200d" * 400, "\u200d".join("🐎" * 8)),
        ("q" + "\u0308" * 400, "q\u0308\u0308"),
        (unicodedata.normalize("NFD", "ệ" * 18), "ệ" * 18),
    ],
)
def test_what_cannot_be_seen_or_could_mislead_is_dropped(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", ["", "\u3164\u2800", "\u200d\ufe0f", "\u202e \0"])
def test_a_blank_is_not_a_name(typed):
    with pytest.raises(BadInput, match="needs a name"):
        clean_name(typed)


@pytest.mark.parametrize(("typed", "taken"), [("E\u0301clair", "éclair"), ("❤\ufe0f", "❤"), ("\uff21", "a")])
def test_a_name_that_only_looks_different_is_a_duplicate(typed, taken):
    with pytest.raises(BadInput, match="already"):
        clean_name(typed, [taken])


def test_characters_are_counted_as_a_reader_counts_them():
    seen = ["q\u0308", FAMILY, "🏇🏽", "🇬🇷", "🇫🇷", WALES, "क्षि", "น้ำ", "\u1112\u1161\u11ab", " ", "馬"]
    assert characters("".join(seen)) == seen


@pytest.mark.parametrize(("name", "count"), [("မြန်မာ", 3), ("ကျော်", 1), ("ស្រី", 1), ("မန္တ", 2)])
def test_burmese_and_khmer_keep_their_vowels_and_conjuncts(name, count):
    assert clean_name(name) == name
    assert len(characters(name)) == count


def test_a_latin_name_does_not_wait_for_regex_to_be_imported():
    script = "import sys, racegame.names as n; n.clean_name('Zo\\xeb O\\u2019Hara'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "racegame.names" in modules and "regex" not in modules


@settings(max_examples=30)
@given(st.text(st.sampled_from(AWKWARD), max_size=24))
def test_any_text_is_refused_or_becomes_a_name_that_can_be_saved_and_printed(typed):
    try:
        name = clean_name(typed)
    except BadInput:
        return
    assert is_storable(name) and name.encode() and clean_name(name) == name
