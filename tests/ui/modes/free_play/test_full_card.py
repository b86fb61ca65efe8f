import re

import pygame
import pytest

from racegame.betting.money import dollars
from racegame.rounds.full_card import LivePrices, PastPrices
from racegame.rounds.round import Round
from racegame.rounds.swing import chances_now
from racegame.structs import replace
from racegame.ui.widgets.wording import chance_words


@pytest.fixture
def player(launch):
    return launch(seed=3, save={"full_card": True})


def bets(player):
    tickets = (
        player.app.play.round.tickets if player.app.play.round else player.app.play.slip("horse-race").tickets
    )
    return [(ticket.offer.kind, ticket.offer.selection, ticket.stake_cents) for ticket in tickets]


def clicks(player, *labels):
    for label in labels:
        player.click(label)


def ticket_boxes(player):
    return player.scene.tickets.boxes(player.scene.corner)


def show_all_dice(player):
    player.app.env.preferences.change(replace(player.app.env.settings, all_dice=True))


def test_the_switch_is_remembered_and_classic_is_untouched(launch):
    player = launch()
    clicks(player, "Horse 2", "Full card", "Place on 3")
    assert bets(player) == [("place", (3,), 500)]
    clicks(player, "Classic")
    assert bets(player) == [("win", (2,), 500)]
    clicks(player, "Full card")
    assert launch().control("Full card").selected


def test_singles_exotics_and_a_box(player):
    clicks(player, "Horse 1", "Show on 2", "Exacta", "Horse 4")
    assert "Pick 2 horses" in player.control("Place the bet").refusal
    clicks(
        player,
        "Horse 2",
        "Place the bet",
        "Quinella",
        "Box",
        "Horse 5",
        "Horse 1",
        "Horse 3",
        "Place the bet",
    )
    box = [("quinella", pair, 500) for pair in ((1, 3), (1, 5), (3, 5))]
    assert bets(player) == [("win", (1,), 500), ("show", (2,), 500), ("exacta", (4, 2), 500), *box]
    player.click("Place the bet", pygame.BUTTON_RIGHT)
    assert len(bets(player)) == 3


def test_pointing_at_a_price_shows_its_chance_and_the_house_s_share(player):
    board = player.app.play.slip("horse-race").board
    offer = board.offer("win", (2,))
    player.point_at("Win on 2")
    player.wait(0.6)
    kept = 1 - board.chances[offer] * (1 + offer.price.wins / offer.price.per)
    assert f"True chance {board.chances[offer]:.1%}. The house keeps {kept:.1%}." in player.words()


def test_odds_are_written_as_the_settings_say(launch):
    player = launch()
    for style, price in (("Decimal", "7.00"), ("American", "+600")):
        clicks(player, "Settings", style, "Done")
        assert price in player.words() and "6/1" not in player.words()


def test_betting_and_cashing_out_while_paused(player):
    clicks(player, "Win on 1", "Start the race")
    race = player.app.play.round
    player.until(lambda: race.tick == 3)
    clicks(player, "Pause")
    player.until(lambda: not player.scene.is_moving())  # the move is finished first
    clicks(player, "chip-2500", "Place", "Place on 6")
    player.wait(5)
    assert player.scene.broadcast.shown_tick == 3
    assert (race.tick, race.tickets[1].offer, player.purse) == (3, LivePrices(race).offer("place", 6), 7_000)
    worth = LivePrices(race).worths().get(0, 0)
    clicks(player, "Cash out ticket 1")
    assert player.purse == 7_000 + worth and "CASHED OUT" in player.words()
    clicks(player, "Resume")
    player.until(lambda: race.state.lead > 80)
    clicks(player, "Place on 2")
    assert player.warning == "Too late: betting closed as the horses moved."
    player.watch()
    assert "CASHED OUT" in player.words()


def start_moving(player, tick):
    """Start the race and go to the start of that turn's move. Returns the live prices and those shown."""
    clicks(player, "Start the race")
    race = player.app.play.round
    player.until(lambda: race.tick == tick)
    return LivePrices(race), PastPrices(race, tick - 1)


def lanes_by_drift(live, shown):
    """From the win price that has shortened most to the one that has lengthened most."""

    def drift(lane):
        return live.offer("win", lane).price.multiple / shown.offer("win", lane).price.multiple

    return sorted(range(1, 7), key=drift)


