import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from racegame.cardfile.card import CardHorse, CardRace
from racegame.cardfile.choices import LAYOUT_NAMES, NO_HEADINGS, ROLE_NAMES, Choices
from racegame.cardfile.reader import read
from racegame.cardfile.source import open_file, open_text
from racegame.cardfile.template import template_xlsx
from racegame.errors import BadInput
from tests.cardfile.reading import read_text, reading_of
from tests.cardfile.workbooks import workbook

RACES = (
    CardRace("The Cup", "Bakery", (CardHorse("Dobbin", "Ann", "Bo"), CardHorse(), CardHorse("Bess")), 50_00),
    CardRace("The Plate", "Garage", (CardHorse("Star", "Cy"), CardHorse("Pip", "", "Di")), 12_50),
)
BLOCKS = """\
Our Race Night
Money to Carol please

RACE 1 - The Cup
Sponsored by Bakery (£50)
No.,Horse Name,Owner,Jockey,Paid?
1,Dobbin,Ann,Bo,Y
2,,,,
3,Bess,TBC,,

RACE 2 - The Plate
Sponsor:,Garage,12.50
No.,Horse Name,Owner,Jockey,Paid?
1,Star,Cy,,No
2,Pip,,Di,

,TOTAL HORSES SOLD,2
"""
TABLE = """\
Race,Race name,Sponsor,Sponsor £,No.,Horse,Owner,Jockey
1,The Cup,Bakery,£50,3,Bess,-,
,,,,1,Dobbin,Ann,Bo
2,The Plate,Garage,"12,50 €",1,Star,Cy,
,,,,2,Pip,,Di
,,,62.50
"""
GRID = """\
,Race 1,Race 2
Race name,The Cup,The Plate
Sponsor,Bakery,Garage
Sponsor amount,50,12.5
1,Dobbin,Star
Owner,Ann,Cy
Jockey,Bo,
2,,Pip
3,Bess,
Jockey 2,,Di
"""
SAME = {
    "blocks": BLOCKS,
    "blocks under one row of headings": "No.,Horse,Owner,Jockey,Paid?\nRACE 1"
    + BLOCKS.replace("No.,Horse Name,Owner,Jockey,Paid?\n", "").partition("RACE 1")[2],
    "blocks with no gaps": BLOCKS.replace("\n\n", "\n"),
    "blocks whose headings differ": BLOCKS.replace("12.50\nNo.,Horse Name", "12.50\n#,Horse"),
    "a title on two rows": BLOCKS.replace(" - The", "\nThe"),
    "a title with no number": BLOCKS.replace("RACE 1 - ", "").replace("RACE 2 - ", ""),
    "titles with no dash, and headings once": BLOCKS.replace(" - The", " The").replace(
        "12.50\nNo.,Horse Name,Owner,Jockey,Paid?", "12.50"
    ),
    "a sponsor in the title": BLOCKS.replace("Cup\nSponsored", "Cup - sponsored"),
    "a sponsor beside the title": BLOCKS.replace("Cup\nSponsored", "Cup,,Sponsored"),
    "table": TABLE,
    "a bare amount": TABLE.replace("Sponsor £", "Amount"),
    "a bracketed currency": TABLE.replace("Sponsor £", "Sponsor (£)"),
}


def told(notes):
    return [str(note) for note in notes]


def names(card):
    return [[horse.name for horse in race.horses] for race in card.races]


@pytest.fixture
def read_book(tmp_path):
    def read_book(data, **choices):
        (tmp_path / "card.xlsx").write_bytes(data)
        return read(open_file(tmp_path / "card.xlsx"), Choices(**choices))

    return read_book


@pytest.mark.parametrize("form", SAME)
def test_the_layouts_that_clubs_use(form):
    assert read_text(SAME[form]).races == RACES


def test_a_race_to_a_column():
    cup, plate = read_text(GRID).races
    assert cup == RACES[0]
    assert plate == CardRace("The Plate", "Garage", (*RACES[1].horses, CardHorse()), 12_50)


