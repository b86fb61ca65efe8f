import pygame
import pytest

from racegame.names import CLASSIC_NAMES


def stakes(player):
    tickets = player.app.play.slip(player.app.scenes.base.game).tickets
    return {ticket.offer.selection[0]: ticket.stake_cents for ticket in tickets}


def test_chips_go_on_and_come_off(player):
    for label in ("Horse 3", "chip-2500", "Horse 3"):
        player.click(label)
    assert stakes(player) == {3: 3000}
    assert "A WIN PAYS | $210" in player.words()
    player.click("Horse 5")
    assert stakes(player) == {5: 3000}
    player.click("Horse 5", pygame.BUTTON_RIGHT)
    assert stakes(player) == {5: 500}
    player.click("Clear")
    assert stakes(player) == {}
    player.click("Undo")
    assert stakes(player) == {5: 500}


def test_a_click_anywhere_on_a_row_bets(player):
    row = player.control("Horse 2").box
    for x in (row.x + 4, row.x + 400, row.right - 400, row.right - 4):
        player.click((x, row.bottom - 6))
    assert stakes(player) == {2: 2000}


def test_the_wheel_and_middle_button_never_bet(player):
    for button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN, pygame.BUTTON_MIDDLE):
        player.click("Horse 1", button)
    player.post(pygame.MOUSEWHEEL, x=0, y=1)
    player.frame()
    assert stakes(player) == {}


@pytest.mark.parametrize(("game", "scene"), [("horse-race", "HorseScene"), ("dice-duel", "DiceScene")])
def test_a_double_click_on_start_starts_one_round(launch, game, scene):
    player = launch(game=game)
    player.press(pygame.K_1)
    player.click(player.scene.focus, times=3)
    assert (player.screen, player.purse, player.app.play.save.rounds_played) == (scene, 9_500, 0)


def test_a_press_that_slides_off_does_nothing(player):
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.point_at("Horse 1"), button=1)
    player.post(pygame.MOUSEBUTTONUP, pos=player.point_at("Horse 2"), button=1)
    player.frame()
    assert stakes(player) == {}


@pytest.mark.parametrize(("typed", "cents"), [("$1,000", 100_000), (" 25 ", 2_500), ("2.50", 250)])
def test_a_typed_stake(launch, typed, cents):
    player = launch(save={"purse_cents": 200_000})
    player.click("Horse 6")
    player.enter("Stake", typed)
    assert stakes(player) == {6: cents}
    player.press(pygame.K_RETURN)
    assert player.purse == 200_000 - cents


def test_typing_and_then_clicking_a_horse_bets_that_amount(player):
    player.click("Stake")
    player.type("12")
    player.click("Horse 2")
    assert stakes(player) == {2: 1200}


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "empty"),
        ("lots", "not a number"),
        ("0.50", "smallest stake"),
        ("101", "more than your purse"),
        ("9" * 99, "too long"),
    ],
)
def test_a_bad_stake_says_why_and_changes_nothing(player, typed, message):
    player.click("Horse 1")
    player.enter("Stake", typed)
    assert message in player.words()
    assert (stakes(player), player.purse) == ({1: 500}, 10_000)


def test_start_does_not_run_past_a_bad_stake(player):
    player.click("Horse 1")
    player.click("Stake")
    player.type("500")
    player.click("Start the race")
    assert (player.screen, "more than your purse" in player.warning) == ("BettingScene", True)


@pytest.mark.parametrize("typed", ["0", "-5"])
def test_nought_or_less_asks_whether_to_leave(player, typed):
    player.click("Horse 1")
    player.enter("Stake", typed)
    assert "Leave the game?" in player.words()
    player.click("Stay")
    assert stakes(player) == {1: 500}
    player.enter("Stake", typed)
    player.click("Leave")
    assert (player.screen, player.purse) == ("GoodbyeScene", 10_000)


def test_renaming_turns_the_shortcuts_off_and_is_saved(launch):
    player = launch()
    player.click("Rename horse 2")
    player.type("Mr 12 Rum")
    player.press(pygame.K_HOME, pygame.K_DELETE, pygame.K_END, pygame.K_BACKSPACE, pygame.K_RETURN)
    assert (stakes(player), player.app.env.audio.muted, player.screen) == ({}, False, "BettingScene")
    assert "r 12 Ru" in launch().words()


