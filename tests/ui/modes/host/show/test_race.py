"""A hosted race and its result, as the room sees them."""

import re
from random import Random

import pygame
import pytest

from racegame.artspec.theme import CREAM, LOSS
from racegame.commentary.horse_race import LINES
from racegame.modes.host.pool import Pool
from racegame.modes.host.terms import Terms
from racegame.structs import replace
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.boards import WIDE_ROW
from racegame.ui.modes.host.show.bill import Bill, board_words
from tests.modes.host.nights import AUCTION, knock_down, next_winner
from tests.ui.audit import nothing_remembered
from tests.ui.modes.host.show.staging import CLUB, HORSES, SOLD, club_race, run_until, stage

JARGON = re.compile(r"%|chance|\bcode\b|\bdic?e\b|to go\b|\b100\b|twenty|hundred|\w{4}-\w{4}-", re.IGNORECASE)


def inked(player):
    """Return the words of each line of a fresh frame, with the pixels that are more than half inked."""
    canvas = player.app.screen.canvas
    lines = []

    def watch(words, style, lettered, left, baseline):
        piece = lettered.piece
        lines.append(
            (words, piece.surface.get_bounding_rect(128).move(left + piece.left, baseline + piece.top))
        )

    canvas.stamp = watch
    with nothing_remembered(canvas):
        player.redraw()
    del canvas.stamp
    return lines


@pytest.mark.parametrize(
    ("size", "runners"),
    [
        ((960, 540), 8),
        pytest.param((1920, 1080), 8, marks=pytest.mark.slow),
        pytest.param((1280, 720), 6, marks=pytest.mark.slow),
        pytest.param((1280, 800), 8, marks=pytest.mark.slow),
        pytest.param((1024, 768), 8, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_the_running_order_is_in_the_top_half_and_a_twentieth_of_the_screen_high(launch, size, runners):
    player = launch(seed=1, size=size)
    names = ("THE HILL", "FIFTEEN ELEVEN", "THE LITTLE HEN THAT FELL IN THE MILL", *HORSES[3:runners])
    race = club_race(runners)
    horses = tuple(replace(horse, name=name) for horse, name in zip(race.horses, names, strict=True))
    stage(player, replace(race, horses=horses), CLUB, runners=str(runners))
    run_until(player, "racing")
    in_top_half = [(words, ink) for words, ink in inked(player) if ink.bottom <= size[1] / 2]
    large = [words for words, ink in in_top_half if ink.height >= size[1] / 20]
    assert {*map(str, range(1, runners + 1)), *names[:2], *names[3:]} <= set(large)
    assert any(re.fullmatch(r"THE LITTLE HEN.*…", words) for words in large)


def test_a_race_has_its_sponsor_and_no_jargon_and_stays_with_its_winner(player):
    host = stage(player, club_race(), CLUB, seconds="20")
    run_until(player, "racing")
    broadcast = player.scene.broadcast
    player.wait(6)
    surface = player.app.display.surface
    row = player.app.screen.canvas.view.to_rect(WIDE_ROW)
    colours = [surface.get_at((x, row[1] + 4))[:3] for x in range(row[2])]
    for ground in (CREAM, LOSS):
        assert colours.count(pygame.Color(ground)[:3]) > row[2] / 4
    assert player.scene.context.preview.boards == "Murphy’s Family Butchers"
    assert "RACE 1" in player.words() and not JARGON.search(player.words())

    player.until(lambda: player.find("show-the-result"))
    player.wait(4)
    winner = broadcast.round.outcome[0]
    assert broadcast.framing.shows(broadcast.field.runners[winner].nose)
    player.press(pygame.K_PAGEDOWN)
    words = player.words()
    account = host.books.accounts[0]
    assert f"EACH TICKET PAYS | {host.terms.money(account.payout_cents)}" in words
    assert f"OWNER | {account.winning_horse.owner} | JOCKEY | {account.winning_horse.jockey}" in words
    assert all(name in words for name in HORSES) and "Sponsored by Murphy’s Family Butchers" in words
    assert not JARGON.search(words)


def test_nothing_that_the_caller_can_say_is_about_chances_or_distances():
    terms = Terms()
    bill = Bill(terms, 1, club_race(), RoundPreview(number=1, names=HORSES, owners=HORSES))
    voice = bill.voice(Pool(terms, SOLD, carried_in_cents=0), Random(1))
    usual = [line for lines in LINES.values() for line in lines]
    hosted = [line for lines in {**LINES, **voice.lines}.values() for line in lines]
    assert any(map(JARGON.search, usual))
    assert not any(map(JARGON.search, [*hosted, *(aside.template for aside in voice.asides)]))


def test_the_boards_of_a_race_with_no_sponsor_name_the_club_or_the_night():
    unsponsored = replace(club_race(), sponsor="")
    assert board_words(Terms(club="Oakfield"), unsponsored) == "Oakfield"
    assert board_words(Terms(), unsponsored) == "Race Night"


@pytest.mark.parametrize("is_winner_sold", [True, False])
def test_an_auction_s_result_names_the_owner_s_share(player, is_winner_sold):
    host = stage(player, AUCTION, {"sign": "£"})
    run_until(player, "auction")
    winner = next_winner(host)
    for lane, bid in enumerate((40, 50, 60, 70, 80, 90, 100, 50), start=1):
        if is_winner_sold or lane != winner:
            knock_down(host, 1, lane, f"Table {lane}", str(bid))
    run_until(player, "result")
    if is_winner_sold:
        assert f"OWNER’S 50% OF £540 | £270 | OWNER | Table {winner}" in player.words()
    else:
        assert "OWNER | Unsold, so the cause keeps the prize" in player.words()