def test_a_grid_with_no_labels_may_go_on_below():
    card = read_text("Race 1,Race 2\na,c\nb,\n\nRace 3,\nd,\nTotal,4")
    assert names(card) == [["a", "b"], ["c"], ["d"]]


def test_a_title_too_long_for_a_name_loses_its_number():
    name = "The " + "very " * 10 + "Cup"
    assert [race.name for race in read_text(f"Race 1 - {name}\na\nRace 2 - Plate\nb").races] == [
        name,
        "Plate",
    ]
    assert read_text("Race 1 - Cup\na").races[0].name == "Race 1 - Cup"


def test_a_list_may_have_sponsors_under_its_titles():
    (race,) = read_text("Race 1: Cup\nSponsored by Bakery\n1. a\n3. b").races
    assert race == CardRace("Cup", "Bakery", (CardHorse("a"), CardHorse(), CardHorse("b")))


@pytest.mark.parametrize("question", ["Name your horse", "What is your horse called?", "Your horse's name"])
@pytest.mark.parametrize("guest", ["Name", "Your name"])
def test_a_forms_guests_are_the_owners(guest, question):
    (race,) = read_text(f"Timestamp,{guest},{question},Race\n3/1/2026 19:15,Ann,Dobbin,1").races
    assert race.horses == (CardHorse("Dobbin", "Ann"),)


def test_a_forms_guests_are_never_the_horses():
    with pytest.raises(BadInput, match='no column is headed "Horse"'):
        read_text("Timestamp,Name,Your steed,Race\n3/1/2026 19:15,Ann,Dobbin,1")


@pytest.mark.parametrize(
    ("text", "horses"),
    [
        ("No.,Horse\n2,a\n1,b\n4,c", [["b", "a", "", "c"]]),
        ("No.,Horse\n1,a\n2,TBC\n3,TBC\n1,b", [["a", "", ""], ["b"]]),
        ("No.,Horse\n3,a\n,b\n4,c", [["", "", "a", "c", "b"]]),
        ("No.,Owner,Horse\n1,,Total\n,1 sold,Total horses", [["Total"]]),
        ("No.,Horse\n1,a\n\nPlease pay by Friday", [["a"]]),
        ("No.,Horse\n" + "".join(f"{n},h{n}\n" for n in range(1, 9)), [[f"h{n}" for n in range(1, 9)]]),
        ("No.,Horse\n1,a\n2,\n3,b\n4,c\n5,d\n6,e\n7,f\n8,g\n9,h\n10,", [["a", "", *"bcde"], [*"fgh"]]),
    ],
)
def test_horses_keep_their_numbers(text, horses):
    assert names(read_text(text)) == horses


@pytest.mark.parametrize("cells", [("1", "1", "2", "2"), ("07700 900123", "07700 900124", "", "")])
def test_numbers_that_are_not_the_horses_are_left_out(cells):
    reading = reading_of("No.,Race,Horse\n{},Cup,a\n{},Cup,b\n{},Plate,c\n{},Plate,d".format(*cells))
    assert (names(reading.card), reading.problems) == ([["a", "b"], ["c", "d"]], ())
    assert told(reading.left_out) == ['Column A, "No.", is left out.']


@pytest.mark.parametrize(("runners", "sizes"), [(6, [6, 6, 4]), (8, [8, 8])])
def test_runners_group_only_what_the_file_does_not(runners, sizes):
    horses = [f"h{number}" for number in range(16)]
    assert list(map(len, names(read_text("\n".join(horses), runners=runners)))) == sizes
    parted = "\n".join(["Horse", *horses[:8], "", *horses[8:]])
    assert names(read_text(parted, runners=runners)) == [horses[:8], horses[8:]]


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        *((text, 12_50) for text in ("12.5", "£12.50", "12,50 €", "EUR 12,50", "12.50 kr", "NZ$12.50")),
        *((text, 1_000_00) for text in ("1,000", "1.000,00", "1 000")),
        *((text, None) for text in ("", "TBC", "-")),
        ("50p", 50),
        ("0", 0),
        ("Free", 0),
    ],
)
def test_amounts_as_people_type_them(typed, cents):
    (race,) = read_text(f"Horse\tOwner\tOwner fee\tJockey\tJockey £\na\tAnn\t{typed}\tBo\t{typed}").races
    assert race.horses == (CardHorse("a", "Ann", "Bo", cents, cents),)


