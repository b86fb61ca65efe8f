"""Takes the player from one mode to another."""

from functools import partial

from racegame.betting.chips import FIRST_CHOSEN
from racegame.errors import GameError
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.saved_modes import SavedModes
from racegame.structs import replace
from racegame.ui.common.departure import Departure
from racegame.ui.common.director import Director
from racegame.ui.common.navigation import Navigation
from racegame.ui.modes.free_play import invitation
from racegame.ui.modes.free_play.betting import ModeButton
from racegame.ui.modes.free_play.director import FreePlayDirector
from racegame.ui.modes.registry import MODES, director_module, first_art
from racegame.ui.scene import Env


class ModeSwitcher:
    """Has one director leave and the next take charge. Free play is where the others are entered from."""

    def __init__(
        self,
        env: Env,
        play: FreePlay,
        saved_modes: SavedModes,
        departure: Departure,
        game: str | None,
        phones_address: str | None,
    ) -> None:
        """`game` and `phones_address` are those that were asked for on the command line, if any."""
        self._env = env
        self._phones_address = phones_address
        self._saved_modes = saved_modes
        self._is_free_play_wanted = bool(game or play.progress)
        buttons = [
            ModeButton(
                name,
                listing.title,
                listing.icon,
                listing.hint,
                enter=partial(self._switch_to, name),
                art=first_art(name),
            )
            for name, listing in MODES.items()
            if listing.entered_from is None
        ]
        self._invitation = invitation.Invitation(
            env, accept=partial(self._switch_to, invitation.MODE), has_a_season=self._has_a_season
        )
        self._free_play = FreePlayDirector(
            env, play, game, mode_buttons=buttons, invitation=self._invitation, departure=departure
        )

    def open_first(self) -> None:
        """Show whatever was under way when the game stopped, unless a game was asked for."""
        name = self._env.settings.mode
        if name in MODES and not self._is_free_play_wanted and self._progress(name):
            self._put_in_charge(self._director_of(name), name)
        else:
            self._put_in_charge(self._free_play, name=None)

    def open_party_with_phones(self) -> str:
        """Show the party's set-up, or the party that is under way. Returns the link for joining it."""
        from racegame.ui.modes.party.director import PartyDirector

        director = self._director_of("party")
        assert isinstance(director, PartyDirector)
        link = director.turn_phones_on().link
        self._put_in_charge(director, "party")
        return link

    def _switch_to(self, name: str | None) -> None:
        """Go to the mode of that name, or to free play if it is None.

        If the mode's save cannot be opened, GameError is raised and nothing changes.
        """
        director = self._director_of(name) if name else self._free_play
        self._env.director.leave()
        self._put_in_charge(director, name)

    def _put_in_charge(self, director: Director, name: str | None) -> None:
        """Show the director's scene, and report any file that had to be mended.

        The mode is noted last, so that one that cannot be shown is not tried again at each start.
        """
        self._note_open_mode("")
        self._env.chosen_chip = FIRST_CHOSEN
        director.carry_on()
        if name and director.mode:
            self._note_open_mode(name)
        if name == invitation.MODE:
            self._invitation.never_again()
        for store in self._saved_modes.data_folder.stores:
            director.report(store)

    def _note_open_mode(self, name: str) -> None:
        """Save which mode to open at the next start. An empty name means free play."""
        self._env.preferences.change(replace(self._env.settings, mode=name))

    def _has_a_season(self) -> bool:
        """Return whether a season was ever saved here. The save is not opened, which would be slower."""
        from racegame.modes.season.save import season_in

        store = season_in(self._saved_modes.data_folder.folder)
        return store.path.exists() or store.spare.exists()

    def _director_of(self, name: str) -> Director:
        """Import and make a mode's director, which opens the mode's save."""
        listing = MODES[name]
        navigation = Navigation(
            saved_modes=self._saved_modes,
            go_back=partial(self._switch_to, listing.entered_from),
            enter=self._switch_to,
            progress=self._progress,
            phones_address=self._phones_address,
        )
        module = director_module(name)
        director: Director = getattr(module, listing.director)(self._env, navigation)
        return director

    def _progress(self, name: str) -> str | None:
        """Return how far the player has got in a mode, or None if it is not under way.

        A save that cannot be opened also gives None. The player is told of it on entering its mode.
        """
        try:
            mode = self._director_of(name).mode
        except GameError:
            return None
        return mode.progress if mode else None
