"""Chooses the scene for each step of a party, and joins it to the party's moves."""

from functools import partial
from typing import TYPE_CHECKING

from racegame.errors import GameError
from racegame.games.horse_race import full_card_page
from racegame.modes.party import line_up
from racegame.modes.party.awards import awards
from racegame.modes.party.commands import race_id
from racegame.modes.party.mode import Party
from racegame.modes.party.rulebook import party_page
from racegame.modes.party.save import party_in
from racegame.modes.party.standings import is_behind
from racegame.phones.site import Portraits
from racegame.rounds.full_card import board_for
from racegame.storage.store import Store
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.director import Director
from racegame.ui.common.menus import Question
from racegame.ui.common.navigation import Navigation
from racegame.ui.common.rules import RulesTab
from racegame.ui.control import Choice
from racegame.ui.games.horse_race.circle import WinnersCircle
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.gfx.assets import AnyAsset, Chore
from racegame.ui.modes.party.board import BoardScene
from racegame.ui.modes.party.gathering import BettingActions, Gathering
from racegame.ui.modes.party.guests import GuestsScene, PlayersScene, SetUpActions
from racegame.ui.modes.party.overlay import PartyOverlay
from racegame.ui.modes.party.phone_host import PhoneHost
from racegame.ui.modes.party.phone_paper import PhoneActions
from racegame.ui.modes.party.pick import PickScene
from racegame.ui.modes.party.podium import PODIUM_ART, PodiumScene
from racegame.ui.modes.party.race_badges import RaceActions
from racegame.ui.modes.party.seat_card import SeatActions
from racegame.ui.modes.party.standings import Scores, StandingsScene, Winnings
from racegame.ui.modes.party.start_question import StartQuestion
from racegame.ui.scene import Env, Scene

if TYPE_CHECKING:
    from racegame.phones.switch import Phones


