"""The registry of each game's betting panel and scene."""

from typing import Any, NamedTuple

from racegame.sim.dice_duel import DiceDuel
from racegame.sim.horse_race import HorseRace
from racegame.sim.tortoise_hare import TortoiseHare
from racegame.ui.scenes.dice.panel import DicePanel
from racegame.ui.scenes.dice.scene import DiceScene
from racegame.ui.scenes.horse.card_panel import CardPanel
from racegame.ui.scenes.horse.panel import HorsePanel
from racegame.ui.scenes.horse.scene import HorseScene
from racegame.ui.scenes.meadow.panel import MeadowPanel
from racegame.ui.scenes.meadow.scene import MeadowScene
from racegame.ui.scenes.panel import Panel
from racegame.ui.scenes.running import RoundScene
from racegame.ui.scenes.show import Programme


class Screens(NamedTuple):
    panel: type[Panel]
    scene: type[RoundScene[Any, Any]]
    card_panel: type[Panel] | None = None  # for a Full card

    def panel_for(self, programme: Programme) -> type[Panel]:
        return self.card_panel if self.card_panel and programme.card else self.panel


SCREENS = {
    HorseRace.name: Screens(HorsePanel, HorseScene, CardPanel),
    DiceDuel.name: Screens(DicePanel, DiceScene),
    TortoiseHare.name: Screens(MeadowPanel, MeadowScene),
}
