"""Joins a party's phones to the window: turns them on and off, and tells them how far the screen has got."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from racegame.artspec.looks import Look
from racegame.phones.seen import OnScreen
from racegame.phones.site import Portraits
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.modes.party.podium import PodiumScene
from racegame.ui.modes.party.portraits import portraits
from racegame.ui.scene import Env

if TYPE_CHECKING:
    from racegame.phones.switch import Phones


class PhoneHost:
    """Holds a party's `Phones` while they are on, and serves them in every step of the loop."""

    def __init__(self, env: Env, listen: Callable[[Portraits], "Phones"]) -> None:
        """`listen` starts the server, or raises GameError."""
        self.phones: Phones | None = None
        self.connected: frozenset[int] = frozenset()  # the seats whose phones are
        self._env = env
        self._listen = listen
        self._field: tuple[str, tuple[Look, ...]] = ("", ())  # one value, since the server's thread reads it

    def start(self) -> "Phones":
        if self.phones is None:
            self.phones = self._listen(self._portrait)
        return self.phones

    def stop(self) -> None:
        if self.phones:
            self.phones.stop()
        self.phones = None
        self.connected = frozenset()

    def show_field(self, race_id: str, looks: tuple[Look, ...]) -> None:
        """Note how the horses of the present race look, for their portraits."""
        self._field = (race_id, looks)

    def attend(self, is_on_screen: bool) -> bool:
        """Serve the phones, and return whether that may have changed the picture."""
        if self.phones is None:
            return False
        desk = self.phones.desk
        has_news = desk.attend(self._on_screen() if is_on_screen else None, self._env.settings.odds)
        self.connected = desk.connected_seats
        return has_news

    def _on_screen(self) -> OnScreen:
        scenes = self._env.scenes
        scene = scenes.base
        if isinstance(scene, HorseScene):
            return OnScreen(
                tick=scene.shown_tick,
                has_result=scene.has_shown_result,
                is_moving=scene.shown_tick < scene.context.round.tick,
                is_paused=scene.is_held or scenes.top is not scene,
            )
        return OnScreen(has_podium=isinstance(scene, PodiumScene) and scene.has_named_the_winner)

    def _portrait(self, name: str) -> bytes | None:
        race_id, looks = self._field
        names = [f"{race_id}-{lane}" for lane in range(1, len(looks) + 1)]
        return portraits(looks)[names.index(name)] if name in names else None
