"""The keyboard on other layouts and systems, the keys of a text field, and the window's focus."""

import pygame
import pytest

from racegame.modes.free_play.save import save_in
from racegame.modes.host.save import host_in
from racegame.modes.party.save import party_in
from racegame.ui.shell import keys
from racegame.ui.shell.keys import KeyPress

CTRL, ALT, CMD = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI
LAYOUTS = {"Russian": "ьксычмф", "Greek": "μρψσχωα", "Thai": "ทพแหปอฟ"}  # what the keys M R C S X V A give
HINDI = "श्रीकृष्णमूर्तिस्वामीजी"  # eight letters, in 23 code points

every_layout = pytest.mark.parametrize("layout", LAYOUTS)


def strike(player, layout, latin, mod=0):
    """As X11 does it: the layout's own letter, which is typed even with Ctrl held."""
    letter = LAYOUTS[layout]["MRCSXVA".index(latin)]
    place = getattr(pygame, f"KSCAN_{latin}")
    player.post(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=mod, unicode=letter)
    player.post(pygame.TEXTINPUT, text=letter)
    player.post(pygame.KEYUP, key=ord(letter), scancode=place, mod=mod, unicode=letter)
    player.frame()


def slip_of(player):
    return player.app.play.slip("horse-race")


@every_layout
def test_letter_shortcuts_go_by_their_place(player, unpainted, layout):
    player.press(pygame.K_1, pygame.K_RETURN)
    strike(player, layout, "S")
    player.press(pygame.K_f, pygame.K_RETURN)
    for latin in "MRC":
        strike(player, layout, latin)
    env = player.app.env
    assert (env.settings.speed, env.audio.muted, slip_of(player).total_cents) == (2, True, 500)
    assert env.chosen_chip == 2500


@every_layout
def test_a_command_types_no_letter(player, unpainted, monkeypatch, layout):
    monkeypatch.setattr(player.app.env, "pasted", lambda: "Dobbin")
    player.click("Rename horse 1")
    editor = player.app.input.editor
    strike(player, layout, "V", CTRL)
    strike(player, layout, "A", CTRL)
    assert (editor.text, editor.all_selected) == ("Dobbin", True)
    strike(player, layout, "A")
    strike(player, layout, "V", CTRL | ALT)  # AltGr
    assert editor.text == LAYOUTS[layout][6] + LAYOUTS[layout][5]


@pytest.mark.parametrize(
    ("key", "place", "meant"),
    [
        (ord("m"), pygame.KSCAN_SEMICOLON, pygame.K_m),  # French
        (ord(","), pygame.KSCAN_M, pygame.K_COMMA),
        (ord("é"), pygame.KSCAN_2, pygame.K_2),
        (ord("ı"), pygame.KSCAN_R, ord("ı")),  # noqa: RUF001 (Turkish, which has an R elsewhere)
    ],
)
def test_a_latin_layout_keeps_its_own_letters(key, place, meant):
    assert KeyPress.of(pygame.event.Event(pygame.KEYDOWN, key=key, scancode=place, mod=0)).key == meant


def test_without_num_lock_the_keypad_moves_and_does_not_bet(player, unpainted, monkeypatch):
    monkeypatch.setattr(keys, "_is_mac", lambda: False)
    player.press(pygame.K_KP4, pygame.K_KP2, pygame.K_KP1)
    assert slip_of(player).total_cents == 0 and player.scene.focus != "start"
    player.press(pygame.K_KP4, mod=pygame.KMOD_NUM)
    monkeypatch.setattr(keys, "_is_mac", lambda: True)  # which has no Num Lock
    player.press(pygame.K_KP4)
    assert [(ticket.offer.selection, ticket.stake_cents) for ticket in slip_of(player).tickets] == [
        ((4,), 1000)
    ]


@pytest.mark.parametrize(
    ("clicks", "label", "saved_text"),
    [
        ([], "Rename horse 1", lambda home: save_in(home).read().names[0]),
        (["Race Night", "Party"], "Name 1", lambda home: party_in(home).read().guests[0].name),
    ],
)
def test_a_name_is_measured_in_letters(player, home, unpainted, clicks, label, saved_text):
    player.clicks(*clicks)
    player.enter(label, HINDI)
    assert saved_text(home) == HINDI
    player.enter(label, "की" * 19)
    assert player.warning == "A name has 18 characters at most."


def test_so_is_a_name_on_a_host_s_card(player, home, unpainted):
    player.clicks("Race Night", "Host", "The card")
    player.enter("Sponsor", HINDI * 7)
    assert host_in(home).read().card[0].sponsor == HINDI * 7


