"""Plays a season with the mouse, making a computer player's choices."""

from racegame.modes.season.terms import TRAINERS
from racegame.modes.season.trial import BOTS
from racegame.words import spoken


class Owner:
    """Plays a season through its screens, making the moves that a bot chooses."""

    def __init__(self, player, bot="careful"):
        self.player, self.bot = player, BOTS[bot](0)

    @property
    def season(self):
        return self.player.season

    def play(self, until=lambda: False, look=lambda: None):
        """To the season's last screen. `look` is called on each screen on the way."""
        while self.player.screen not in ("CeremonyScene", "EpilogueScene") and not until():
            look()
            self.move(look)

    def move(self, look):
        player, view, bot = self.player, self.season.view, self.bot

        if player.screen == "Question":
            player.click("confirm")
        elif player.find("order-sit"):
            player.click(f"order-{bot.order(self.season.call)}")
        elif label := next(
            (label for label in ("Skip", "Continue", "To the betting") if player.find(label)), None
        ):
            player.click(label)
        elif view.step == "trainer":
            player.click(f"trainer-{list(TRAINERS).index(bot.trainer(view)) + 1}")
        elif view.step == "stable" and view.is_ridden and (piece := bot.tack(view)):
            worn = view.horse.tack
            player.click(f"tack-offer-{piece.offer + 1}")
            look()
            player.click(f"hook-{1 + (worn.index(piece.replacing) if piece.replacing else len(worn))}")
        elif view.step == "stable" and (face := bot.face(view)) and not self.season.why_not_buy(*face):
            player.click(f"Offer {face[0] + 1}")
            look()
            player.click(f"Face {1 + (view.suggested_slot(face[0]) if face[1] is None else face[1])}")
        elif view.step == "stable":
            player.click(f"enter-{bot.race(view)}")
        elif view.step == "fair":
            animal = bot.animal(view)
            player.click(
                f"Back the {animal}" if animal and not self.season.why_not_fair(animal) else "Go home"
            )
        elif not self.season.why_not_whisper() and bot.wants_whisper(view, view.race):
            player.click("Whisper")
        else:
            if ticket := bot.bet(view, view.race):
                player.click(f"{spoken(ticket.offer.kind)} on {ticket.offer.selection[0]}")
                view.slip.set_stake(ticket.stake_cents)
                look()
            player.click("Start the race")