@pytest.mark.parametrize("typed", ["1.000", "ten", "owes £10", "-5", "10001", "0.125", "5+5", "#REF!", "50%"])
def test_amounts_that_are_refused_by_name(typed):
    (problem,) = told(reading_of(f"Horse\tOwner\tOwner amount\na\tAnn\t{typed}").problems)
    assert problem.startswith(f'Row 2: the owner\'s amount "{typed}" cannot be read.')


@pytest.mark.parametrize("text", ["Horse,Owner,Jockey,Fee\na,Ann,Bo,15", "Horse,No.,Owner,Fee\na,1,Ann,paid"])
def test_a_fee_that_may_be_something_else_is_left_out(text):
    reading = reading_of(text)
    assert told(reading.left_out) == ['Column D, "Fee", is left out.']
    assert reading.card.races[0].horses[0].owner_cents is None


@pytest.mark.parametrize(
    ("name", "answer", "is_auction"),
    [
        ("Gold Cup (AUCTION RACE)", "", True),
        ("Gold Cup - Auction", "", True),
        ("The Auction House Stakes", "", False),
        ("Gold Cup", "yes", True),
        ("Auction race", "No", False),
    ],
)
def test_auctions(name, answer, is_auction):
    assert read_text(f"Race,Auction,Horse\n{name},{answer},a").races[0].is_auction == is_auction


def test_every_problem_is_listed_with_its_sheet_and_row(read_book):
    rows = [
        ["Race", "Sponsor", "Sponsor £", "No.", "Horse"],
        ["Cup", "Bakery", "lots", 1, "a"],
        [None, "Garage", None, 1, "b"],
        [None, None, None, 9, "A"],
        [None, None, None, 4, "x" * 61],
    ]
    problems = read_book(workbook(Notes=[["Bring change"]], Card=rows)).problems
    causes = [(2, "lots"), (3, "two sponsors"), (3, "numbered 1"), (4, '"9"'), (4, "twice"), (5, "too long")]
    assert len(problems) == len(causes)
    for problem, (row, cause) in zip(problems, causes, strict=True):
        assert (problem.sheet, problem.row) == ("Card", row) and cause in problem.words


def test_what_is_left_out_is_named():
    reading = reading_of(BLOCKS)
    assert [column.role for column in reading.plan.columns] == ["lane", "horse", "owner", "jockey", None]
    assert told(reading.left_out) == [
        'Column E, "Paid?", is left out.',
        'Row 1: "Our Race Night" is left out.',
        'Row 2: "Money to Carol please" is left out.',
        'Row 17: "TOTAL HORSES SOLD, 2" is left out.',
    ]


def test_other_sheets_are_named_and_can_be_chosen(read_book):
    book = workbook(One=[["Horse"], ["a"]], Two=[["Horse"], ["b"]], Old=[["c"]], hidden=["Old"])
    assert "could both be the card" in read_book(book).problems[0].words
    reading = read_book(book, sheet="Two")
    assert (names(reading.card), reading.problems) == ([["b"]], ())
    assert told(reading.left_out) == ['The sheet "One" is left out.', 'The hidden sheet "Old" is left out.']


def test_a_sheet_to_a_race(read_book):
    card = read_book(workbook(**{"Race 1": [["Horse"], ["a"]], "Race 2": [["Horse"], ["b"]]})).card
    assert card.races == (
        CardRace("Race 1", "", (CardHorse("a"),)),
        CardRace("Race 2", "", (CardHorse("b"),)),
    )


def test_a_sheet_of_sponsors_gives_the_amounts_of_those_that_match(read_book):
    card = [["Race", "Sponsor", "Horse"], [1, "Bakery", "a"], [2, "Garage", "b"]]
    sponsors = [["Race", "Sponsor", "Amount"], [1, "bakery", 12.5], [2, "Florist", 30]]
    reading = read_book(workbook(Card=card, Sponsors=sponsors))
    assert [race.sponsor_cents for race in reading.card.races] == [12_50, None]
    assert told(reading.left_out) == ['Sheet "Sponsors". Row 3: "2, Florist, 30" is left out.']


