"""Chooses the scene for each step of a party, and joins it to the party's moves."""

from functools import partial

from racegame.games.horse_race import full_card_page
from racegame.modes.party.awards import awards
from racegame.modes.party.mode import Party
from racegame.modes.party.rulebook import party_page
from racegame.modes.party.save import party_in
from racegame.rounds.full_card import board_for
from racegame.sim.horse_race import HorseRace
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.director import Director
from racegame.ui.common.navigation import Navigation
from racegame.ui.common.panel import BettingContext
from racegame.ui.common.rules import RulesTab
from racegame.ui.control import Choice
from racegame.ui.games.horse_race.circle import WinnersCircle
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.gfx.assets import AnyAsset, Chore
from racegame.ui.modes.party.board import BookScene, Gathering, TurnScene
from racegame.ui.modes.party.guests import GuestsActions, GuestsScene
from racegame.ui.modes.party.overlay import PartyOverlay
from racegame.ui.modes.party.podium import PODIUM_ART, PodiumScene
from racegame.ui.modes.party.standings import Scores, StandingsScene, Winnings
from racegame.ui.scene import Env, Scene


class PartyDirector(Director):
    """Leads a party from choosing its players, through each race's betting and standings, to the podium."""

    def __init__(self, env: Env, navigation: Navigation) -> None:
        party = navigation.saved_modes.open(Party, party_in)
        super().__init__(env, party)
        self._party = party
        self._exit = navigation.go_back

    def show_next(self) -> None:
        scene_for_step = {
            "setup": self._guests_scene,
            "betting": self._betting_scene,
            "racing": self._race_scene,
            "standings": self._podium_scene if self._party.is_over else self._standings_scene,
        }
        self.scenes.show(scene_for_step[self._party.save.step]())

    def later_art(self) -> list[AnyAsset]:
        party = self._party
        if party.save.step != "standings":
            return []
        awards_so_far = Chore(awards, (party.save.past,))
        if party.is_over:
            return [*PODIUM_ART, awards_so_far]
        return [Chore(board_for, (party.card.names,)), awards_so_far]

    def rules(self) -> list[RulesTab]:
        return [RulesTab("party", "Party", party_page), RulesTab("full-card", "Full card", full_card_page)]

    def exits(self) -> list[Choice]:
        leave = Choice("leave", "Leave", self._exit)
        if not self._party.progress:
            return [leave]
        return [Choice("new-party", "New party", self._ask_to_start_again), leave]

    def _ask_to_start_again(self) -> None:
        self.confirm(
            title="Start again?",
            words="This party’s races and purses will be lost. To keep them for later, choose Leave instead.",
            label="Start again",
            action=self.then(self._party.break_up),
        )

    def _preview(self) -> RoundPreview:
        """The decider is run under the floodlights, and the races before it by day."""
        party = self._party
        if party.is_decider:
            return RoundPreview(
                number=party.number,
                names=party.card.names,
                card=party.card,
                title="The Party Cup",
                weather="night",
            )
        weather = "wet" if party.number % 2 == 0 else "golden"
        return RoundPreview(number=party.number, names=party.card.names, card=party.card, weather=weather)

    def _heading(self) -> str:
        party = self._party
        return "The decider" if party.is_decider else f"Race {party.number} of {party.save.races}"

    def _scores(self) -> Scores:
        party = self._party
        return Scores(
            guests=party.guests, table=party.standings, run=party.number - 1, races=party.save.races
        )

    def _guests_scene(self) -> Scene:
        party = self._party
        actions = GuestsActions(
            guests=lambda: party.guests,
            races=lambda: party.save.races,
            invite=party.invite,
            choose_races=party.choose_races,
            begin=self.then(party.begin),
            back=self._exit,
        )
        return GuestsScene(self.env, actions)

    def _betting_scene(self) -> Scene:
        """Return the next player's turn to bet, or the list of everybody's bets once all have had one."""
        party = self._party
        preview = self._preview()
        seats = range(len(party.guests))
        gathering = Gathering(
            title=self._heading(),
            guests=party.guests,
            order=party.order,
            turns_taken=party.save.turns_taken,
            purses=[party.purse_cents(seat) for seat in seats],
            best=[party.best_cents(seat) for seat in seats],
            placed=party.tickets,
        )
        context = BettingContext(HorseRace.name, party.slip, lambda: preview)
        seat = party.at_the_mouse
        if seat is None:
            return BookScene(self.env, context, gathering, start=self.then(party.start))
        return TurnScene(self.env, context, gathering, end_turn=self.then(partial(party.end_turn, seat)))

    def _race_scene(self) -> Scene:
        party = self._party

        def settle() -> None:
            party.settle()
            result_panel = Winnings(self.env, self._scores(), self.show_next)
            next_preview = None if party.is_over else self._preview()
            self.scenes.show(WinnersCircle(self.env, context, result_panel, next_preview))

        context = RoundContext(
            round=party.open_round(), preview=self._preview(), seat=None, end=settle, heading=self._heading()
        )
        overlay = PartyOverlay(
            self.env, context, guests=party.guests, cash_out=party.cash_out, is_decider=party.is_decider
        )
        return HorseScene(self.env, context, overlay)

    def _standings_scene(self) -> Scene:
        return StandingsScene(self.env, self._scores(), self._preview(), self.then(self._party.next_race))

    def _podium_scene(self) -> Scene:
        party = self._party
        choices = [
            Choice("rematch", "Rematch", self.then(party.begin)),
            Choice("change-players", "Change players", self.then(party.break_up)),
            Choice("leave", "Leave", self._break_up_and_leave),
        ]
        return PodiumScene(self.env, self._scores(), awards(party.save.past), choices)

    def _break_up_and_leave(self) -> None:
        self._party.break_up()
        self._exit()
