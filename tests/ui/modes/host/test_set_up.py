import msgspec
import pygame
import pytest

from racegame.cardfile.card import CardHorse
from racegame.modes.host.cells import Cell
from racegame.modes.host.save import MOST_OTHER_LINES, OtherLine, host_in
from racegame.modes.host.terms import Terms
from racegame.storage.crest import read_crest
from racegame.ui.modes.host.setup import crest_file
from tests.ui.modes.host.volunteer import night_at, open_field

TABS = ("The night", "The card", "The money", "Income and costs", "Print")
CARD = "Race\tHorse\tOwner\nThe Cup\tDobbin\tTable 4\nThe Cup\tNeddy\tAnn\n"
TAB, ENTER = pygame.K_TAB, pygame.K_RETURN
LEFT, RIGHT, UP, DOWN = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN


@pytest.fixture
def treasurer(unpainted, launch, home):
    return setting_up(launch, home)


def setting_up(launch, home, **options):
    player = night_at(launch, home, "setup", **options)
    player.clicks("Race Night", "Host")
    return player


def tab_through(player, *texts):
    for text in texts:
        player.type(text)
        player.press(TAB)


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.frame()


def paste(player, text):
    player.app.env.pasted = lambda: text
    player.press(pygame.K_v, mod=pygame.KMOD_LCTRL)


def picture_at(path, size=(60, 40)):
    picture = pygame.Surface(size)
    picture.fill("#d4452f")
    pygame.image.save(picture, path)
    return path


def test_every_term_is_on_a_page(treasurer):
    ids = set()
    for tab in TABS:
        treasurer.click(tab)
        ids |= {control.id.replace("-", "_") for control in treasurer.scene.controls()}
    assert {field.name for field in msgspec.structs.fields(Terms)} - ids == {"runners"}
    assert {"8_runners", "6_runners"} <= ids


def test_the_terms_are_typed_with_enter_alone_which_never_begins_the_night(treasurer, home):
    treasurer.clicks("6 runners", "title")
    treasurer.fill_in("Spring Races", "Ash CC", "New nets", "1 May", "7", "1:00", "30", "3", "20", "", "")
    treasurer.clicks("The money", "sign")
    treasurer.fill_in("£", "2", "40", "0.50", "25", "5", "2,50", "10", "60%", "", "")
    assert host_in(home).read().step == "setup"
    assert host_in(home).read().terms == Terms(
        title="Spring Races",
        club="Ash CC",
        cause="New nets",
        date="1 May",
        races=7,
        runners=6,
        seconds=60,
        countdown_seconds=30,
        interval_after=3,
        interval_minutes=20,
        sign="£",
        ticket_cents=200,
        cause_percent=40,
        coin_cents=50,
        sponsor_fee_cents=2500,
        owner_fee_cents=500,
        jockey_fee_cents=250,
        owner_prize_cents=1000,
        auction_percent=60,
    )


def test_tab_goes_across_and_enter_comes_back_to_the_start_of_the_next_row(treasurer):
    treasurer.clicks("The card", "race-name")
    tab_through(treasurer, "The Cup", "The Bakery")
    treasurer.fill_in("30")
    tab_through(treasurer, "Dobbin", "Ann", "7.50", "Bob")
    treasurer.fill_in("2")
    tab_through(treasurer, "Neddy")
    treasurer.fill_in("tbc")
    race = treasurer.host.save.card[0]
    assert (race.name, race.sponsor, race.sponsor_cents) == ("The Cup", "The Bakery", 3000)
    assert race.horses[:2] == (CardHorse("Dobbin", "Ann", "Bob", 750, 200), CardHorse("Neddy"))
    assert open_field(treasurer) == "horse-3"


def test_enter_runs_down_a_column_into_the_next_race_and_stops_after_the_last(launch, home, unpainted):
    player = setting_up(launch, home, races=2, runners=6)
    owners = [f"Table {number}" for number in range(12)]
    player.clicks("The card", "owner-1")
    player.fill_in(*owners, "13", "14")
    assert [horse.owner for race in player.host.save.card for horse in race.horses] == owners
    assert (player.host.save.step, open_field(player)) == ("setup", None)


