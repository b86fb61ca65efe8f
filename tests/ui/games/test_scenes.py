"""What each game's scene shows and sounds while it runs."""

import itertools
import re
import subprocess
import sys

import pygame
import pytest

from racegame.sim.dice_duel import PIPS, Hand, Throw
from racegame.sim.tortoise_hare import ANIMALS, FINISH, MOVES, Squares
from racegame.structs import replace
from racegame.ui.games.dice_duel.table import TUMBLES
from racegame.ui.games.dice_duel.throw import VERDICT_SECONDS, timetable
from racegame.ui.games.tortoise_hare.camera import Camera, square_at
from racegame.ui.games.tortoise_hare.story import LINES, story
from racegame.ui.gfx.files import SOUNDS, SPRITES
from racegame.words import spoken
from tests.paths import CHECKOUT

THROWS = [Throw(Hand(a, b), Hand(c, d)) for a, b, c, d in itertools.product(PIPS, repeat=4)]


def test_hoofbeats_follow_the_legs(player, heard):
    def strides_so_far():
        return sum(runner.strides for runner in player.scene.broadcast.field.runners.values())

    player.click("Start the race")
    player.wait(4)
    before = strides_so_far()
    heard.clear()
    player.wait(3, step=1 / 60)
    strides = strides_so_far() - before
    assert heard.count("hoof") == pytest.approx(4 * strides, abs=8)


def test_the_crowd_swells_toward_the_finish(player):
    player.click("Start the race")
    player.wait(4)
    early = player.scene.ambience()["crowd_roar"]
    player.until(lambda: player.scene.broadcast.field.past_line > -0.3)
    assert player.scene.ambience()["crowd_roar"] > 0.9 > 0.3 > early


def test_three_races_have_three_settings(player):
    seen = set()
    for label in ("Start the race", "Skip", "Race again", "Skip", "Race again"):
        player.click(label)
        seen |= {
            asset.name
            for asset in player.scene.needs()
            if re.fullmatch(r"course/[a-z]+", getattr(asset, "name", ""))
        }
    assert seen - {"course/effects"} == {"course/golden", "course/night", "course/wet"}


def test_a_duel_takes_under_two_and_a_half_seconds_and_lands_as_rolled():
    for throw in THROWS:
        dice = timetable(throw)
        assert [die.face for die in dice] == [*throw.player, *throw.house]
        assert max(die.lands for die in dice) == dice[-1].lands < 2.5 - VERDICT_SECONDS - 0.1
        assert [die.tumble(die.lands + 1e-9) for die in dice] == pytest.approx([1] * 4)
        assert [bool(die.hold) for die in dice] == [False, False, False, throw.hangs_on_last_die]


def test_each_tumble_ends_with_its_own_face_up(launch):
    """Counts the dark pips within reach of the top face's middle, in the last frame that is drawn."""
    player = launch(game="dice-duel", size=(1920, 1080))
    assets = player.app.screen.canvas.assets
    for (side, face), sheet in TUMBLES.items():
        picture = pygame.Surface((300, 300))
        player.app.screen.canvas.surface = picture
        player.app.screen.canvas.picture(assets[sheet]["die"].at(1), 150, 200)
        pips = pygame.mask.from_threshold(
            picture, *(((29, 40, 48), (28,) * 3) if side == "player" else ((255, 232, 208), (110, 90, 90)))
        )
        middles = [rect.center for rect in pips.get_bounding_rects() if rect.w > 12 and rect.h > 12]
        assert sum((x - 150) ** 2 + ((y - 140) / 0.875) ** 2 < 47**2 for x, y in middles) == face, (
            side,
            face,
        )


def test_every_move_is_named_and_acted(launch, heard):
    player, acted = launch(game="tortoise-hare", seed=3), set()
    player.click("Start the race")
    race = player.app.play.round
    while not race.is_over:
        tick = race.tick
        player.until(lambda tick=tick: race.tick > tick)
        actors = player.scene.actors()
        player.until(lambda tick=tick: player.scene.pacer.shown_tick > tick)
        words = player.words()
        for animal, move in zip(ANIMALS, race.turns[tick].moves, strict=True):
            assert spoken(move.name).upper() in words and move.name in heard
            acted.add(actors[animal].animation)
    assert acted == {move.name for moves in MOVES.values() for move in moves}


def test_both_animals_stay_in_view_at_any_gap():
    camera = Camera(1)
    for squares in ((1, 1), (1, 69), (69, 57), (70, 1), (71, 71), (1, 13)):
        camera.follow(squares, 0.016)
        assert all(390 < camera.x(square) < 1800 for square in squares)


def test_a_tie_reaches_the_tape_together():
    assert square_at(69, 70, "slow_plod", 0.7) == square_at(62, 71, "big_hop", 0.7) == FINISH
    assert square_at(68, 69, "slow_plod", 1) < FINISH - 0.5


@pytest.mark.parametrize(("stake", "sting"), [("1", "win_small"), ("5", "win_big"), ("50", "win_huge")])
def test_a_win_is_celebrated_by_its_size_and_yields_to_a_click(player, heard, stake, sting):
    player.click("Horse 4")
    player.enter("Stake", stake)
    player.press(pygame.K_RETURN, pygame.K_f)
    player.frame()
    paid = f"PURSE | ${100 + 6 * int(stake)}"
    assert sting in heard and paid not in player.words()
    player.click((600, 300))
    assert paid in player.words()


def test_reduced_motion_stills_the_scenery(player):
    def skyline():
        return pygame.image.tobytes(player.app.display.surface.subsurface(0, 130, 700, 16), "RGB")

    player.click("Start the race")
    for calm in (False, True):
        player.app.env.preferences.change(replace(player.app.env.settings, reduced_motion=calm))
        player.wait(3)
        before = skyline()
        player.wait(0.5)
        assert (skyline() == before) == calm


def test_the_loudest_moment_does_not_clip():
    script = CHECKOUT / "tests/tools/record_mix.py"
    printed = subprocess.run(
        [sys.executable, script, "--finish"], capture_output=True, text=True, check=True
    ).stdout
    assert -20 < float(re.search(r"peak (\S+) dBFS", printed)[1]) < -0.1


def test_the_baked_files_stay_under_45_mb():
    assert sum(path.stat().st_size for folder in (SPRITES, SOUNDS) for path in folder.rglob("*")) < 45_000_000


def test_the_story_is_true_of_the_squares():
    for squares in map(Squares._make, itertools.product(range(1, FINISH), repeat=2)):
        kind = next(kind for kind, lines in LINES.items() if story(squares, sum(squares)) in lines)
        lead = (squares.tortoise - squares.hare) * (-1 if kind.startswith("hare") else 1)
        assert abs(lead) < 5 if kind.startswith("close") else lead >= (20 if "far" in kind else 5)
        assert (max(squares) >= 60) == kind.endswith(("end", "home"))


@pytest.mark.parametrize("game", ["horse-race", "dice-duel", "tortoise-hare"])
def test_a_frame_that_draws_only_its_changes_is_the_same_as_a_whole_one(player, game):
    def pixels():
        return pygame.surfarray.array3d(player.app.display.surface).astype(int)

    player.clicks(game, player.scene.rail.main_id)
    for _ in range(8):
        player.wait(0.7)
        for _ in range(5):
            player.frame()
        by_changes = pixels()
        player.app.display.surface.fill("magenta")  # as when a window has lost its picture
        player.redraw()
        assert abs(pixels() - by_changes).max() <= 4  # scaling leaves a solid layer very slightly clear
