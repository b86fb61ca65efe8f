"""Walks every screen at each size, with the widest names and a purse in the billions."""

import pygame
import pytest

from racegame.artspec.theme import CREAM, NIGHT, SLATE
from racegame.modes.free_play.tally import Tally
from racegame.names import LONGEST_NAME
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.text.lettering import Style
from tests.ui.audit import faults

SIZES = [(960, 540), (1280, 720), (1920, 1080), (2560, 1080), (1024, 768)]
NAMES = tuple("W" * (LONGEST_NAME - 1) + last for last in "WMQOGH")
BILLIONS = 4_888_888_888_88

every_size = pytest.mark.parametrize(
    "size", [pytest.param(size, marks=[pytest.mark.slow] * (size != SIZES[0])) for size in SIZES], ids=str
)


@every_size
def test_all_text_is_whole_apart_and_legible(launch, size):
    player, found = launch(size=size, seed=5, save={"names": NAMES, "purse_cents": BILLIONS}), set()

    def look(*clicks):
        for label in clicks:
            player.click(label)
        player.until(lambda: not player.app.screen.is_changing)
        found.update(f"{player.screen}: {fault}" for fault in faults(player))

    def settle(*clicks):
        for label in clicks:
            player.click(label)
        player.wait(0.8)
        look()

    def watch(every):
        while player.app.play.round:
            look()
            player.wait(every)
        settle()

    look()
    settle("Horse 5", "All in")
    for page in ("Rules", "Dice Duel", "Tortoise & Hare", "Full card", "Controls"):
        look(page)
    look("Done", "Settings")
    player.click("Done")
    player.enter("Stake", "0")
    look()
    look("Stay", "Start the race")
    look("Pause")
    look("Menu")
    look("Leave")
    look("Stay", "Resume", "4x")
    watch(0.4)  # seed 5 ends in a photo finish, won by horse 5
    look("Continue")
    settle("Dice Duel", "All in")
    look("Roll the dice")
    watch(0.1)
    look("Continue")
    settle("Tortoise & Hare", "chip-100", "Tie", "chip-500000000000", "Hare", "Tortoise")
    look("Start the race")
    watch(1.0)
    look("Continue")
    look("Horse Race", "Full card")
    settle("chip-100", "Place on 1", "Trifecta", "Box", "Horse 1", "Horse 2", "Horse 3", "Place the bet")
    settle("Win, place, show", "Win on 4", "Settings", "American", "Done")
    player.enter("Stake", "1,888,888,888.88")
    settle()
    look("Start the race")
    player.wait(1.5)
    look("Pause", "Cash out ticket 1", "Show", "Show on 2", "Show on 3", "Show on 5", "Show on 6")
    player.click("Resume")
    watch(0.9)
    look("next-page")
    look("Continue", "Records")
    look("Fair dice")
    look("Your play", "Recent round 1")
    player.until(lambda: player.screen != "ReplayTitle")
    look()
    look("Skip")
    look("Back to records", "Back", "Leave")
    player = launch(size=size, save={"purse_cents": 99, "tally": Tally(123_456, 65_432, BILLIONS, BILLIONS)})
    look()
    assert player.screen == "GameOverScene"
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize(
    ("x", "style", "room", "fault"),
    [
        (1900, Style("body", 30, CREAM), None, "clipped"),
        (900, Style("body", 30, CREAM), 20, "clipped"),
        (900, Style("body", 14, CREAM), None, "too small"),
        (900, Style("body", 30, SLATE), None, "contrast"),
        (60, Style("body", 30, CREAM), None, "overlaps"),
    ],
)
def test_the_audit_can_fail(player, x, style, room, fault):
    def spoil(canvas):
        canvas.fill(Box(880, 20, 300, 60), NIGHT)
        canvas.text("Spoiled", x, 50, style, room=room)

    assert faults(player) == []
    player.scene.draw_over = spoil
    assert any(fault in found for found in faults(player))


def test_the_focus_is_drawn_wherever_it_is(player):
    def edge(label):
        box = player.control(label).box
        return player.app.display.surface.get_at(player.app.env.view.to_pixels(box.cx, box.y - 5))

    for _ in player.scene.controls():
        player.press(pygame.K_TAB)
        assert min(edge(player.scene.focus)[:3]) > 170, player.scene.focus