class PartyDirector(Director):
    """Leads a party from choosing its players, through each race's betting and standings, to the podium."""

    keeps_awake = True  # with phones, nobody may touch the mouse for minutes

    def __init__(self, env: Env, navigation: Navigation) -> None:
        party = navigation.saved_modes.open(Party, party_in)
        super().__init__(env, party)
        self._party = party
        self._navigation = navigation
        self.phone_host = PhoneHost(env, self._listen)
        self._gathered: tuple[object, Gathering] | None = None  # with what it was made from

    def carry_on(self) -> None:
        """Phones that were on when the game stopped come back on, so that each finds its seat again."""
        super().carry_on()
        if self._party.save.room.is_open:
            try:
                self.turn_phones_on()
            except GameError as error:
                self._party.close_room()
                answers = [Choice("carry-on", "Carry on", self.scenes.pop)]
                self.scenes.push(Question(self.env, "Phones are off", str(error), answers))

    def leave(self) -> None:
        self.phone_host.stop()
        super().leave()

    def attend(self, is_on_screen: bool) -> bool:
        return self.phone_host.attend(is_on_screen)

    def turn_phones_on(self) -> "Phones":
        """Start listening, unless that has been done. Raises GameError if it cannot be."""
        return self.phone_host.start()

    def show_next(self) -> None:
        party = self._party
        if party.save.field:
            self.phone_host.show_field(race_id(party.save), self._preview().looks)
        scene_for_step = {
            "setup": self._guests_scene,
            "betting": self._betting_scene,
            "racing": self._race_scene,
            "standings": self._podium_scene if party.is_over else self._standings_scene,
        }
        self.scenes.show(scene_for_step[party.save.step]())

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
        if self._party.save.step == "setup":
            return [leave]
        players = Choice("players", "Players", self._open_players_from_menu)
        return [players, Choice("new-party", "New party", self._ask_to_start_again), leave]

    def _exit(self) -> None:
        self._turn_phones_off()
        self._navigation.go_back()

    def _listen(self, portraits: Portraits) -> "Phones":
        from racegame.phones.switch import Phones  # whose libraries are large

        store = self._party.store
        assert isinstance(store, Store)
        return Phones(self._party, store, portraits, self._navigation.phones_address)

    def _turn_phones_off(self) -> None:
        self.phone_host.stop()
        self._party.close_room()

    def _offer_to_a_phone(self, seat: int) -> None:
        self.turn_phones_on()
        if seat not in self.phone_host.connected:
            self._party.invite(line_up.offered_to_a_phone(self._party.guests, seat))

    def _ask_to_remove(self, seat: int) -> None:
        party = self._party
        guest = party.guests[seat]
        if party.save.step == "setup" and not guest.has_phone:
            party.remove(seat)
            return

        def remove() -> None:
            party.remove(seat)
            self.scenes.pop()

        words = f"{guest.name} will leave the party, with their purse and their bets."
        if guest.has_phone:
            words += " Lock the room to keep their phone from joining again."
        self.confirm(title="Take this seat away?", words=words, label="Remove", action=remove)

    def _ask_to_start(self) -> None:
        party = self._party
        start = self.then(party.start)
        if party.yet_to_bet:
            self.scenes.push(
                StartQuestion(self.env, lambda: [party.guests[seat] for seat in party.yet_to_bet], start)
            )
        else:
            start()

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

    def _scores(self) -> Scores:
        party = self._party
        return Scores(
            guests=party.guests, table=party.standings, run=party.number - 1, races=party.save.races
        )

    def _gathering(self) -> Gathering:
        party = self._party
        phones = self.phone_host.phones
        room = party.save.room
        made_from = (party.save, self.phone_host.connected, phones)
        if self._gathered is None or self._gathered[0] != made_from:
            is_anybody_behind = any(is_behind(seat, party.standings) for seat in range(len(party.guests)))
            gathering = Gathering(
                title=party.save.heading,
                guests=party.guests,
                table=party.standings,
                tickets=party.tickets,
                yet_to_bet=party.yet_to_bet,
                ready=party.save.ready,
                connected=self.phone_host.connected,
                comeback_lane=party.save.comeback_lane if is_anybody_behind else None,
                join_at=f"{phones.short_address}/{room.code}" if phones and not room.is_locked else None,
                are_phones_on=phones is not None,
            )
            self._gathered = (made_from, gathering)
        return self._gathered[1]

    def _seat_actions(self) -> SeatActions:
        party = self._party
        return SeatActions(
            guests=lambda: party.guests,
            connected=lambda: self.phone_host.connected,
            invite=party.invite,
            offer_to_a_phone=self._offer_to_a_phone,
            remove=self._ask_to_remove,
            why_not_remove=party.why_not_remove,
            why_no_new_seat=party.why_no_new_seat,
        )

    def _phone_actions(self) -> PhoneActions:
        return PhoneActions(
            phones=lambda: self.phone_host.phones,
            room=lambda: self._party.save.room,
            is_shut=lambda: self._party.save.room.is_locked and bool(self._party.why_not_join()),
            turn_on=self.turn_phones_on,
            turn_off=self._turn_phones_off,
            lock=self._party.lock_room,
        )

    def _open_players(self) -> None:
        self.scenes.push(PlayersScene(self.env, self._seat_actions(), self._phone_actions()))

    def _open_players_from_menu(self) -> None:
        self.scenes.pop()
        self._open_players()

    def _guests_scene(self) -> Scene:
        party = self._party
        set_up = SetUpActions(
            game=lambda: party.save.game,
            races=lambda: party.save.races,
            choose_game=party.choose_game,
            choose_races=party.choose_races,
            begin=self.then(party.begin),
            back=self._exit,
        )
        return GuestsScene(self.env, self._seat_actions(), self._phone_actions(), set_up)

    def _betting_scene(self) -> Scene:
        party = self._party
        actions = BettingActions(self._gathering, start=self._ask_to_start, open_players=self._open_players)
        if party.save.game == "pick":
            return PickScene(self.env, self._preview(), party.board, actions, party.pick)
        return BoardScene(self.env, self._preview(), party.new_slip(), actions)

    def _race_scene(self) -> Scene:
        party = self._party

        def settle() -> None:
            party.settle()
            result_panel = Winnings(self.env, self._scores(), self.show_next)
            next_preview = None if party.is_over else self._preview()
            self.scenes.show(WinnersCircle(self.env, context, result_panel, next_preview))

        context = RoundContext(
            round=party.open_round(),
            preview=self._preview(),
            seat=None,
            end=settle,
            heading=party.save.heading,
        )
        words = "Nobody will see the rest of it. All the bets stand."
        actions = RaceActions(
            game=party.save.game,
            guests=lambda: party.guests,
            connected=lambda: self.phone_host.connected,
            cash_out=party.cash_out,
            ask_to_skip=partial(
                self.confirm, title="Skip the race?", words=words, label="Skip", action=settle
            ),
        )
        return HorseScene(self.env, context, PartyOverlay(self.env, context, actions, party.is_decider))

    def _standings_scene(self) -> Scene:
        return StandingsScene(self.env, self._scores, self._preview(), self.then(self._party.next_race))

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