def figures(player):
    return [player.control(f"Win on {lane}").figure for lane in range(1, 7)]


def test_prices_and_values_wait_for_the_picture(player):
    clicks(player, "Win on 1")
    live, shown = start_moving(player, 3)
    for prices, is_settled in ((shown, False), (live, True)):
        assert figures(player) == [str(prices.offer("win", lane).price) for lane in range(1, 7)]
        assert player.control("Cash out ticket 1").note == dollars(prices.worth([0]))
        assert player.control("Win on 1").is_settled == is_settled
        player.until(lambda: player.scene.broadcast.shown_tick == 3)
    shortened, *_, lengthened = lanes_by_drift(live, shown)
    for lane, arrow in ((shortened, "pointer"), (lengthened, "pointer_up")):
        remark = player.control(f"Win on {lane}").remark
        assert (remark.words, remark.arrow) == (f"WAS {shown.offer('win', lane).price}", arrow)


def test_a_click_that_straddles_a_turn_is_taken_only_if_the_price_is_no_worse(player):
    live, shown = start_moving(player, 3)
    shortened, *_, lengthened = lanes_by_drift(live, shown)
    clicks(player, f"Win on {lengthened}")
    assert player.app.play.round.tickets[0].offer == live.offer("win", lengthened)
    assert f"YOU GOT {live.offer('win', lengthened).price}" in player.words()
    pixel = player.point_at(f"Win on {shortened}")
    player.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
    player.frame()
    player.until(lambda: player.scene.broadcast.shown_tick == 3)
    player.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
    player.frame()
    assert "shortened" in player.warning and player.purse == 9_500


def test_the_key_takes_a_value_that_has_fallen_and_a_click_does_not(player, launch):
    lengthened = lanes_by_drift(*start_moving(player, 3))[-1]
    player = launch(seed=3, save={"full_card": True})
    clicks(player, f"Win on {lengthened}")
    live, _ = start_moving(player, 3)
    worth = live.worth([0])
    clicks(player, "Cash out all")
    assert "value fell" in player.warning and player.purse == 9_500
    player.press(pygame.K_x)
    assert player.purse == 9_500 + worth and f"CASHED OUT FOR {dollars(worth)}" in player.words()


def test_a_refusal_to_cash_out_a_ticket_leaves_the_speeds_in_sight(player, launch):
    def speeds():
        box = next(control.box for control in player.scene.controls() if control.id == "skip")
        return pygame.image.tobytes(
            player.app.display.surface.subsurface(player.app.env.view.to_rect(box)), "RGB"
        )

    lengthened = lanes_by_drift(*start_moving(player, 3))[-1]
    player = launch(seed=3, save={"full_card": True})
    clicks(player, f"Win on {lengthened}")
    start_moving(player, 3)
    player.redraw()
    before = speeds()
    clicks(player, "Cash out ticket 1")
    player.redraw()
    assert "value fell" in player.warning
    is_in_sight = speeds() == before
    assert is_in_sight


def test_a_pause_in_mid_move_says_why_the_horses_run_on(player):
    start_moving(player, 3)
    clicks(player, "Pause")
    assert "finish this move first" in player.words()
    player.until(lambda: not player.scene.is_moving())
    assert "Paused" in player.words() and "finish this move first" not in player.words()


def test_a_double_click_buys_one_ticket(player):
    clicks(player, "Start the race", "Pause")
    player.click("Win on 2", times=2)
    assert bets(player) == [("win", (2,), 500)]
    clicks(player, "Show", "Show on 2", "Show on 2")
    assert len(bets(player)) == 3


def test_betting_is_put_away_once_it_is_seen_to_close(player):
    clicks(player, "Win on 1", "Start the race")
    race = player.app.play.round
    player.scene.focus = "win-on-3"
    player.until(lambda: not LivePrices(race).is_open)
    assert player.scene.overlay.rest_seconds() == 0
    assert player.scene.is_betting_open and "BETTING IS ABOUT TO CLOSE" in player.words()
    player.press(pygame.K_x)
    assert player.warning == "Too late: betting closed as the horses moved."
    player.until(lambda: player.scene.broadcast.shown_tick == race.tick)
    assert {control.id for control in player.scene.controls()} == {"pause", "1x", "2x", "4x", "skip"}
    assert player.scene.focus == "pause"


