"""Stakes that are no number, and purses that have grown beyond any float."""

import pygame
import pytest

from racegame.modes.free_play.tally import Tally
from tests.ui.audit import faults


def test_odd_stakes_get_the_usual_message(player):
    texts = dict.fromkeys(("²", "2²", "1e9", "nan", "inf", "½"), "That is not a number.")
    player.click("Horse 1")
    for text, message in (texts | {"9" * 5000: "That is too long"}).items():
        player.click("Stake")
        player.post(pygame.TEXTINPUT, text=text)
        player.press(pygame.K_RETURN)
        assert (player.warning or "").startswith(message), text
        assert message in player.words()
        player.press(pygame.K_ESCAPE)
        assert player.app.play.slip("horse-race").total_cents == 500


@pytest.mark.parametrize("power", [15, 30, 400, 990])
def test_a_huge_purse_fits_on_every_screen(launch, power):
    """Eights are the widest figures, and make the tallest piles of chips."""
    cents = 10 ** (power + 1) * 8 // 9
    found = set()
    player = launch(seed=5, save={"purse_cents": cents})

    def look(*clicks):
        for label in clicks:
            player.click(label)
        player.wait(0.3)
        found.update(f"{player.screen}: {fault}" for fault in faults(player))

    def largest_chip():
        return [control.id for control in player.scene.controls() if control.id.startswith("chip-")][-1]

    def finish():
        player.click("Skip")
        player.wait(1.5)
        look()
        player.click("Continue")

    look("Horse 5", "All in")
    look("Start the race")
    finish()  # seed 5 is won by horse 5
    look("Dice Duel", "All in")
    player.click("Clear")
    player.click(largest_chip())
    player.click(next(control.id for control in player.scene.controls() if control.undo))
    look("Roll the dice")
    finish()
    player.click("Tortoise & Hare")
    player.click(largest_chip())
    player.click("Hare")
    player.point_at("Tie")
    look()
    look("Start the race")
    finish()
    look("Horse Race", "Full card", "Win on 1", "All in")
    look("Clear", largest_chip(), "Win on 4", "Show on 1", "Place on 2")
    player.click("Start the race")
    player.wait(1.5)
    look("Pause", "Cash out ticket 1", "Show", "Show on 2")
    assert len(player.app.play.round.commands) == 2
    player.click("Resume")
    player.until(lambda: not player.scene.is_betting_open)
    look()
    finish()
    look("Trifecta", "Box", "Horse 1", "Horse 2", "Horse 3", "chip-100", "Place the bet", "All in")
    look("Start the race")
    assert len(player.app.play.round.tickets) == 6 and player.purse < 6
    finish()
    player = launch(save={"purse_cents": cents})
    player.enter("Stake", "0")
    look()
    look("Leave")
    player = launch(save={"purse_cents": 99, "tally": Tally(9, 8, cents, cents)})
    look()
    assert not found, "\n".join(sorted(found))
