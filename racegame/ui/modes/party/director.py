"""A party in the window."""

from functools import partial

from racegame.games.horse_race import full_card_page
from racegame.modes.party.awards import awards
from racegame.modes.party.mode import Party
from racegame.modes.party.rulebook import party_page
from racegame.modes.party.save import party_in
from racegame.rounds.full_card import LivePrices
from racegame.sim.horse_race import HorseRace
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.director import Director
from racegame.ui.common.navigation import Navigation
from racegame.ui.common.panel import BettingContext
from racegame.ui.common.rules import RulesTab
from racegame.ui.control import Choice
from racegame.ui.games.horse_race.circle import WinnersCircle
from racegame.ui.modes.party.board import BookScene, Gathering, TurnScene
from racegame.ui.modes.party.guests import GuestsActions, GuestsScene
from racegame.ui.modes.party.podium import PodiumScene
from racegame.ui.modes.party.race import PartyRace, PartyRaceActions
from racegame.ui.modes.party.standings import Scores, StandingsScene, Winnings
from racegame.ui.scene import Env, Scene


class PartyDirector(Director):
    def __init__(self, env: Env, navigation: Navigation) -> None:
        party = navigation.saved_modes.open(Party, party_in)
        super().__init__(env, party)
        self._party = party
        self._exit = navigation.go_back

    def show_next(self) -> None:
        scenes = {
            "setup": self._guests,
            "betting": self._board,
            "racing": self._race,
            "standings": self._table,
        }
        self.scenes.show(scenes[self._party.save.step]())

    def rules(self) -> list[RulesTab]:
        return [RulesTab("party", "Party", party_page), RulesTab("full-card", "Full card", full_card_page)]

    def exits(self) -> list[Choice]:
        words = "This party’s races and purses will be lost. To keep them for later, choose Leave instead."
        again = partial(self.confirm, "Start again?", words, "Start again", self.then(self._party.break_up))
        leave = Choice("leave", "Leave", self._exit)
        return [Choice("new-party", "New party", again), leave] if self._party.progress else [leave]

    def _preview(self) -> RoundPreview:
        """The decider is run under the floodlights, and the races before it by day."""
        party, card = self._party, self._party.card
        if party.is_decider:
            return RoundPreview(party.number, card.names, card, "The Party Cup", "night")
        return RoundPreview(party.number, card.names, card, weather=("wet", "golden")[party.number % 2])

    def _heading(self) -> str:
        party = self._party
        return "The decider" if party.is_decider else f"Race {party.number} of {party.save.races}"

    def _scores(self) -> Scores:
        party = self._party
        return Scores(party.guests, party.standings, party.number - 1, party.save.races)

    def _guests(self) -> Scene:
        party = self._party
        asks = party.invite, party.choose_races, self.then(party.begin), self._exit
        return GuestsScene(self.env, GuestsActions(lambda: party.guests, lambda: party.save.races, *asks))

    def _board(self) -> Scene:
        party, preview, seat = self._party, self._preview(), self._party.at_the_mouse
        seats = range(len(party.guests))
        purses, best = list(map(party.purse_cents, seats)), list(map(party.best_cents, seats))
        room = Gathering(
            self._heading(), party.guests, party.order, party.save.turns_taken, purses, best, party.tickets
        )
        context = BettingContext(HorseRace.name, party.slip, lambda: preview)
        if seat is None:
            return BookScene(self.env, context, room, self.then(party.start))
        return TurnScene(self.env, context, room, self.then(partial(party.end_turn, seat)))

    def _race(self) -> Scene:
        party = self._party
        race, preview = party.open_round(), self._preview()

        def settle() -> None:
            party.settle()
            result_panel = Winnings(self.env, self._scores(), self.show_next)
            following = None if party.is_over else self._preview()
            self.scenes.show(WinnersCircle(self.env, context, result_panel, following))

        context = RoundContext(race, preview, None, settle, heading=self._heading())
        actions = PartyRaceActions(party.guests, LivePrices(race), party.cash_out, party.is_decider)
        return PartyRace(self.env, context, actions)

    def _table(self) -> Scene:
        party = self._party
        if not party.is_over:
            return StandingsScene(self.env, self._scores(), self._preview(), self.then(party.next_race))
        choices = [
            Choice("rematch", "Rematch", self.then(party.begin)),
            Choice("change-players", "Change players", self.then(party.break_up)),
            Choice("leave", "Leave", self._go_home),
        ]
        return PodiumScene(self.env, self._scores(), awards(party.save.past), choices)

    def _go_home(self) -> None:
        self._party.break_up()
        self._exit()