def test_a_key_opens_the_next_cell_that_way(treasurer):
    treasurer.click("The card")
    for start, key, mod, end in (
        ("owner-2", UP, 0, "owner-1"),
        ("owner-2", DOWN, 0, "owner-3"),
        ("owner-2", LEFT, 0, "horse-2"),
        ("owner-2", RIGHT, 0, "owner-amount-2"),
        ("owner-2", ENTER, pygame.KMOD_LSHIFT, "owner-1"),
        ("horse-2", TAB, pygame.KMOD_LSHIFT, "jockey-amount-1"),
        ("jockey-amount-1", TAB, 0, "horse-2"),
        ("owner-1", UP, 0, "sponsor"),
        ("horse-8", LEFT, 0, "horse-8"),
        ("horse-8", DOWN, 0, "horse-8"),
    ):
        treasurer.click(start)
        treasurer.press(key, mod=mod)
        assert open_field(treasurer) == end


def test_a_cell_is_mended_emptied_or_put_back(treasurer):
    def owner():
        return treasurer.host.race(1).horses[0].owner

    treasurer.clicks("The card", "owner-1")
    treasurer.type("Ane")
    treasurer.press(LEFT)
    treasurer.fill_in("n")
    assert owner() == "Anne"
    treasurer.press(UP)
    treasurer.type("oops")
    treasurer.press(pygame.K_ESCAPE, ENTER, UP)
    assert (owner(), treasurer.screen) == ("Anne", "SetUpScene")
    treasurer.press(pygame.K_DELETE, DOWN)
    assert owner() == ""


def test_what_is_refused_stays_open_with_the_reason(treasurer):
    treasurer.clicks("The card", "horse-1")
    treasurer.fill_in("Neddy")
    treasurer.type("neddy")
    for key in (ENTER, TAB, DOWN, RIGHT):
        treasurer.press(key)
        assert "called neddy already" in treasurer.warning
        assert (open_field(treasurer), treasurer.app.input.editor.text) == ("horse-2", "neddy")


def test_a_double_click_makes_an_auction_of_the_race_that_is_showing(treasurer):
    treasurer.clicks("The card", "next-page")
    treasurer.click("By auction", times=2)
    assert [race.is_auction for race in treasurer.host.save.card] == [False, True]


@pytest.mark.slow
def test_what_is_sold_is_added_up_beside_the_fees(launch, home):
    def plan(host):
        host.edit(Cell(1, None, "sponsor"), "The Bakery")
        host.edit(Cell(1, 1, "owner"), "Ann")
        host.edit(Cell(2, 1, "owner"), "Bob")
        host.edit(Cell(2, 1, "owner_cents"), "7.50")
        host.edit(Cell(2, 2, "owner_cents"), "99")  # it has no owner, so it brings nothing

    player = setting_up(launch, home, plan=plan, sponsor_fee_cents=25, owner_fee_cents=5)
    player.click("The money")
    assert "SPONSORS | $25 | OWNERS | $12.50 | JOCKEYS | $0" in player.words()
    assert "SO FAR | $37.50" in player.words()


@pytest.mark.parametrize("clicks", [["The money"], ["club"], ["The card", "owner-1"]], ids=str)
def test_cells_that_are_pasted_are_a_card_wherever_the_host_is(treasurer, clicks):
    treasurer.clicks(*clicks)
    paste(treasurer, CARD)
    assert treasurer.host.save.card == ()
    treasurer.click("Use this card")
    assert [horse.name for horse in treasurer.host.race(1).horses[:2]] == ["Dobbin", "Neddy"]
    assert treasurer.control("horse-1").text == "Dobbin"


def test_one_cell_that_is_pasted_goes_into_the_open_one(treasurer):
    treasurer.clicks("The card", "owner-1")
    paste(treasurer, "Table 4\r\n")
    treasurer.press(ENTER)
    assert treasurer.host.race(1).horses[0].owner == "Table 4"


def test_the_card_is_cleared_only_after_a_yes(treasurer):
    treasurer.click("The card")
    treasurer.enter("owner-1", "Ann")
    treasurer.click("Clear the card", times=2)
    treasurer.press(ENTER)
    assert treasurer.host.race(1).horses[0].owner == "Ann"
    treasurer.clicks("Clear the card", "Clear")
    assert treasurer.host.save.card == ()


