"""A party at one screen, where everybody bets at once with the mouse."""

import re

import pygame
import pytest

from racegame.betting.money import rough
from racegame.rounds.full_card import LivePrices, PastPrices
from racegame.ui.common.podium import STEPS
from racegame.ui.modes.party.seats import SEAT_KEYS
from tests.scene_names import shown_name

GAMES = ("Pick a horse", "Full card")


def begin(player, *set_up):
    player.clicks("Race Night", "Party", "3 races", *set_up, "Start the party")
    return player.party


def picks(party):
    return {ticket.seat: ticket.offer.selection[0] for ticket in party.tickets}


def test_a_party_from_set_up_to_rematch_with_a_restart_in_mid_race(launch, unpainted):
    player = launch(seed=1)
    begin(player, "Add a computer", "Full card")
    player.clicks("Seat 1", "Win on 1", "Seat 2", "Place on 2", "Start the race")
    player.until(lambda: player.party.round.tick == 2)
    player.wait(0.3)
    player.press(pygame.K_p)
    race = player.party.round
    assert [race.tickets[index].seat for index in race.cashed_out] == [1]
    player = launch()
    assert (shown_name(player.scene), player.scene.is_held) == ("PartyOverlay", True)
    assert player.party.round.tick == 2
    player.clicks("Skip", "Confirm", "Continue")
    for _ in range(2):
        player.clicks("Next race", "Start the race", "Confirm", "Skip", "Confirm", "Continue")
    assert player.screen == "PodiumScene"
    player.click("Rematch")
    assert (player.screen, player.party.purse_cents(0)) == ("BoardScene", 10_000)
    player.clicks("Menu", "Leave", "Back")
    assert (player.screen, player.purse, player.app.play.save.rounds_played) == ("BettingScene", 10_000, 0)
    assert launch().screen == "BettingScene"


@pytest.mark.parametrize("game", GAMES)
def test_six_shouted_picks_take_thirteen_clicks_in_any_order(player, unpainted, game):
    party = begin(player, *["Add a player"] * 4, game)
    shouts = {4: 2, 0: 6, 5: 2, 2: 1, 1: 3, 3: 2}
    clicks = [name for seat, lane in shouts.items() for name in (f"Seat {seat + 1}", f"Horse {lane}")]
    clicks.append("Start the race")
    player.clicks(*clicks)
    assert (len(clicks), party.save.step, picks(party)) == (13, "racing", shouts)


def test_a_new_party_is_pick_a_horse_and_shows_no_odds(player):
    begin(player)
    words = player.words()
    assert len(re.findall(r"WIN \| \$\d+ \|", words)) == 6
    assert not re.search(r"\d/\d|\$\d+\.\d|EXACTA", words)


def test_a_slow_double_click_changes_nobody_s_pick_and_any_pick_can_be_changed(player, unpainted):
    party = begin(player)
    player.clicks("Seat 1", "Seat 1", "Horse 3")
    player.wait(0.6)
    player.clicks("Horse 3", "Horse 4")
    assert picks(party) == {0: 3} and "Click a player first" in player.warning
    player.clicks("Seat 2", "Horse 3", "Seat 1", "Horse 5")
    assert picks(party) == {0: 5, 1: 3}
    player.click("Seat 2", button=pygame.BUTTON_RIGHT)
    assert picks(party) == {0: 5}


def test_a_chip_can_be_dragged_and_keys_can_do_it_all(player, unpainted):
    party = begin(player)
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.point_at("Seat 2"), button=pygame.BUTTON_LEFT)
    player.post(pygame.MOUSEBUTTONUP, pos=player.point_at("Horse 6"), button=pygame.BUTTON_LEFT)
    player.press(pygame.K_q, pygame.K_2)
    assert picks(party) == {1: 6, 0: 2}


def test_a_lone_player_need_not_take_up_their_chip(player, unpainted):
    party = begin(player, "Computer 2")
    player.clicks("Horse 2", "Horse 4")
    assert picks(party)[0] == 4


@pytest.mark.parametrize("game", GAMES)
def test_starting_without_a_bet_and_skipping_both_ask_first(player, game):
    party = begin(player, game)
    player.clicks("Seat 1", "Horse 1", "Start the race")
    assert "Player 2 has no bet" in player.words()
    player.press(pygame.K_RETURN)
    player.clicks("Seat 2", "Horse 2", "Start the race")
    player.press(pygame.K_f)
    assert player.screen == "Question"
    player.press(pygame.K_RETURN)
    assert party.save.step == "racing"