def test_no_button_moves_during_a_race(player):
    clicks(player, "chip-100", "Win on 1", "Start the race")
    places = {}
    player.wait(1.5)
    while player.scene.is_betting_open:
        player.press(pygame.K_6)
        for control in player.scene.controls():
            assert places.setdefault(control.id, control.box).cx == control.box.cx
            assert "chip" in control.id or places[control.id] == control.box
        player.wait(1.5)
    assert "next-page" in places


def test_a_winning_ticket_is_turned_to_as_the_winner_is_named(player):
    clicks(player, "chip-100", *(f"Win on {lane}" for lane in range(1, 7)), "Start the race")
    rehearsal = Round.resume(player.app.play.round.saved())
    rehearsal.finish()
    winning_position = rehearsal.state.order[0] - 1
    if winning_position in player.scene.tickets.open_page:
        clicks(player, "next-page")
    player.until(lambda: player.scene.broadcast.is_at_finish)
    assert winning_position not in player.scene.tickets.open_page
    player.until(lambda: player.scene.has_shown_result)
    assert winning_position in player.scene.tickets.open_page and "WON" in player.words()


def test_a_page_of_sold_tickets_is_turned_once_betting_has_closed(player):
    clicks(player, "chip-100", *(f"Show on {lane}" for lane in range(1, 5)), "Start the race")
    for number in (1, 2, 3):
        clicks(player, f"cash-out-ticket-{number}")
    assert player.scene.tickets.open_page == range(3)
    player.until(lambda: not player.scene.is_betting_open)
    assert player.scene.tickets.open_page == range(3, 4)


def test_the_red_line_passes_as_betting_closes(player):
    clicks(player, "Start the race")
    race, broadcast = player.app.play.round, player.scene.broadcast
    player.until(lambda: broadcast.motion.closing_line is not None)
    assert broadcast.framing.x(broadcast.motion.closing_line) > 1920
    player.until(lambda: broadcast.framing.x(broadcast.motion.closing_line) < 1920)
    assert not LivePrices(race).is_open and race.states[-3].lead <= 80


def test_the_receipt_lists_every_ticket(player):
    clicks(player, "chip-100", *(f"Show on {lane}" for lane in range(1, 7)), "Start the race", "Skip")
    listed = player.words().count("SHOW AT")
    while not player.control("next-page").refusal:
        clicks(player, "next-page")
        listed += player.words().count("SHOW AT")
    assert listed == 6


def test_a_box_is_one_ticket_from_the_slip_to_the_receipt(player):
    clicks(player, "chip-100", "Exacta", "Box", "Horse 1", "Horse 2", "Horse 3", "Horse 4", "Place the bet")
    best = dollars(player.app.play.slip("horse-race").best_return_cents)
    assert f"STAKE | $12 | EXACTA BOX | 12 lines | PAYS UP TO | {best}" in player.words()
    clicks(player, "Start the race")
    assert len(ticket_boxes(player)) == 1 and "EXACTA BOX, 12 LINES | $12" in player.words()
    worth = LivePrices(player.app.play.round).worth(range(12))
    clicks(player, "Cash out ticket 1", "Skip")
    assert player.purse == 8_800 + worth
    assert f"STAKE | $12 | EXACTA BOX | 12 lines | RETURN | {dollars(worth)}" in player.words()


@pytest.mark.parametrize("game", ["horse-race", "tortoise-hare"])
def test_classic_shows_live_chances_and_their_chart(launch, game):
    player = launch(game=game, seed=1)
    show_all_dice(player)
    clicks(player, "Start the race")
    race = player.app.play.round
    if game == "horse-race":
        player.until(lambda: player.scene.broadcast.shown_tick == 4)
    else:
        player.until(lambda: race.tick == 4 and player.scene.pacer.progress > 0.7)
    words = player.words()
    assert all(chance_words(chance) in words for chance in chances_now(race, 4).values())
    clicks(player, "Skip")
    assert "CHANCE TO WIN" in player.words()