def test_escape_and_a_bad_name_change_nothing(player):
    player.enter("Rename horse 2", "old thunder")
    assert "already" in player.warning
    player.press(pygame.K_ESCAPE)
    assert (player.app.play.save.names, player.screen) == (CLASSIC_NAMES, "BettingScene")


@pytest.mark.parametrize("name", ["{0} %s {horse}", "Игры 馬 🐎", "a\u0336\u200d\0b", "\u0301x"])
def test_an_odd_name_is_only_text(launch, name):
    player = launch(seed=1)
    player.enter("Rename horse 4", name)
    for label in ("Horse 4", "Start the race", "4x"):
        player.click(label)
    player.watch()
    assert player.app.play.save.names[3] in player.words()


def test_what_cannot_be_done_is_dimmed_and_says_why(launch):
    player = launch(game="dice-duel", save={"purse_cents": 2_000})
    dimmed = {control.id: control.refusal for control in player.scene.controls() if control.refusal}
    assert set(dimmed) == {"chip-2500", "chip-10000", "undo", "clear", "repeat", "start"}
    for label, reason in dimmed.items():
        player.point_at(label)
        player.wait(0.6)
        assert reason in player.words()
        player.click(label)
        assert player.warning == reason
        player.wait(4.2)
    assert (stakes(player), player.screen) == ({}, "BettingScene")


def test_larger_chips_come_with_a_larger_purse(launch):
    player = launch(save={"purse_cents": 700_000})
    player.click("chip-500000")
    player.click("Horse 1")
    assert stakes(player) == {1: 500_000}


def test_every_control_answers_hover_and_press_in_the_next_frame(player, heard):
    def picture(box):
        return pygame.image.tobytes(
            player.app.display.surface.subsurface(player.app.env.view.to_rect(box)), "RGB"
        )

    player.click("Horse 1")
    player.wait(0.5)
    for control in player.scene.controls():
        if control.refusal or getattr(control, "selected", False):
            continue
        resting = picture(control.box)
        heard.clear()
        pixel = player.point_at(control.id)
        player.frame()
        hovered = picture(control.box)
        player.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
        player.frame()
        assert resting != hovered != picture(control.box), control.id
        assert heard[0] == "hover"
        player.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
        player.frame()


def test_an_untouched_scene_is_not_redrawn(player, monkeypatch):
    player.wait(1)
    frames = []
    monkeypatch.setattr(player.app.display, "present", lambda *_: frames.append(1))
    for _ in range(100):
        player.frame()
    assert not frames
    player.click("Horse 1")
    assert frames


def test_the_arrows_reach_every_control(player):
    reached = {player.scene.focus}
    frontier = [player.scene.focus]
    while frontier:
        start = frontier.pop()
        for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
            player.scene.focus = start
            player.press(key)
            if player.scene.focus not in reached:
                reached.add(player.scene.focus)
                frontier.append(player.scene.focus)
    assert reached == {control.id for control in player.scene.controls()}


def test_holding_enter_on_a_typed_stake_does_not_start_the_round(launch):
    player = launch(game="dice-duel")
    player.click("Stake")
    player.type("100")
    for _ in range(2):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        player.wait(0.4)
    assert (stakes(player), player.screen) == ({"win": 10_000}, "BettingScene")


def test_staying_keeps_the_chips_on_the_table(player):
    for label in ("Horse 2", "Leave", "Stay"):
        player.click(label)
    assert stakes(player) == {2: 500}


def test_a_click_meant_for_skip_does_not_roll_again(launch):
    player = launch(game="dice-duel", seed=1)
    player.press(pygame.K_1, pygame.K_RETURN)
    place = player.control("Skip").box.centre
    player.point_at(place)
    player.watch()
    player.click(place)
    assert (player.screen, player.purse) == ("DiceResult", 9_500)


@pytest.mark.parametrize("size", [(120, 30), (1, 1), (400, 3000)])
def test_a_window_of_any_shape_is_survived(player, monkeypatch, size):
    monkeypatch.setattr(type(player.app.display), "surface", pygame.Surface(size))
    player.press(pygame.K_1)
    player.wait(0.5)
    assert "Betting Slip" in player.words()
