import contextlib
import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from racegame.cardfile.card import LONGEST, MOST_RACES, CardHorse, CardRace, RaceCard, tidy
from racegame.errors import BadInput
from tests.cardfile.reading import read_text

CLEAN = "race,sponsor,horse,owner\nCup,Bakery,Dobbin,Table 4\nCup,Bakery,Bess,\nPlate,,Star,Table 5\n"
CARD = RaceCard(
    (
        CardRace("Cup", "Bakery", (CardHorse("Dobbin", "Table 4"), CardHorse("Bess"))),
        CardRace("Plate", "", (CardHorse("Star", "Table 5"),)),
    )
)


def outline(text):
    """Each race as "name/sponsor:horses", leaving out what it has not."""
    races = read_text(text).races
    heads = [(race.name + (race.sponsor and f"/{race.sponsor}")) for race in races]
    return " ".join(
        (head and f"{head}:") + "".join(horse.name for horse in race.horses)
        for head, race in zip(heads, races, strict=True)
    )


def lines(letters):
    """A name for each letter, and a blank line for each space."""
    return "\n".join(letter.strip() for letter in letters)


@pytest.mark.parametrize("text", ["<b>", "=1+1", "007", "NA", "'Tis", "Zoë’s ½", "👩\u200d💻"])
def test_tidy_leaves_text_as_it_is(text):
    assert tidy(text) == text


def test_tidy_cleans_and_limits():
    assert tidy("\ufeff Zoe\u0308\u200b\xa0\t\n\0 Two ") == "Zoë Two"
    assert tidy("e\u0301" * LONGEST) == "é" * LONGEST
    for length in (LONGEST + 1, 10**6):
        with pytest.raises(BadInput, match="60 characters"):
            tidy("x" * length)


SAME = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " , "),
    "sep line": "sep=:\n" + CLEAN.replace(",", ":"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n") + ",,,\n" * 9000,
    "empty columns": "," + CLEAN.replace(",", ",,").replace("\n", ",\n,"),
    "title": "Race Night, with supper\nHorses\n\n" + CLEAN.replace(",", ";"),
    "synonyms": CLEAN.replace("race,sponsor,horse,owner", "Race no.,Sponsored by, HORSE_NAME ,Owner's name"),
    "name": CLEAN.replace("horse", "Name").replace("owner", "Owner (optional)"),
    "reordered": "Owner,Owner email,Horse,Horse no.,Race,Sponsor\nTable 4,x,Dobbin,1,Cup,Bakery\n,,Bess\n"
    "Table 5,,Star,1,Plate",
    "first row only": CLEAN.replace("Cup,Bakery,Bess", ",,Bess"),
    "ditto": CLEAN.replace("Cup,Bakery,Bess", 'ditto,"""",Bess'),
    "row of its own": CLEAN.replace("Cup,Bakery,", ",,").replace("owner\n", "owner\nCup,Bakery\n"),
    "sorted": "Race #,Race name,Sponsor,Horse,Owner\n2,Plate,,Star,Table 5\n1,Cup,,Dobbin,Table 4\n"
    "1,CUP,Bakery,Bess,",
    "headings again": CLEAN.replace("Plate", "\nRace,Sponsor,Horse,Owner\nPlate"),
    "total": CLEAN + "Total,,3,\n",
    "quoted": CLEAN.replace("Dobbin", ' "Dobbin" ').replace("Table 4", '"Table\n4"'),
    "chat": "```\n|" + CLEAN.replace(",", "|").replace("\n", "|\n|---|---|\n|").rstrip("|") + "```",
}


@pytest.mark.parametrize("form", SAME)
def test_tables_as_people_write_them(form):
    assert read_text(SAME[form]) == CARD


