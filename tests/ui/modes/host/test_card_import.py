import pygame
import pytest

from racegame.cardfile.decoding import CODE_PAGES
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
