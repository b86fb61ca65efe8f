"""Every mode is left and entered again at every step, in one process."""

from typing import get_args

import pygame
import pytest

from racegame.modes.host.save import Step
from racegame.modes.season.save import season_in
from racegame.ui.common.round_scene import RoundScene
from tests.modes.season import playing
from tests.scene_names import shown_name
from tests.ui.modes.season.owner import Owner
from tests.ui.modes.season.test_season import seed_that

MODE_BUTTONS = {"party": ["Party"], "host": ["Host"], "season": ["Season"]}


class Visit:
    """Plays one mode, going away and coming back after each move and three times in each round."""

    def __init__(self, launch, name, by_menu, **options):
        self._launch, self._name, self._by_menu, self._options = launch, name, by_menu, options
        self.player = launch(**options)
        self.screens = set()

    @property
    def mode(self):
        return getattr(self.player, self._name, self.player.app.play)

    def clicks(self, *labels):
        for label in labels:
            self.player.click(label)
            self.go_away_and_back()

    def watch(self):
        """The last time is in the round's last turn. It must then come to its end with no more help."""
        self.go_away_and_back()
        self._run_until(lambda: self.mode.round.tick >= 2 or self.mode.round.is_over)
        self.go_away_and_back()
        self._run_until(lambda: self.mode.round.is_over)
        outcome = self.mode.round.outcome
        self.go_away_and_back()
        scene = self.player.scene
        self._run_until(lambda: self.player.scene is not scene or scene.focus == "show-the-result")
        assert scene.context.round.outcome == outcome

    def go_away_and_back(self):
        player, played = self.player, self.mode.round
        self.screens.add(shown_name(player.scene))
        record = self._record()
        if played:
            tick = played.tick - 1 if played.is_over else played.tick
        if self._by_menu:
            player.scene.env.director.open_menu()
            player.frame(0)
            player.click("Leave")
            player.point_at(MODE_BUTTONS[self._name][0])
            player.control(MODE_BUTTONS[self._name][0]).action()
        else:
            self.player = self._launch(**self._options)
            if self._name in MODE_BUTTONS and self.player.screen == "BettingScene":
                if self._name != "season":
                    self.player.click("Race Night")
                self.player.clicks(*MODE_BUTTONS[self._name])
        assert self._record() == record
        if played:
            assert isinstance(self.player.scene, RoundScene)
            assert self.mode.round.tick == tick or self.player.screen == "DiceScene"  # which throws at once
            is_at_call = self._name == "season" and self.mode.call is not None  # where it waits anyway
            assert self.player.scene.is_held == (tick > 0 and not is_at_call)
        self.player.frame()

    def _record(self):
        return self.mode.resuming_at(0) if self.mode.round else self.mode.save

    def _run_until(self, condition):
        if self.player.scene.is_held:
            self.player.press(pygame.K_RETURN)
        while True:
            self.player.until(lambda: condition() or self.player.find("order-gap"), limit=120)
            if condition():
                return
            self.go_away_and_back()
            self.player.until(lambda: self.player.find("order-gap"))
            Owner(self.player).move(look=lambda: None)


both_ways = pytest.mark.parametrize("by_menu", [True, False], ids=["by the menu", "by closing the window"])
pytestmark = pytest.mark.usefixtures("unpainted")


def test_free_play(launch):
    visit = Visit(launch, "free play", by_menu=False, seed=1)
    for table in (["Horse Race"], ["Dice Duel"], ["Tortoise & Hare"], ["Horse Race", "Full card"]):
        visit.player.clicks(*table)
        visit.player.press(pygame.K_1, pygame.K_RETURN)
        visit.watch()
        visit.go_away_and_back()
    assert visit.mode.save.rounds_played == 4


@both_ways
def test_a_party(launch, by_menu):
    visit = Visit(launch, "party", by_menu, seed=1)
    visit.player.clicks("Race Night", "Party")
    visit.clicks("3 races", "Add a computer", "Full card", "Start the party")
    visit.player.clicks("Seat 1", "Show on 1", "Seat 2", "Win on 2")
    visit.clicks("All bets", "Start the race", "Cash out seat 1")
    visit.watch()
    visit.go_away_and_back()
    for _ in range(2):
        visit.go_away_and_back()
        visit.clicks("Next race")
        visit.player.click("Start the race")
        visit.clicks("Confirm")
        visit.player.click("Skip")
        visit.clicks("Confirm")
    visit.go_away_and_back()
    assert visit.mode.save.past[0].commands
    assert {"GuestsScene", "BoardScene", "PartyOverlay", "WinnersCircle"} < visit.screens
    assert {"StandingsScene", "PodiumScene"} < visit.screens


@both_ways
def test_a_hosted_night(launch, by_menu):
    visit = Visit(launch, "host", by_menu, seed=1)
    visit.player.clicks("Race Night", "Host")
    host = visit.player.host
    host.set_term("races", "1")
    host.set_term("seconds", "20")
    host.set_auction(1, True)
    steps = []
    while "accounts" not in steps:
        steps.append(visit.mode.save.step)
        if steps[-1] == "selling":
            visit.player.fill_in("12")
        if steps[-1] == "racing":
            visit.watch()
        else:
            visit.go_away_and_back()
        if steps[-1] != "accounts":
            visit.player.app.env.director.then(visit.mode.go_on)()
            visit.player.frame()
    assert set(steps) == set(get_args(Step)) - {"interval"}
    assert visit.mode.books.accounts[0].sold[0] == 12
    assert {"AuctionScene", "SellingScene", "ClosedScene", "HostOverlay", "BooksScene"} < visit.screens


@both_ways
def test_a_season(launch, home, by_menu):
    """Each screen is left the first time that it is seen. It ends as a season that was never left does."""

    def sees_everything(season):
        days = season.view.days
        return len(days) == 10 and any(day.duel for day in days) and any(day.fair_ticket for day in days)

    seed = seed_that(sees_everything, rules=2)
    visit = Visit(launch, "season", by_menu, seed=seed)
    visit.player.click("Season")
    visit.player.enter("Name", "Biscuit")
    visit.go_away_and_back()
    visit.clicks("Begin the season")
    owner = Owner(visit.player)
    while visit.mode.step != "over":
        if shown_name(visit.player.scene) in {*visit.screens, "Question"}:
            owner.player = visit.player
            owner.move(look=lambda: None)
        elif visit.mode.round:
            visit.watch()
        else:
            visit.go_away_and_back()
    visit.go_away_and_back()
    visit.go_away_and_back()
    assert {"DiceScene", "SeasonOverlay", "MeadowScene", "FairScene", "CupParade"} < visit.screens
    never_left = playing.play(playing.begun(seed, trainer=None, rules=2))
    assert season_in(home).read().season.days == never_left.view.days
