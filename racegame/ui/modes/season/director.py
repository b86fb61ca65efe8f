"""A season in the window."""

from collections.abc import Callable, Sequence
from datetime import date as Date
from functools import partial

from racegame.games.rulebook import Page
from racegame.modes.season import rulebook, terms
from racegame.modes.season.diary import EntryForm
from racegame.modes.season.mode import Season
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.save import season_in
from racegame.modes.season.view import SeasonView
from racegame.rounds.replay import replay
from racegame.ui.common.context import RoundContext, Seat
from racegame.ui.common.director import Director
from racegame.ui.common.navigation import Navigation
from racegame.ui.common.rules import RulesTab
from racegame.ui.control import Choice
from racegame.ui.games.dice_duel.scene import DiceEnding, DiceScene
from racegame.ui.games.horse_race.circle import WinnersCircle
from racegame.ui.games.horse_race.parade import ParadeScene
from racegame.ui.games.tortoise_hare.scene import MeadowEnding, MeadowScene
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.modes.season.colours import FIRST_COLOURS, SIDESHOW, preview_for
from racegame.ui.modes.season.course import CourseActions, CourseScene, cup_billing
from racegame.ui.modes.season.ending import CeremonyScene, EpilogueScene
from racegame.ui.modes.season.fair import FairScene
from racegame.ui.modes.season.naming import NamingActions, NamingScene
from racegame.ui.modes.season.race import SeasonRace
from racegame.ui.modes.season.result_panels import DayAccount, Note, fair_notice, whisper_notice
from racegame.ui.modes.season.stable import StableActions, StableScene
from racegame.ui.modes.season.trainers import TrainerScene
from racegame.ui.modes.season.trophies import TrophyScene
from racegame.ui.modes.season.yard import PROPS
from racegame.ui.scene import Env, Scene

FIRST_ENTRY = EntryForm("Dark Horse", FIRST_COLOURS, 1)