def test_full_card_bets_stay_open_to_change_and_are_saved_as_they_are_made(launch, unpainted):
    player = launch(seed=1)
    begin(player, "Full card")
    player.click("Win on 1")
    assert "Click a player first" in player.warning
    player.clicks("Seat 1", "Win on 1", "Win on 1", "Seat 2", "Show on 4", "Place on 3", "Undo", "Seat 1")
    player.click("Win on 1", button=pygame.BUTTON_RIGHT)
    stakes = {(t.seat, t.offer.kind): t.stake_cents for t in launch().party.tickets}
    assert stakes == {(0, "win"): 500, (1, "show"): 500}


def test_no_digit_cashes_out_and_each_seat_s_letter_cashes_out_that_seat_alone(player, unpainted):
    party = begin(player, *["Add a player"] * 6, "Full card")
    for seat in range(8):
        player.clicks(f"Seat {seat + 1}", "Show on 5")
    player.click("Start the race")
    player.press(*range(pygame.K_1, pygame.K_9))
    assert not party.round.cashed_out
    for seat, letter in enumerate(SEAT_KEYS):
        player.press(ord(letter.lower()))
        assert [party.round.tickets[index].seat for index in party.round.cashed_out] == list(range(seat + 1))
    assert player.scene.overlay and not player.app.env.audio.muted


def test_a_seat_s_key_cashes_out_in_mid_move_whichever_way_the_value_has_gone(player, unpainted):
    party = begin(player, "Full card")
    player.clicks("Seat 1", "Exacta", "Box", "Horse 1", "Horse 2", "Horse 3", "Place the bet")
    player.clicks("Win place show", "Seat 2", "Win on 4")
    assert [ticket.seat for ticket in party.tickets] == [0] * 6 + [1]
    player.clicks("Start the race")
    race = party.round
    live = LivePrices(race)
    player.until(lambda: race.tick > 0 and live.worth([6]) < PastPrices(race, race.tick - 1).worth([6]))
    worths = dict(live.worths())
    assert player.scene.overlay.rest_seconds() > 1
    player.click("Cash out seat 2")
    assert "value fell" in player.warning
    player.press(pygame.K_q, pygame.K_p)
    assert race.cashed_out == worths
    assert player.scene.overlay.rest_seconds() == 0


def test_the_caller_names_only_those_who_are_on_a_horse(launch, unpainted):
    player, lines = launch(seed=2), set()
    begin(player, "Full card")
    player.clicks("Seat 1", "Win on 1", "Win on 2", "Win on 3", "Seat 2", "Win on 4", "Win on 5", "Win on 6")
    player.click("Start the race")
    scene = player.scene
    player.until(lambda: lines.add(scene.broadcast.caller.line) or player.scene is not scene)
    backers = {name: f"Player {1 + (lane > 3)}" for lane, name in enumerate(scene.context.preview.names, 1)}
    mentions = [line for line in lines if "Player" in line]
    assert len(mentions) >= 2
    assert all(who in line for line in mentions for name, who in backers.items() if name in line)


def test_the_badges_say_who_won_once_the_picture_has(player):
    party = begin(player, "Full card")
    player.clicks("Seat 1", "Show on 1", "Seat 2", "Win on 4", "Start the race", "4x")
    player.press(pygame.K_p)  # which cashes the second seat out, for less than its stake
    race = party.round
    broadcast = player.scene.broadcast
    player.until(lambda: broadcast.has_result, step=0.05)
    nets = [line.return_cents - line.ticket.stake_cents for line in race.settled()]
    expected = [f"WON {rough(cents)}" if cents > 0 else f"LOST {rough(-cents)}" for cents in nets]
    assert re.findall(r"WON \S+|LOST \S+|RIDING", player.words()) == expected


def test_equal_purses_stand_on_the_same_step(player):
    party = begin(player, "Add a player")
    for _ in range(3):
        player.clicks("Start the race", "Confirm", "Skip", "Confirm", "Continue")
        if not party.is_over:
            player.click("Next race")
    player.wait(2)
    canvas, lefts = player.app.screen.canvas, {}
    canvas.stamp = lambda words, style, lettered, left, baseline: lefts.update(
        {words: left / canvas.view.scale}
    )
    player.redraw()
    top_step_x, _ = STEPS[0]
    assert all(abs(lefts[guest.name] - top_step_x) < 140 for guest in party.guests)
    assert "Player 1, Player 2 and Player 3 share it!" in lefts


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_passes_to_the_computer_or_is_taken_away_in_mid_party(player, game):
    party = begin(player, "Add a player", "Add a player", game)
    player.clicks("Seat 3", "Horse 2", "Seat 4", "Players", "Computer 2", "Remove 1", "Confirm", "Done")
    assert [guest.is_person for guest in party.guests] == [False, True, True]
    assert picks(party)[1] == 2 and 0 in picks(party)
    player.click("Horse 5")
    assert 2 not in picks(party), "the chip in hand was another seat's before the seats moved up"
