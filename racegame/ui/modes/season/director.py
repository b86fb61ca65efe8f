"""Chooses the scene for each step of a season, and joins it to the season's moves."""

from collections.abc import Callable, Sequence
from datetime import date as Date
from functools import partial

from racegame.modes.season import rulebook, terms
from racegame.modes.season.diary import EntryForm
from racegame.modes.season.foresight import price_todays_races, solve_next_morning
from racegame.modes.season.mode import Season
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.riding import solve_ahead
from racegame.modes.season.save import season_in
from racegame.modes.season.view import SeasonView
from racegame.rounds.replay import replay
from racegame.sim.tack import Piece
from racegame.ui.common.context import RoundContext, Seat
from racegame.ui.common.director import Director
from racegame.ui.common.navigation import Navigation
from racegame.ui.common.rules import RulesTab
from racegame.ui.control import Choice
from racegame.ui.games.dice_duel.scene import DiceEnding, DiceScene
from racegame.ui.games.horse_race.circle import WinnersCircle
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.games.tortoise_hare.scene import MeadowEnding, MeadowScene
from racegame.ui.gfx.assets import AnyAsset, Chore
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.modes.season import doubts
from racegame.ui.modes.season.calls import RidingActions
from racegame.ui.modes.season.colours import FIRST_COLOURS, SIDESHOW, preview_for
from racegame.ui.modes.season.course import CourseActions, CourseScene
from racegame.ui.modes.season.cup_field import CUP_FIELD_ART, CupField
from racegame.ui.modes.season.cup_parade import CupParade
from racegame.ui.modes.season.ending import (
    EPILOGUE_ART,
    CeremonyScene,
    EndingChoices,
    EpilogueScene,
    ceremony_art,
)
from racegame.ui.modes.season.fair import FAIR_ART, FairScene
from racegame.ui.modes.season.looking_back import collection_choice, trophy_room_choice
from racegame.ui.modes.season.naming import NamingActions, NamingScene
from racegame.ui.modes.season.overlay import SeasonOverlay
from racegame.ui.modes.season.result_panels import (
    DUEL_PAPER_FOOT,
    PAPER_FOOT,
    DayAccount,
    Note,
    fair_notice,
    whisper_notice,
)
from racegame.ui.modes.season.reveal import REVEAL_ART
from racegame.ui.modes.season.stable.attention import Ware
from racegame.ui.modes.season.stable.scene import StableActions, StableScene
from racegame.ui.modes.season.talking_points import talking_points
from racegame.ui.modes.season.trainers import TrainerScene
from racegame.ui.modes.season.trophies import GALLERY_ART
from racegame.ui.modes.season.yard import PROPS, YARD_ART
from racegame.ui.scene import Env, Scene

FIRST_ENTRY = EntryForm(name="Dark Horse", colours=FIRST_COLOURS, level=1)


