"""A season in the window."""

from collections.abc import Callable, Sequence
from datetime import date as Date
from functools import partial

from racegame.modes.replay import replay
from racegame.modes.rulebook import Page
from racegame.modes.season import rulebook, terms
from racegame.modes.season.diary import EntryForm
from racegame.modes.season.races import RaceCard
from racegame.modes.season.season import Season
from racegame.modes.season.view import View
from racegame.ui.directors.base import Choices, Director
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.dice.scene import DiceEnding, DiceScene
from racegame.ui.scenes.horse.circle import WinnersCircle
from racegame.ui.scenes.horse.parade import ParadeScene
from racegame.ui.scenes.meadow.scene import MeadowEnding, MeadowScene
from racegame.ui.scenes.season.colours import FIRST_COLOURS, SIDESHOW, programme_for
from racegame.ui.scenes.season.course import CourseScene, Ring, cup_billing
from racegame.ui.scenes.season.ending import CeremonyScene, EpilogueScene
from racegame.ui.scenes.season.fair import FairScene
from racegame.ui.scenes.season.naming import NamingScene, Office
from racegame.ui.scenes.season.papers import DayAccount, Note, fair_notice, whisper_notice
from racegame.ui.scenes.season.race import SeasonRace
from racegame.ui.scenes.season.stable import StableScene, Stall
from racegame.ui.scenes.season.trainers import TrainerScene
from racegame.ui.scenes.season.trophies import TrophyScene
from racegame.ui.scenes.season.yard import PROPS
from racegame.ui.scenes.show import Seat, Show

FIRST_ENTRY = EntryForm("Dark Horse", FIRST_COLOURS, 1)


class SeasonDirector(Director):
    def __init__(self, env: Env, season: Season, leave: Callable[[], None]) -> None:
        super().__init__(env, season)
        self._season, self._leave = season, leave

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

    def rules(self) -> dict[str, Callable[[], Page]]:
        def page(table: str, *ideas: str) -> Page:
            return Page(
                {idea: rulebook.lines()[idea] for idea in ideas}, [rulebook.tables()[table]], is_wide=True
            )

        return {
            "Season": partial(page, "races", "The season", "Enter", "Keep"),
            "The forge": partial(page, "faces", "Forge", "Trainer", "Fair"),
            "Betting": partial(page, "levels", "Bet", "Whisper", "Gold Cup"),
        }

    def exits(self) -> Choices:
        words = "It will count as lost. To keep it for later, choose Leave instead."
        give_up = partial(
            self.confirm, "Give up this season?", words, "Give up", self.then(self._season.give_up)
        )
        exits: Choices = {} if self._season.why_not_give_up() else {"Give up": give_up}
        return exits | {"Leave": self._leave}

    @property
    def _entered(self) -> RaceCard:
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
        others = {"Back": self._leave, "Trophy room": self._trophies}
        office = Office(
            season.room, Date.today(), self._entry, season.fill_in, self.then(season.begin), others
        )
        return NamingScene(self.env, office)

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

    def _stable(self, before: View | None = None) -> Scene:
        season, view = self._season, self._season.view

        def forge(offer: int, slot: int) -> None:
            season.buy(offer, slot)
            self.scenes.show(self._stable(view))

        def buy(offer: int, slot: int) -> None:
            self._minding_keep(view.offers[offer].price_cents, "Buy anyway", partial(forge, offer, slot))

        return StableScene(
            self.env, view, Stall(season.why_not_buy, buy, season.why_not_enter, self._ask_to_enter), before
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
                ParadeScene(self.env, cup_billing(self._season.view), "To the ring", self.show_next)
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

        return CourseScene(self.env, season.view, self._entered, Ring(season.why_not_whisper(), duel, start))

    def _duel(self) -> Scene:
        def settle() -> None:
            self._season.settle()
            note = Note(self.env, DiceScene.paper_corner, whisper_notice(self._season.view), self.show_next)
            self.scenes.show(DiceEnding(self.env, show, note))

        show = Show(
            self._season.open_round(),
            SIDESHOW,
            None,
            settle,
            heading="Beat the stable lad, and he names the horse",
        )
        return DiceScene(self.env, show)

    def _race(self) -> Scene:
        season, view = self._season, self._season.view

        def settle() -> None:
            season.settle()
            self.scenes.show(self._evening(self.show_next)) if season.step == "over" else self.show_next()

        show = Show(
            self._season.open_round(),
            programme_for(view, self._entered),
            Seat(0, lambda: view.purse_cents),
            settle,
        )
        return SeasonRace(self.env, show, view, self._entered)

    def _evening(self, proceed: Callable[[], None]) -> Scene:
        view = self._season.view
        race, programme = replay(view.today.code).round, programme_for(view, self._entered)
        race.finish()
        return WinnersCircle(
            self.env, Show(race, programme, None, proceed), DayAccount(self.env, view, proceed), None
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
            self.scenes.show(MeadowEnding(self.env, show, note))

        show = Show(self._season.open_round(), SIDESHOW, Seat(0, lambda: view.purse_cents), settle)
        return MeadowScene(self.env, show)

    def _ending(self) -> Scene:
        season, trophy = self._season, self._season.trophy
        assert trophy
        is_won = trophy.result == "won"
        level = trophy.level + (is_won and not season.room.why_not_level(trophy.level + 1))
        label = "Next level" if level > trophy.level else "New season"
        choices: Choices = {
            label: self.then(partial(season.begin, trophy.name, trophy.colours, level)),
            "Trophy room": self._trophies,
            "New horse": self.then(season.put_away),
            "Leave": self._leave,
        }
        return (CeremonyScene if is_won else EpilogueScene)(self.env, trophy, choices)
