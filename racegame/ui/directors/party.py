"""A party in the window."""

from collections.abc import Callable
from functools import partial

from racegame.modes.full_card import Running
from racegame.modes.night import rulebook
from racegame.modes.night.awards import awards
from racegame.modes.night.party import Party
from racegame.modes.rulebook import Page, full_card
from racegame.ui.directors.base import Choices, Director
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.horse.circle import WinnersCircle
from racegame.ui.scenes.panel import Counter
from racegame.ui.scenes.party.board import BookScene, Gathering, TurnScene
from racegame.ui.scenes.party.guests import GuestsScene, Invitations
from racegame.ui.scenes.party.podium import PodiumScene
from racegame.ui.scenes.party.race import PartyRace, Rails
from racegame.ui.scenes.party.standings import Scores, StandingsScene, Winnings
from racegame.ui.scenes.show import Programme, Show


class PartyDirector(Director):
    def __init__(self, env: Env, party: Party, leave: Callable[[], None]) -> None:
        super().__init__(env, party)
        self._party, self._leave = party, leave

    def show_next(self) -> None:
        scenes = {
            "setup": self._guests,
            "betting": self._board,
            "racing": self._race,
            "standings": self._table,
        }
        self.scenes.show(scenes[self._party.save.step]())

    def rules(self) -> dict[str, Callable[[], Page]]:
        return {"Party": rulebook.party, "Full card": full_card}

    def exits(self) -> Choices:
        words = "This party’s races and purses will be lost. To keep them for later, choose Leave instead."
        again = partial(self.confirm, "Start again?", words, "Start again", self.then(self._party.break_up))
        return ({"New party": again} if self._party.progress else {}) | {"Leave": self._leave}

    def _programme(self) -> Programme:
        """The decider is run under the floodlights, and the races before it by day."""
        party, card = self._party, self._party.card
        if party.is_decider:
            return Programme(party.number, card.names, card, "The Party Cup", "night")
        return Programme(party.number, card.names, card, weather=("wet", "golden")[party.number % 2])

    def _heading(self) -> str:
        party = self._party
        return "The decider" if party.is_decider else f"Race {party.number} of {party.save.races}"

    def _scores(self) -> Scores:
        party = self._party
        return Scores(party.guests, party.standings, party.number - 1, party.save.races)

    def _guests(self) -> Scene:
        party = self._party
        asks = party.invite, party.choose_races, self.then(party.begin), self._leave
        return GuestsScene(self.env, Invitations(lambda: party.guests, lambda: party.save.races, *asks))

    def _board(self) -> Scene:
        party, programme, seat = self._party, self._programme(), self._party.at_the_mouse
        seats = range(len(party.guests))
        purses, best = list(map(party.purse_cents, seats)), list(map(party.best_cents, seats))
        room = Gathering(
            self._heading(), party.guests, party.order, party.save.turns_taken, purses, best, party.tickets
        )
        counter = Counter(party.slip, lambda: programme)
        if seat is None:
            return BookScene(self.env, counter, room, self.then(party.start))
        return TurnScene(self.env, counter, room, self.then(partial(party.end_turn, seat)))

    def _race(self) -> Scene:
        party = self._party
        race, programme = party.open_round(), self._programme()

        def settle() -> None:
            party.settle()
            papers = Winnings(self.env, self._scores(), self.show_next)
            following = None if party.is_over else self._programme()
            self.scenes.show(WinnersCircle(self.env, show, papers, following))

        show = Show(race, programme, None, settle, heading=self._heading())
        rails = Rails(party.guests, Running(race), party.cash_out, party.is_decider)
        return PartyRace(self.env, show, rails)

    def _table(self) -> Scene:
        party = self._party
        if not party.is_over:
            return StandingsScene(self.env, self._scores(), self._programme(), self.then(party.next_race))
        choices = {
            "Rematch": self.then(party.begin),
            "Change players": self.then(party.break_up),
            "Leave": self._go_home,
        }
        return PodiumScene(self.env, self._scores(), awards(party.save.past), choices)

    def _go_home(self) -> None:
        self._party.break_up()
        self._leave()
