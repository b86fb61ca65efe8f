"""The registry of each game's betting panel and scene."""

from racegame.errors import GameError
from racegame.games.registry import GAMES
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.horse_race import HorseRace
from racegame.sim.tortoise_hare import TortoiseHare
from racegame.ui.common.game_screens import GameScreens
from racegame.ui.games.dice_duel.panel import DicePanel
from racegame.ui.games.dice_duel.scene import DiceScene
from racegame.ui.games.horse_race.card_panel import CardPanel
from racegame.ui.games.horse_race.panel import HorsePanel
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.games.tortoise_hare.panel import MeadowPanel
from racegame.ui.games.tortoise_hare.scene import MeadowScene

# Each game in `racegame.games.registry` has an entry here, under the same name.
SCREENS = {
    HorseRace.name: GameScreens(HorsePanel, HorseScene, full_card_panel=CardPanel),
    DiceDuel.name: GameScreens(DicePanel, DiceScene, tab_width=0.95),
    TortoiseHare.name: GameScreens(MeadowPanel, MeadowScene, tab_width=1.25),
}


def check_every_game_has_screens() -> None:
    """Raise GameError, naming the game, if one is registered in the core but not here."""
    for name in GAMES:
        if name not in SCREENS:
            raise GameError(f"{name} has no screens. Add it to SCREENS in racegame/ui/games/registry.py.")