@pytest.mark.parametrize(
    ("text", "races"),
    [
        (lines("abcdefgh"), "abcdef gh"),
        (lines("a b c d e f g"), "abcdef g"),
        (lines("ab cdefghijkl"), "abcdef ghijkl"),
        (lines("a bcd"), "abcd"),
        (lines("abcdef ghijklm"), "abcdef ghijklm"),
        ("a\nb\nHorse\nc\nd\ne", "abHorsecde"),
        ("a\nHorse\nb\nc\nd\ne", "aHorsebcde"),
        (lines("abcd ef ghijk"), "abcd ef ghijk"),
        ("Our Race Night\n\n" + lines("abcdefg"), "abcdef g"),
        ("Line-up\n1. a\n2) b\n3.c\n4 - d\n5.\n", "abcd"),
        ("1 a\n2 b\n1 c\n2 d", "ab cd"),
        ("1. a\n1. b", "ab"),
        ("1\ta\n2\tb", "ab"),
        ("- a\n* b\nc\n•\td", "abcd"),
        ("Horses:\n1. a\n2. b", "ab"),
        ("a,\nb,,\n,c", "abc"),
        ("Race 1\na\nb\nRace 2\nc", "Race 1:ab Race 2:c"),
        ("Big night\nCup:\na\nPlate:\nb", "Cup:a Plate:b"),
        ("Cup\n- a\n- b\nPlate\n- c", "Cup:ab Plate:c"),
        ("1. Cup\n - a\n2. Plate\n - b", "Cup:a Plate:b"),
        ("Title\nHorse\n" + lines("abc defg"), "abcdef g"),
        ("Horse\n" + lines("abcd efgh"), "abcd efgh"),
        ("Horse\na\nb\n\nHorse", "ab"),
        ("Race 1\nHorse\na\nRace 2\nHorse\nb", "Race 1:a Race 2:b"),
        ("Gala\nHorse\n" + lines("abcdefghij"), "abcdef ghij"),
        ("Race 1\nHorse,Owner\n" + lines("abcdefghi"), "abcdef ghi"),
        ("No.,Sponsor,Horse\n1,X,a\n2,,b\n3,Y,c", "/X:ab /Y:c"),
        ("Race,Horse\n,a\n,b", "ab"),
        ("Race,Horse\nCup,a\nPlate,b\ncup,c\nBowl,", "Cup:ac Plate:b Bowl:"),
        ("Race no.,Race,Horse\n1,Cup,a\n2,Cup,b", "Cup:a Cup:b"),
        ("Sponsor,Horse\nX,a\n,b\nY,\n,c\n,d", "/X:ab /Y:cd"),
        ("Horse,Owner\nRace 1\na\nRace 2\nb", "Race 1:a Race 2:b"),
        ("Cup\nHorse,Owner\na\n\nPlate\nHorse,Owner\nb", "Cup:a Plate:b"),
    ],
)
def test_horses_find_their_races(text, races):
    assert outline(text) == races