class SeasonDirector(Director):
    """Leads a season from naming the horse, through each day's forge, race and fair, to its ending."""

    def __init__(self, env: Env, navigation: Navigation) -> None:
        season = navigation.saved_modes.open(Season, season_in)
        super().__init__(env, season)
        self._season = season
        self._exit = navigation.go_back

    def show_next(self) -> None:
        scene_for_step: dict[str, Callable[[], Scene]] = {
            "setup": self._naming_scene,
            "trainer": self._trainer_scene,
            "stable": self._stable_scene,
            "bet": self._course_scene,
            "duel": self._duel_scene,
            "race": self._race_scene,
            "evening": partial(self._evening_scene, proceed=self.then(self._season.go_on)),
            "fair": self._fair_scene,
            "fair race": self._fair_race_scene,
            "over": self._ending_scene,
        }
        self.scenes.show(scene_for_step[self._season.step]())

    def standing_art(self) -> Sequence[AnyAsset]:
        is_racing = self._season.step == "race"  # when memory is shortest, and the hall is scenes away
        hall_art = [art for art in super().standing_art() if not (is_racing and art == ROOM)]
        return (*hall_art, PROPS, *CUP_FIELD_ART, *REVEAL_ART)

    def later_art(self) -> Sequence[AnyAsset]:
        season = self._season
        trophy = season.trophy
        if trophy:
            ending_art = ceremony_art(trophy) if trophy.result == "won" else EPILOGUE_ART
            return (*ending_art, *YARD_ART, *GALLERY_ART)
        if season.step == "setup":
            return (*YARD_ART, *GALLERY_ART)
        if season.step == "stable":
            return (Chore(price_todays_races, (season.save,)),)
        next_morning = (*YARD_ART, Chore(solve_next_morning, (season.save,)))
        if season.step == "evening" and season.view.day in terms.FAIR_DAYS:
            return (*FAIR_ART, *next_morning)
        if season.step in ("trainer", "evening", "fair") or isinstance(self.scenes.base, MeadowEnding):
            return next_morning
        return ()

    def rules(self) -> list[RulesTab]:
        is_ridden = self._season.step == "setup" or self._season.view.is_ridden
        chapters = rulebook.chapters(is_ridden)
        return [RulesTab(title.lower().replace(" ", "-"), title, page) for title, page in chapters.items()]

    def exits(self) -> list[Choice]:
        leave = Choice("leave", "Leave", self._exit)
        if self._season.why_not_give_up():
            return [leave]
        return [Choice("give-up", "Give up", self._ask_to_give_up), leave]

    def _ask_to_give_up(self) -> None:
        self.confirm(
            title="Give up this season?",
            words="It will count as lost. To keep it for later, choose Leave instead.",
            label="Give up",
            action=self.then(self._season.give_up),
        )

    @property
    def _entered_race(self) -> SeasonRaceCard:
        race = self._season.view.race
        assert race
        return race

    def _unless_in_doubt(self, reasons: list[doubts.Doubt], label: str, action: Callable[[], None]) -> None:
        """Do something at once, or ask first if there is any reason to."""
        if reasons:
            words = " ".join(reason.words for reason in reasons)
            self.confirm(title=reasons[0].title, words=words, label=label, action=action)
        else:
            action()

    def _spend(self, cents: int, label: str, action: Callable[[], None]) -> None:
        """Do something that costs money, but ask first if that would put the stable bill at risk."""
        self._unless_in_doubt(doubts.about_spending(self._season.view, cents), label, action)

    def _naming_scene(self) -> Scene:
        season = self._season
        actions = NamingActions(
            room=season.room,
            today=Date.today(),
            entry=self._entry_form,
            fill_in=season.fill_in,
            begin=self.then(season.begin),
            others=[
                Choice("back", "Back", self._exit),
                trophy_room_choice(self.env, season.room),
                collection_choice(self.env, season.room),
            ],
        )
        return NamingScene(self.env, actions)

    def _entry_form(self) -> EntryForm:
        """Return the form as the player left it. An untouched one starts out as the last season's."""
        save = self._season.save
        if save.entry:
            return save.entry
        if save.room.past:
            last = save.room.past[-1]
            return EntryForm(name=last.name, colours=last.colours, level=last.level)
        return FIRST_ENTRY

    def _trainer_scene(self) -> Scene:
        return TrainerScene(self.env, self._season.view, choose=self.then(self._season.choose_trainer))

    def _stable_scene(self, before: SeasonView | None = None) -> Scene:
        """`before` is the morning as it was, if something has just been bought."""
        season = self._season
        view = season.view

        def forge(offer: int, slot: int) -> None:
            season.buy(offer, slot)
            self.scenes.show(self._stable_scene(before=view))

        def buy(offer: int, slot: int) -> None:
            horse = view.preview(offer, slot).horse
            reasons = doubts.about_spending(view, view.offers[offer].price_cents, horse)
            self._unless_in_doubt(reasons, "Buy anyway", partial(forge, offer, slot))

        def hang(offer: int, replacing: Piece | None) -> None:
            season.buy_tack(offer, replacing)
            self.scenes.show(self._stable_scene(before=view))

        def buy_tack(offer: int, replacing: Piece | None) -> None:
            horse = view.preview_tack(offer, replacing).horse
            reasons = doubts.about_spending(view, view.tack_offers[offer].price_cents, horse)
            self._unless_in_doubt(reasons, "Buy anyway", partial(hang, offer, replacing))

        actions = StableActions(
            why_not_buy=season.why_not_buy,
            buy=buy,
            why_not_afford_tack=season.why_not_afford_tack,
            why_not_buy_tack=season.why_not_buy_tack,
            buy_tack=buy_tack,
            why_not_enter=season.why_not_enter,
            enter=self._ask_to_enter,
            see_cup_field=lambda: self.scenes.push(CupField(self.env, view)),
        )
        return StableScene(self.env, view, actions, before)

    def _ask_to_enter(self, grade: str, held: Ware | None) -> None:
        reasons = doubts.about_entering(self._season.view, grade, held)
        self._unless_in_doubt(reasons, "Enter anyway", partial(self._enter, grade))

    def _enter(self, grade: str) -> None:
        self._season.enter(grade)
        if grade == terms.CUP:
            to_the_betting = Choice("to-the-betting", "To the betting", self.show_next)
            self.scenes.show(CupParade(self.env, self._season.view, to_the_betting))
        else:
            self.show_next()

    def _course_scene(self) -> Scene:
        season = self._season
        slip = season.view.slip

        def duel() -> None:
            self._spend(terms.WHISPER_FEE, "Duel anyway", self.then(season.start_duel))

        def start() -> None:
            start_race = self.then(partial(season.start_race, slip.tickets))
            self._unless_in_doubt(doubts.about_starting(season.view), "Bet anyway", start_race)

        actions = CourseActions(why_not_whisper=season.why_not_whisper(), duel=duel, start=start)
        return CourseScene(self.env, season.view, self._entered_race, actions)

    def _duel_scene(self) -> Scene:
        def settle() -> None:
            self._season.settle()
            note = Note(self.env, DUEL_PAPER_FOOT, whisper_notice(self._season.view), self.show_next)
            self.scenes.show(DiceEnding(self.env, context, note))

        context = RoundContext(
            round=self._season.open_round(),
            preview=SIDESHOW,
            seat=None,
            end=settle,
            heading="Beat the stable lad, and he names the horse",
        )
        return DiceScene(self.env, context)

    def _race_scene(self) -> HorseScene:
        season = self._season
        view = season.view
        context = RoundContext(
            round=self._season.open_round(),
            preview=preview_for(view, self._entered_race),
            seat=_owners_seat(view),
            end=self._run_on,
        )
        riding = RidingActions(
            call=lambda: season.call,
            give_order=season.give_order,
            run_to_call=season.run_to_call,
            solve_ahead=partial(solve_ahead, context.round, view.stakes),
        )
        overlay = SeasonOverlay(self.env, context, view, self._entered_race, riding)
        scene = HorseScene(self.env, context, overlay)
        if view.is_ridden and view.day == terms.CUP_DAY:
            scene.opening_speed = 1
        return scene

    def _run_on(self) -> None:
        """Take the race to its next call and show it there, or to its result if no call is left."""
        if self._season.run_to_call() is None:
            self._settle_race()
            return
        skipped = self.scenes.base
        assert isinstance(skipped, HorseScene)
        scene = self._race_scene()
        scene.opening_speed = skipped.opening_speed
        self.scenes.show(scene)

    def _settle_race(self) -> None:
        self._season.settle()
        if self._season.step == "over":
            # A race that ends the season has no evening step, but its result is still shown.
            self.scenes.show(self._evening_scene(proceed=self.show_next))
        else:
            self.show_next()

    def _evening_scene(self, proceed: Callable[[], None]) -> Scene:
        """Return the result of today's race, which is played again from its code."""
        view = self._season.view
        race = replay(view.today.code).round
        race.finish()
        context = RoundContext(
            round=race, preview=preview_for(view, self._entered_race), seat=None, end=proceed
        )
        account = DayAccount(self.env, view, talking_points(race, self._entered_race.own.lane), proceed)
        return WinnersCircle(self.env, context, account, next_preview=None)

    def _fair_scene(self) -> Scene:
        season = self._season

        def bet(animal: str) -> None:
            self._spend(terms.FAIR_STAKE, "Bet anyway", self.then(partial(season.start_fair, animal)))

        return FairScene(
            self.env, season.view, why_not=season.why_not_fair, bet=bet, leave=self.then(season.go_on)
        )

    def _fair_race_scene(self) -> Scene:
        season = self._season
        seat = _owners_seat(season.view)

        def settle() -> None:
            season.settle()
            note = Note(self.env, PAPER_FOOT, fair_notice(season.view), self.show_next)
            self.scenes.show(MeadowEnding(self.env, context, note))

        context = RoundContext(round=season.open_round(), preview=SIDESHOW, seat=seat, end=settle)
        return MeadowScene(self.env, context)

    def _ending_scene(self) -> Scene:
        season = self._season
        trophy = season.trophy
        assert trophy
        is_won = trophy.result == "won"
        moves_up = is_won and not season.room.why_not_level(trophy.level + 1)
        level = trophy.level + 1 if moves_up else trophy.level
        begin_again = self.then(partial(season.begin, trophy.name, trophy.colours, level))
        choices = EndingChoices(
            main=Choice("new-season", "Next level" if moves_up else "New season", begin_again),
            others=(
                trophy_room_choice(self.env, season.room),
                Choice("new-horse", "New horse", self.then(season.put_away)),
                Choice("leave", "Leave", self._exit),
            ),
            collection=collection_choice(self.env, season.room),
        )
        if is_won:
            return CeremonyScene(self.env, trophy, choices)
        return EpilogueScene(self.env, trophy, choices, season.room.nemesis)


def _owners_seat(view: SeasonView) -> Seat:
    return Seat(number=0, purse=lambda: view.purse_cents)
