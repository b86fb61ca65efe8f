"""A whole mode in one file, to prove that a new one needs nothing but itself and a line in the registry."""

from msgspec import Struct

from racegame.modes.base import Mode
from racegame.storage.store import Store
from racegame.structs import replace
from racegame.ui.common.director import Director
from racegame.ui.common.hall import HallScene, menu_button
from racegame.ui.control import Choice
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.rail import MAIN


class PiggySave(Struct, frozen=True):
    coins: int = 0


def piggy_in(folder):
    return Store(folder / "piggy.json", PiggySave, "your piggy bank")


class PiggyBank(Mode):
    def __init__(self, store, seed):
        super().__init__(store)

    @property
    def progress(self):
        return f"{self.save.coins} coins" if self.save.coins else None

    def saved_round(self):
        return None

    def resuming_at(self, tick):
        return self.save

    def add_coin(self):
        self.commit(replace(self.save, coins=self.save.coins + 1))


class PiggyScene(HallScene):
    focus = "add"

    def __init__(self, env, coins, add_coin):
        super().__init__(env)
        self._coins = coins
        self._add_coin = add_coin

    def controls(self):
        return [Button("add", MAIN, self._add_coin, label="Add a coin", primary=True), menu_button(self.env)]

    def draw(self, canvas):
        draw_masthead(canvas, "Piggy bank", f"Coins: {self._coins}")


class PiggyDirector(Director):
    def __init__(self, env, navigation):
        self._bank = navigation.saved_modes.open(PiggyBank, piggy_in)
        self._go_back = navigation.go_back
        super().__init__(env, self._bank)

    def show_next(self):
        self.scenes.show(PiggyScene(self.env, self._bank.save.coins, self.then(self._bank.add_coin)))

    def exits(self):
        return [Choice("leave", "Leave", self._go_back)]
