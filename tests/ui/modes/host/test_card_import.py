import pygame
import pytest

from racegame.cardfile.card import CardHorse, CardRace
from racegame.cardfile.decoding import CODE_PAGES
from tests.cardfile.workbooks import workbook
from tests.ui.audit import faults

CARD = "Race,Horse,Owner\n" + "".join(f"{race},Café Crème,Zoë\n" for race in range(1, 8))


@pytest.fixture
def drop(launch, tmp_path):
    """Opens a night's set-up, and drops a file with these bytes on it."""

    def drop(data, size=(960, 540)):
        (tmp_path / "card.csv").write_bytes(data)
        player = launch(seed=1, size=size)
        player.clicks("Race Night", "Host")
        player.post(pygame.DROPFILE, file=str(tmp_path / "card.csv"))
        player.wait(1)  # for the fade between screens
        return player

    return drop


@pytest.mark.parametrize("data", [CARD.encode(), CARD.encode("utf-16"), b"Dobbin\nBess"], ids=len)
def test_unicode_needs_no_word_about_its_letters(drop, data):
    player = drop(data)
    assert player.screen == "CardPreview"
    assert "read as" not in player.words() and not player.find("Try other letters")


def test_the_host_tries_other_letters_until_the_names_are_right(drop, tmp_path):
    player = drop(CARD.encode("mac-roman"))
    (tmp_path / "card.csv").unlink()  # as when a memory stick is pulled out
    assert "Café Crème" not in player.words()
    for _ in CODE_PAGES:
        player.click("Try other letters")
        if "Café Crème" in player.words():
            break
    assert "read as Western European, Mac" in player.words().replace(" | ", " ")
    player.click("Use this card")
    assert player.host.save.card[0].horses[0].name == "Café Crème"


@pytest.mark.parametrize("size", [(960, 540), (1280, 720)])
def test_the_code_pages_come_round_again_and_are_easy_to_read(drop, size):
    player = drop(CARD.encode("cp1252"), size)
    first = player.words()
    assert "letters were read as" in first
    for _ in CODE_PAGES:
        assert faults(player) == []
        player.click("Try other letters")
        if player.words() == first:
            break
    assert player.words() == first


def test_a_file_that_is_no_card_is_explained(drop):
    assert "This is a PDF" in drop(b"%PDF-1.7").words()


def test_the_host_names_the_columns_of_a_card_that_cannot_be_used_yet(drop):
    player = drop("Rennen;Pferd;Besitzer\n1;Zoë;Ann\n".encode())
    assert "1 problem" in player.control("Use this card").refusal
    player.clicks("Use this card", "column-b", "Horse", "column-c", "Owner")
    assert player.host.save.card == () and 'Column A, "Rennen", is left out.' in player.words()
    player.click("Use this card")
    assert player.host.save.card == (CardRace(horses=(CardHorse("Zoë", "Ann"),)),)


def test_a_list_can_be_counted_out_in_sixes(drop):
    player = drop("\n".join("abcdefghijkl").encode())
    assert "2 races of 8" in player.words()
    player.click("Try 6 to a race")
    assert "will change from 8" in player.words()
    player.click("Use this card")
    assert (player.host.terms.runners, player.host.save.card[1].horses[0].name) == (6, "g")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(960, 540), (1280, 720), (1920, 1080)])
def test_the_preview_and_its_pickers_are_easy_to_read(drop, size):
    headings = ["Race", "Sponsor", "Sponsor £", "Horse", "Owner", "Jockey", "Auction", *["W" * 60] * 4]
    row = ["W" * 60, "W" * 60, "W" * 99, "W" * 60, "W" * 60, "W" * 60, "Yes", *["W" * 60] * 4]
    player = drop(workbook(**{"W" * 31: [headings, *[row] * 14], "Notes": [["Bring change"]]}), size)
    for turn in ("next-page-of-notes", "next-page-of-columns", "previous-page-of-columns"):
        player.click(turn)
        assert faults(player) == []
    for picker in ("sheet", "layout", "headings", "column-a"):
        player.click(picker)
        assert (player.screen, faults(player)) == ("Picker", [])
        player.click("Cancel")
    player.clicks("sheet", "Notes")
    assert "Bring change" in player.words() and faults(player) == []