def test_lines_are_added_named_and_removed(treasurer):
    treasurer.click("Income and costs")
    treasurer.click("Add income", times=2)
    treasurer.fill_in("Raffle", "120.50", "", "")
    treasurer.click("Add a cost")
    tab_through(treasurer, "Hall", "80")
    raffle, hall = OtherLine("Raffle", 120_50), OtherLine("Hall", 80_00, is_cost=True)
    assert treasurer.host.save.other_lines == (raffle, hall)
    treasurer.click("line-1-remove", times=2)
    treasurer.press(ENTER)
    assert treasurer.host.books.raised_cents == 40_50
    treasurer.clicks("line-1-remove", "Remove")
    assert treasurer.host.save.other_lines == (hall,)
    treasurer.enter("line-1-amount", "")
    assert treasurer.host.save.other_lines == (OtherLine("Hall", 0, is_cost=True),)


def test_a_line_too_many_is_refused(treasurer):
    for _ in range(MOST_OTHER_LINES):
        treasurer.host.add_line("Gift", is_cost=False)
    treasurer.clicks("Income and costs", "Add a cost")
    assert f"room for {MOST_OTHER_LINES} lines" in treasurer.warning


@pytest.mark.parametrize("step", ["selling", "accounts"])
@pytest.mark.slow
def test_during_the_night_the_main_button_goes_back_to_where_it_was(launch, home, unpainted, step):
    player = night_at(launch, home, step, number=2, races=2)
    screen = player.screen
    player.clicks("Menu", "Set-up", "Income and costs", "Add income")
    player.fill_in("Door", "300")
    player.click("begin", times=2)
    assert (player.screen, player.host.save.step) == (screen, step)
    assert player.host.save.other_lines == (OtherLine("Door", 300_00),)


@pytest.mark.slow
def test_what_the_room_relies_on_is_locked_with_the_reason(launch, home):
    player = night_at(launch, home, "selling", number=2)
    player.clicks("Menu", "Set-up", "The money", "ticket-cents")
    assert open_field(player) is None
    assert "Ticket price | Tickets have been sold on these terms." in player.words()
    player.click("The card")
    assert "RACE 2 OF 8" in player.words()
    player.clicks("previous-page", "horse-1")
    assert (open_field(player), player.warning) == (None, "That race has been run.")
    player.click("jockey-amount-1")
    player.press(TAB)
    assert open_field(player) == "owner-amount-2"


def test_a_dropped_picture_is_the_crest_until_it_is_removed(treasurer, home, tmp_path):
    treasurer.click("The money")
    drop(treasurer, picture_at(tmp_path / "badge.JPG", size=(2000, 1000)))
    assert pygame.image.load(home / "host-crest.png").get_size() == (800, 400)
    treasurer.click("remove-the-crest")
    treasurer.press(ENTER)
    assert read_crest(home)
    treasurer.clicks("remove-the-crest", "confirm")
    assert read_crest(home) is None


def test_a_crest_is_chosen_by_its_path(treasurer, home, tmp_path, monkeypatch):
    monkeypatch.setattr("racegame.storage.browsing.places", list)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    treasurer.click("Choose a picture")
    paste(treasurer, str(picture_at(tmp_path / "badge.bmp")))
    assert treasurer.screen == "SetUpScene"
    assert pygame.image.load(home / "host-crest.png").get_at((0, 0)) == pygame.Color("#d4452f")


@pytest.mark.slow
def test_a_picture_that_will_not_do_is_explained_and_the_crest_stays(launch, home, tmp_path, monkeypatch):
    player = setting_up(launch, home)
    drop(player, picture_at(tmp_path / "badge.png"))
    crest = read_crest(home)
    monkeypatch.setattr(crest_file, "MOST_MEGABYTES", 1)
    monkeypatch.setattr(crest_file, "MOST_MEGAPIXELS", 1)
    (tmp_path / "cut.png").write_bytes(crest[:50])
    (tmp_path / "heavy.png").write_bytes(bytes(1_000_001))
    picture_at(tmp_path / "wide.png", size=(1001, 1000))
    pygame.image.save(pygame.Surface((9, 9), pygame.SRCALPHA), tmp_path / "clear.png")
    reasons = {
        "cut.png": "is damaged",
        "gone.png": "cannot be opened",
        "heavy.png": "1 MB at most",
        "wide.png": "1 million pixels at most",
        "clear.png": "nothing in it",
    }
    for name, reason in reasons.items():
        drop(player, tmp_path / name)
        assert reason in player.words().replace(" | ", " ")
        player.click("Close")
    assert read_crest(home) == crest