class SeasonDirector(Director):
    def __init__(self, env: Env, navigation: Navigation) -> None:
        season = navigation.saved_modes.open(Season, season_in)
        super().__init__(env, season)
        self._season = season
        self._exit = navigation.go_back

    def show_next(self) -> None:
        season = self._season
        scenes: dict[str, Callable[[], Scene]] = {
            "setup": self._naming,
            "trainer": lambda: TrainerScene(self.env, season.view, self.then(season.choose_trainer)),
            "stable": self._stable,
            "bet": self._course,
            "duel": self._duel,
            "race": self._race,
            "evening": partial(self._evening, self.then(season.go_on)),
            "fair": self._fair,
            "fair race": self._fair_race,
            "over": self._ending,
        }
        self.scenes.show(scenes[season.step]())

    def standing_art(self) -> Sequence[AnyAsset]:
        return (PROPS,)

    def rules(self) -> list[RulesTab]:
        def page(table: str, *ideas: str) -> Page:
            return Page(
                {idea: rulebook.lines()[idea] for idea in ideas}, [rulebook.tables()[table]], is_wide=True
            )

        return [
            RulesTab("season", "Season", partial(page, "races", "The season", "Enter", "Keep")),
            RulesTab("the-forge", "The forge", partial(page, "faces", "Forge", "Trainer", "Fair")),
            RulesTab("betting", "Betting", partial(page, "levels", "Bet", "Whisper", "Gold Cup")),
        ]

    def exits(self) -> list[Choice]:
        words = "It will count as lost. To keep it for later, choose Leave instead."
        give_up = partial(
            self.confirm, "Give up this season?", words, "Give up", self.then(self._season.give_up)
        )
        exits = [] if self._season.why_not_give_up() else [Choice("give-up", "Give up", give_up)]
        return [*exits, Choice("leave", "Leave", self._exit)]

    @property
    def _entered(self) -> SeasonRaceCard:
        race = self._season.view.race
        assert race
        return race

    def _minding_keep(self, cents: int, label: str, action: Callable[[], None]) -> None:
        if warning := self._season.view.warning(cents):
            self.confirm("Mind the keep", warning, label, action)
        else:
            action()

    def _naming(self) -> Scene:
        season = self._season
        others = [Choice("back", "Back", self._exit), Choice("trophy-room", "Trophy room", self._trophies)]
        actions = NamingActions(
            season.room, Date.today(), self._entry, season.fill_in, self.then(season.begin), others
        )
        return NamingScene(self.env, actions)

    def _entry(self) -> EntryForm:
        """The form starts out as the last season's."""
        save = self._season.save
        if save.entry:
            return save.entry
        if save.room.past:
            last = save.room.past[-1]
            return EntryForm(last.name, last.colours, last.level)
        return FIRST_ENTRY

    def _trophies(self) -> None:
        self.scenes.show(
            TrophyScene(self.env, self._season.room, partial(self.scenes.show, self.scenes.base))
        )

    def _stable(self, before: SeasonView | None = None) -> Scene:
        season, view = self._season, self._season.view

        def forge(offer: int, slot: int) -> None:
            season.buy(offer, slot)
            self.scenes.show(self._stable(view))

        def buy(offer: int, slot: int) -> None:
            self._minding_keep(view.offers[offer].price_cents, "Buy anyway", partial(forge, offer, slot))

        return StableScene(
            self.env,
            view,
            StableActions(season.why_not_buy, buy, season.why_not_enter, self._ask_to_enter),
            before,
        )

    def _ask_to_enter(self, grade: str) -> None:
        view = self._season.view
        fee = next(race.entry_cents for race in view.races if race.grade == grade)
        enter = partial(self._minding_keep, fee, "Enter anyway", partial(self._enter, grade))
        if prize := next((offer for offer in view.offers if offer.is_prize and not offer.is_sold), None):
            words = f"The {prize.name} that you won at the fair is free, but only this morning."
            self.confirm("Leave your prize behind?", words, "Leave it", enter)
        else:
            enter()

    def _enter(self, grade: str) -> None:
        self._season.enter(grade)
        if grade == terms.CUP:
            self.scenes.show(
                ParadeScene(
                    self.env,
                    cup_billing(self._season.view),
                    Choice("to-the-ring", "To the ring", self.show_next),
                )
            )
        else:
            self.show_next()

    def _course(self) -> Scene:
        season, slip = self._season, self._season.view.slip
        duel = partial(self._minding_keep, terms.WHISPER_FEE, "Duel anyway", self.then(season.start_duel))

        def start() -> None:
            self._minding_keep(
                slip.total_cents, "Bet anyway", self.then(partial(season.start_race, slip.tickets))
            )

        return CourseScene(
            self.env, season.view, self._entered, CourseActions(season.why_not_whisper(), duel, start)
        )

    def _duel(self) -> Scene:
        def settle() -> None:
            self._season.settle()
            note = Note(self.env, DiceScene.paper_corner, whisper_notice(self._season.view), self.show_next)
            self.scenes.show(DiceEnding(self.env, context, note))

        context = RoundContext(
            self._season.open_round(),
            SIDESHOW,
            None,
            settle,
            heading="Beat the stable lad, and he names the horse",
        )
        return DiceScene(self.env, context)

    def _race(self) -> Scene:
        season, view = self._season, self._season.view

        def settle() -> None:
            season.settle()
            self.scenes.show(self._evening(self.show_next)) if season.step == "over" else self.show_next()

        context = RoundContext(
            self._season.open_round(),
            preview_for(view, self._entered),
            Seat(0, lambda: view.purse_cents),
            settle,
        )
        return SeasonRace(self.env, context, view, self._entered)

    def _evening(self, proceed: Callable[[], None]) -> Scene:
        view = self._season.view
        race, preview = replay(view.today.code).round, preview_for(view, self._entered)
        race.finish()
        return WinnersCircle(
            self.env, RoundContext(race, preview, None, proceed), DayAccount(self.env, view, proceed), None
        )

    def _fair(self) -> Scene:
        season = self._season

        def bet(animal: str) -> None:
            self._minding_keep(terms.FAIR_STAKE, "Bet anyway", self.then(partial(season.start_fair, animal)))

        return FairScene(self.env, season.view, season.why_not_fair, bet, self.then(season.go_on))

    def _fair_race(self) -> Scene:
        season, view = self._season, self._season.view

        def settle() -> None:
            season.settle()
            note = Note(self.env, (1420, 140), fair_notice(season.view), self.show_next)
            self.scenes.show(MeadowEnding(self.env, context, note))

        context = RoundContext(self._season.open_round(), SIDESHOW, Seat(0, lambda: view.purse_cents), settle)
        return MeadowScene(self.env, context)

    def _ending(self) -> Scene:
        season, trophy = self._season, self._season.trophy
        assert trophy
        is_won = trophy.result == "won"
        level = trophy.level + (is_won and not season.room.why_not_level(trophy.level + 1))
        label = "Next level" if level > trophy.level else "New season"
        choices = [
            Choice("new-season", label, self.then(partial(season.begin, trophy.name, trophy.colours, level))),
            Choice("trophy-room", "Trophy room", self._trophies),
            Choice("new-horse", "New horse", self.then(season.put_away)),
            Choice("leave", "Leave", self._exit),
        ]
        return (CeremonyScene if is_won else EpilogueScene)(self.env, trophy, choices)