@pytest.mark.parametrize("top", ["", "Horse\n"])
@pytest.mark.parametrize(
    "name", ["Ready, Steady, Go", "1,000 Guineas", '"Lucky" Jim', "7 Wonders", "1. FC Hay", "Runner", "Total"]
)
def test_names_that_look_like_something_else(top, name):
    (race,) = read_text(f'{top}Horse 1\n{name}\n"Oats,Hay"').races
    assert [horse.name for horse in race.horses] == ["Horse 1", name, "Oats,Hay"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n\nHorse,Horse name\na,b", "Row 3: there are two horse columns, A and B"),
        ("Race,Horse 1,Horse 2\nCup,a,b", "Row 1: there are two horse columns, B and C"),
        ("Race,Sponsor\nCup,Bakery", 'Row 1: no column is headed "Horse"'),
        ("Race,Horse\n", "Row 1: there are no horses"),
        ("Race 1\nRace 2", "no horses"),
        (CLEAN + "Cup,Garage,Pip,", 'Row 5: race "Cup" has two sponsors, "Garage" here .* row 2'),
        ("Sponsor,Horse\nX,a\nY,b", "Row 3: race 1 has two sponsors"),
        ("Sponsor,Horse\nX,a\nY,", 'Row 3: the sponsor "Y" has no race'),
        ("Race no,Race,Horse\n1,Cup,a\n1,Plate,b", "Row 3: .* two names"),
        (CLEAN + ",,,Table 6", 'Row 5: the owner "Table 6" has no horse'),
        ("sep=,\n" + CLEAN + ",,STAR,", 'Row 5: "STAR" is in race "Plate" twice, here and in row 4'),
        ('Horse,Notes\na,"x\ny"\nA,', "Row 3: .* twice"),
        ("Race,Horse\n,a\nCup,b", "Row 2: no race is given"),
        ("Race,Horse\n" + "".join(f"Cup,{n}\n" for n in "abcdefghi"), "Row 10: .* has 9 horses"),
        (lines("abcd e fghi"), "Row 6: blank lines"),
        (lines("a bcdefg"), "Row 1: .* a title or a horse"),
        (CLEAN.replace("Bess", '"Bess'), "Row 3: a quote"),
        (CLEAN.replace("Bess", '"Bess').replace("Star", 'Star"'), "Row 3: a quote"),
        ('"Dobbin\n"Bess', "Row 1: a quote"),
        ("a\n" + "b" * 200_000, "Row 2: a cell is far too long"),
        ('"a\nb\nc"', "Row 1: one cell seems to hold several horses"),
        (CLEAN.replace("Bakery,Bess", "Smith, Jones,Bess"), "Row 3: there are more cells than headings"),
        ("Cup,Dobbin\nCup,Bess", 'Row 1: .* headings found are "Cup", "Dobbin"'),
        ("Dobbin, Table 4\nBess, Table 5", 'Row 1: no column is headed "Horse"'),
        ("Dobbin\nStar\nBess\tTable 5", "Row 3: there are several columns"),
        ("Race   Horse\nCup   Dobbin", "Row 1: these headings are all in one cell"),
        ('"Race,Horse"\n"Cup,Dobbin"', "Row 1: these headings are all in one cell"),
        ("Race 1,Horse 1,Horse 1 owner", 'Row 1: no column is headed "Horse"'),
        (CLEAN + "\nPrinted on Friday", "Row 6: .* a race or a note"),
        ("Race,Horse,\nCup,,Dobbin", "Row 2: there is no horse, but column C"),
        ("Horse,Owner\na\nRace:,Plate", 'Row 3: "Race:" is among the horses'),
        ("Cup,Dobbin\nRace,Horse\nCup,Bess", "Row 1: .* above the headings in row 2"),
        ("a\nb\nc\nHorse\n" + lines("defghi"), "Row 3: .* above the headings in row 4"),
        (CLEAN.replace("Bess", "#REF!"), "Row 3: a cell shows the error #REF!"),
        (CLEAN.replace("Bess", "x" * 61), "Row 3: .* too long"),
        (" \n,,\n", "nothing to read"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_ambiguous_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        read_text(text)


def test_the_limits():
    names = [f"Nag {number}\n" for number in range(6 * MOST_RACES + 1)]
    assert len(read_text("".join(names[1:])).races) == MOST_RACES
    too_much = {
        "".join(names): "Row 301: a card has 50 races at most",
        "Race,Horse\n" + "".join(f"{name[:-1]},a\n" for name in names): "Row 52: a card has 50 races",
        "a\n" * 9000: "over 5,000 rows",
        "a," * 9000 + "\na" * 9: "10 rows of up to 9,001 cells",
        "a," * 60_000: "over 50,000 cells",
        "a" * 6_000_000: "over 5 MB",
    }
    for text, message in too_much.items():
        with pytest.raises(BadInput, match=message):
            read_text(text)


NAMES = st.text("aé7 ,;\"'=<|", min_size=1, max_size=8).map(lambda text: tidy(f"{text}x"))


@settings(max_examples=25)
@given(st.lists(NAMES, min_size=3, max_size=8, unique=True), st.sampled_from(",;\t"), st.integers(0, 1))
def test_whatever_a_spreadsheet_writes_comes_back(names, separator, quoting):
    race, sponsor, *horses = names
    out = io.StringIO()
    rows = [("Race", "Sponsor", "Horse", "Owner"), *((race, sponsor, horse, horse) for horse in horses)]
    csv.writer(out, delimiter=separator, quoting=quoting).writerows(rows)
    assert read_text(out.getvalue()).races == (
        CardRace(race, sponsor, tuple(map(CardHorse, horses, horses))),
    )


@given(st.lists(st.sampled_from(["Horse", "Race", "Sponsor", "Race 1", "1.", "- ", *'ab,\t"\n\n:\u2060'])))
def test_any_text_gives_a_card_or_a_refusal(pieces):
    with contextlib.suppress(BadInput):
        races = read_text("".join(pieces)).races
        assert races
        assert all(len(race.horses) <= 8 for race in races)