def test_chances_do_not_give_away_the_finish(launch):
    player = launch(seed=5)
    show_all_dice(player)
    clicks(player, "Start the race")
    race = player.app.play.round
    player.until(lambda: race.is_over)
    before_last_turn = chances_now(race, race.tick - 1)
    assert re.findall(r"\S+%", player.words()) == list(map(chance_words, before_last_turn.values()))
    player.until(lambda: player.scene.broadcast.photograph)
    assert "%" not in player.words()


def test_a_press_in_the_instant_that_a_price_shortens_is_refused(player):
    shortened = lanes_by_drift(*start_moving(player, 2))[0]
    player.until(lambda: player.scene.broadcast.shown_tick == 2, step=0.02)
    player.press(pygame.K_0 + shortened)
    assert "shortened" in player.warning and player.purse == 10_000


def test_a_scene_that_is_still_loading_takes_no_bets(player, monkeypatch):
    monkeypatch.setattr(player.app.screen.canvas.assets, "has", lambda needs: False)
    for key in (pygame.K_RETURN, pygame.K_1):
        player.post(pygame.KEYDOWN, key=key, mod=0)
        player.app.step(0.1)
    assert (player.screen, player.purse) == ("HorseScene", 10_000)


def test_a_race_that_is_still_open_resumes_paused(player, launch):
    clicks(player, "Win on 1", "Start the race")
    player.until(lambda: player.app.play.round.tick == 4)
    player = launch()
    player.wait(3)
    race = player.app.play.round
    words = player.words()
    assert (race.tick, player.control("Cash out ticket 1").refusal) == (4, None)
    assert "interrupted" in words and all(f"| {horse.distance} |" in words for horse in race.state.horses)


def test_cashing_out_everything_at_once(player):
    clicks(player, "Win on 1", "Show on 2", "Quinella", "Horse 3", "Horse 4")
    player.press(pygame.K_RETURN, pygame.K_RETURN)  # the bet, and then Start
    worths = LivePrices(player.app.play.round).worths()
    clicks(player, "Cash out all")
    assert (len(worths), player.purse) == (3, 8_500 + sum(worths.values()))
    assert player.control("Cash out all").refusal


def test_a_new_ticket_never_takes_the_place_of_one_on_show(player):
    clicks(player, "Win on 1", "Win on 2", "Win on 3", "Start the race")
    before = ticket_boxes(player)
    clicks(player, "Place", "Place on 4")
    assert ticket_boxes(player) == before
    assert "TICKET 4: $5 PLACE ON 4" in player.words()


def test_a_ticket_that_rides_or_has_won_is_not_hidden_behind_those_cashed_out(player):
    clicks(player, "Win on 1", "Win on 2", "Win on 3", "Start the race")
    ahead = Round.resume(player.app.play.round.saved())
    clicks(player, "Cash out all", "Show", f"Show on {ahead.finish()[0]}")
    assert list(ticket_boxes(player)) == [3]
    clicks(player, "Skip")
    words = player.words()
    assert words.index("WON") < words.index("CASHED OUT")


def test_space_pauses_a_race_and_resumes_it(player):
    clicks(player, "Win on 1", "Start the race")
    player.press(pygame.K_SPACE)
    assert (player.screen, player.scene.is_held) == ("HorseScene", True)
    player.press(pygame.K_SPACE)
    assert (player.screen, player.scene.is_held) == ("HorseScene", False)


def test_a_double_click_places_a_box_once(player):
    clicks(player, "Quinella", "Box", "Horse 5", "Horse 1", "Horse 3")
    player.click("Place the bet", times=2)
    assert bets(player) == [("quinella", pair, 500) for pair in ((1, 3), (1, 5), (3, 5))]


def test_the_tickets_say_how_they_ended_once_the_picture_has(player):
    clicks(player, "Win on 1", "Win on 2", "Show on 3", "Start the race", "4x")
    broadcast = player.scene.broadcast
    race = player.app.play.round
    player.until(lambda: race.is_over, step=0.05)
    assert player.words().count("PAYS") == 3
    player.until(lambda: broadcast.has_result, step=0.05)
    stubs = re.findall(r"(WON|LOST|PAYS) \| \$", player.words())
    assert stubs == [line.verdict.upper() for line in race.lines()]