def test_the_host_says_what_each_column_is():
    text = "Rennen;Sponsor;Pferd\n1;Bäckerei;a"
    first = reading_of(text)
    assert '"Rennen", "Sponsor", "Pferd", and none' in first.problems[0].words
    second = reading_of(text, roles=first.plan.roles_with(0, "horse"))
    third = reading_of(text, roles=second.plan.roles_with(2, "horse"))
    assert [column.role for column in third.plan.columns] == [None, "sponsor", "horse"]
    assert (third.card.races, third.problems) == ((CardRace("", "Bäckerei", (CardHorse("a"),)),), ())


@pytest.mark.parametrize(
    ("text", "choices", "horses"),
    [
        ("a,Ann\nb,Bo", {"heading_row": NO_HEADINGS, "roles": {0: "horse"}}, [["a", "b"]]),
        ("Horse,Owner\na,Ann", {"heading_row": NO_HEADINGS, "roles": {0: "horse"}}, [["a"]]),
        ("a\nHorse\nb", {"layout": "list"}, [["a", "Horse", "b"]]),
        ("Gala\nFriday\nHorse\na", {"heading_row": 3}, [["a"]]),
        ("Cup,Plate\na,c\nb,d", {"layout": "grid"}, [["a", "b"], ["c", "d"]]),
    ],
)
def test_the_host_says_how_it_is_laid_out(text, choices, horses):
    assert names(read_text(text, **choices)) == horses


@pytest.mark.parametrize("runners", [6, 8])
def test_the_template_reads_back(read_book, runners):
    blank = (CardHorse(),) * runners
    assert read_book(template_xlsx(2, runners)).card.races == (CardRace(horses=blank),) * 2
    book = load_workbook(io.BytesIO(template_xlsx(2, runners)))
    filled = {"B2": "Cup", "C2": "Bakery", "D2": 12.5, "G2": "007", "H2": "Ann", "I2": 0, "J2": "Bo", "K2": 5}
    for address, value in {**filled, "H3": "Cy", "J3": "TBC", f"E{runners + 2}": "Yes"}.items():
        book.active[address] = value
    book.save(out := io.BytesIO())
    reading = read_book(out.getvalue())
    horses = (CardHorse("007", "Ann", "Bo", 0, 5_00), CardHorse("", "Cy"), *blank[2:])
    assert reading.card.races == (
        CardRace("Cup", "Bakery", horses, 12_50),
        CardRace("", "", blank, None, True),
    )
    assert (reading.problems, told(reading.left_out)) == ((), ['The sheet "Instructions" is left out.'])


@pytest.mark.parametrize(
    ("corner", "excess"), [("A3000", "5,000 rows"), ("Z1000", "50,000 cells"), ("ZZ2000", "2,000,000 cells")]
)
def test_the_limits_are_for_all_the_sheets_together(read_book, corner, excess):
    book = workbook(One=[["a"]], Two=[["b"]], swap=('r="A1"', f'r="{corner}"'))
    with pytest.raises(BadInput, match=f"over {excess} between them"):
        read_book(book)


CELLS = st.sampled_from(["", "", "a", "b", "1", "2", "Horse", "No.", "Owner", "Race 1", "Race 2", "Sponsor:"])


@settings(max_examples=40)
@given(st.lists(st.lists(CELLS, max_size=4), max_size=6), st.sampled_from(list(LAYOUT_NAMES)), st.data())
def test_any_choices_give_races_or_a_problem(rows, layout, data):
    source = open_text("\n".join(map(",".join, [*rows, ["z"]])))
    roles = st.dictionaries(st.integers(0, 3), st.sampled_from(list(ROLE_NAMES[layout]) or ["horse"]))
    heading_row = data.draw(st.none() | st.integers(0, 3))
    reading = read(source, Choices(8, None, layout, heading_row, data.draw(st.none() | roles)))
    assert reading.card.races or reading.problems
    assert all(len(race.horses) <= 8 for race in reading.card.races)