@pytest.mark.parametrize(
    ("key", "mod"), [(pygame.K_RETURN, ALT), (pygame.K_F11, 0), (pygame.K_f, CTRL | CMD)]
)
def test_full_screen_keys_work_even_while_typing_and_press_nothing(player, unpainted, monkeypatch, key, mod):
    monkeypatch.setattr(player.app.display, "set_full_screen", lambda on: None)
    player.press(key, mod=mod)
    assert (player.app.env.settings.full_screen, player.screen) == (True, "BettingScene")
    player.click("Stake")
    player.press(key, mod=mod)
    assert not player.app.env.settings.full_screen and player.app.input.editor


@pytest.mark.parametrize(("is_mac", "by_word"), [(False, CTRL), (True, ALT)])
def test_moving_and_deleting_by_word(player, unpainted, monkeypatch, is_mac, by_word):
    monkeypatch.setattr(keys, "_is_mac", lambda: is_mac)
    player.click("Rename horse 1")
    player.type("Old Red Rum Two")
    editor = player.app.input.editor
    player.press(pygame.K_BACKSPACE, mod=by_word)
    assert editor.text == "Old Red Rum "
    player.press(pygame.K_LEFT, pygame.K_LEFT, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_DELETE, mod=by_word)
    assert (editor.text, editor.caret) == ("Old Rum ", 4)


def test_a_click_places_the_caret_and_a_double_click_selects(player):
    player.click("Rename horse 1")
    editor = player.app.input.editor
    box, style = editor.field.editor_box, editor.field.style
    after_copper = (box.x + 14 + player.app.screen.canvas.type.width("Copper", style), box.cy)
    player.click(after_copper)
    player.type("s")
    assert editor.text == "Coppers Kettle"
    player.wait(1)
    player.click(after_copper, times=2)
    player.type("Ned")
    assert editor.text == "Ned"


def test_keys_for_the_chip_the_speed_and_cashing_out_are_listed_and_work(launch):
    player = launch(seed=1, save={"full_card": True, "purse_cents": 3000})
    player.clicks("Rules", "Controls")
    assert {"C", "Space, S, F", "X"} < set(player.words().split(" | "))
    player.click("Done")
    chips = []
    for _ in range(3):
        player.press(pygame.K_c)
        chips.append(player.app.env.chosen_chip)
    assert chips == [2500, 100, 500]  # the $100 chip is more than the purse
    player.press(pygame.K_1, pygame.K_2, pygame.K_RETURN, pygame.K_s, pygame.K_s, pygame.K_x)
    assert player.app.env.settings.speed == 4
    assert list(player.app.play.round.cashed_out) == [0, 1]


def test_after_a_duel_the_gold_button_is_the_one_that_enter_presses(player):
    player.click("Dice Duel")
    player.press(pygame.K_1, pygame.K_RETURN, pygame.K_f)
    assert player.gold_buttons() == ["continue"]
    player.click("Roll again")
    player.press(pygame.K_f)
    assert player.gold_buttons() == ["roll-again"]
    player.enter("Stake", "2")
    assert player.gold_buttons() == ["roll-again"]
    player.press(pygame.K_RETURN)
    assert player.screen == "DiceScene"


@pytest.mark.parametrize(
    ("clicks", "pauses"),
    [
        (["Full card", "Start the race"], True),
        (["Race Night", "Party", "Full card", "Start the party", "Start the race", "Confirm"], True),
        (["Race Night", "Party", "Start the party", "Start the race", "Confirm"], False),
        (["Start the race"], False),
        (["Race Night", "Host"], False),
    ],
)
def test_a_race_waits_for_a_player_who_could_be_betting(player, unpainted, clicks, pauses):
    player.clicks(*clicks)
    if "Host" in clicks:
        player.host_until("racing")
    race = player.scene.context.round
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(5)
    assert (race.tick == 0) == pauses
    if pauses:
        player.press(pygame.K_RETURN)
        player.until(lambda: not race.rules.takes_bets(race.state))
        player.post(pygame.WINDOWFOCUSLOST)
        player.until(lambda: race.is_over)


def test_enter_however_often_starts_no_party_s_race_without_its_bets(player, unpainted):
    player.clicks("Race Night", "Party", "Start the party")
    player.press(*[pygame.K_RETURN] * 5)
    assert player.party.save.step == "betting"


def test_counts_typed_before_a_click_start_no_race(player, unpainted):
    player.clicks("Race Night", "Host")
    player.host_until("selling")
    for count in ("12", "7", "4"):
        player.type(count)
        player.press(pygame.K_RETURN)
    assert (player.host.save.step, player.host.save.sold[:3]) == ("selling", (12, 7, 4))


def test_the_forge_previews_the_face_that_enter_would_replace(player):
    player.clicks("Season", "Begin the season", "trainer-2")
    player.point_at("face-9")
    player.press(pygame.K_RETURN)
    assert player.scene.pointed == player.scene.focus != "face-9"
