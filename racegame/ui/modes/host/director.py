"""Chooses the scene for each step of a hosted night, and joins it to the host's moves."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.stable_looks import STABLE_LOOKS
from racegame.modes.host.mode import Host
from racegame.modes.host.rulebook import host_page
from racegame.modes.host.running_order import is_unnamed
from racegame.modes.host.save import host_in
from racegame.storage.crest import read_crest
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.director import Director
from racegame.ui.common.menus import Menu, Question, SettingsMenu
from racegame.ui.common.navigation import Navigation
from racegame.ui.common.rules import RulesScene, RulesTab
from racegame.ui.control import Choice
from racegame.ui.games.horse_race.parade import parade_art
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.modes.host.desk.auction import AUCTION_ART
from racegame.ui.modes.host.desk.books import BooksScene
from racegame.ui.modes.host.desk.director import Desk
from racegame.ui.modes.host.printer import STATEMENT, WORKBOOK, Printer
from racegame.ui.modes.host.repairs.director import Repairs
from racegame.ui.modes.host.repairs.remedies import RemediesDialog
from racegame.ui.modes.host.setup.director import SetUp
from racegame.ui.modes.host.setup.lines_page import LinesPage
from racegame.ui.modes.host.show.announcement import Announcement, HostResult
from racegame.ui.modes.host.show.bill import Bill, board_words
from racegame.ui.modes.host.show.finale import FinaleScene
from racegame.ui.modes.host.show.how_to_bet import HowToBetScene
from racegame.ui.modes.host.show.interval import IntervalClock, IntervalScene
from racegame.ui.modes.host.show.overlay import HostOverlay, HostRaceActions
from racegame.ui.modes.host.show.parade import HostParade
from racegame.ui.modes.host.show.room import Room
from racegame.ui.modes.host.show.tannoy import Tannoy
from racegame.ui.modes.host.show.welcome import WelcomeScene
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env, Scene

DISMISSED_BY_A_CLICKER = (Menu, Question, RemediesDialog, RulesScene, SettingsMenu)  # as by Escape


class HostDirector(Director):
    """Leads a night from its set-up, through each race's parade, ticket sales and result, to the accounts."""

    keeps_awake = True

    def __init__(self, env: Env, navigation: Navigation) -> None:
        host = navigation.saved_modes.open(Host, host_in)
        super().__init__(env, host)
        self._host = host
        self._exit = navigation.go_back
        self._folder = navigation.saved_modes.data_folder.folder
        self._go_on = self.then(host.go_on)
        self._go_back = self.then(host.go_back)
        self._desk = Desk(self, host, self._current_bill, self._room)
        self._repairs = Repairs(self, host, self._bill)
        self._printer = Printer(env, lambda: host.books, self._folder)
        self._set_up = SetUp(self, host, self._folder, self._printer, leave=self._exit)
        self._interval_clock = IntervalClock()
        self._tannoy = Tannoy(env.audio)
        self._is_on_a_detour = False  # to the set-up or the books, while the night is at another step
        self._step_scene: Scene | None = None  # which any detour or correction comes back to

    def show_next(self) -> None:
        self._is_on_a_detour = False
        if self._host.save.step not in ("selling", "closed"):
            self._desk.countdown.reset()
        if self._host.save.step != "interval":
            self._interval_clock.reset()
        scene_for_step = {
            "setup": self._set_up.scene,
            "welcome": self._welcome_scene,
            "how to bet": self._how_to_bet_scene,
            "auction": self._desk.auction_scene,
            "parade": self._parade_scene,
            "selling": self._desk.selling_scene,
            "closed": self._desk.closed_scene,
            "racing": self._race_scene,
            "result": self._result_scene,
            "interval": self._interval_scene,
            "finale": self._finale_scene,
            "accounts": self._books_scene,
        }
        self._step_scene = scene_for_step[self._host.save.step]()
        self.scenes.show(self._step_scene)

    def later_art(self) -> Sequence[AnyAsset]:
        """Return the art of the next step, where the scene that is on cannot know what follows it."""
        save = self._host.save
        match save.step:
            case "setup":
                return self._welcome_scene().needs()
            case _ if self._step_scene and self._step_scene is not self.scenes.base:
                return self._step_scene.needs()
            case "welcome":
                return self._how_to_bet_scene().needs()
            case "result" if len(save.held) == save.terms.races:
                return (FinaleScene.backdrop(),)
            case "result" if len(save.held) == save.terms.interval_after:
                return (IntervalScene.backdrop(),)
            case "how to bet" | "result" | "interval":
                coming = self._bill(len(save.held) + 1)
                return AUCTION_ART if coming.race.is_auction else parade_art(coming.preview)
            case _:
                return ()

    def rules(self) -> list[RulesTab]:
        return [RulesTab("host", "Host", partial(host_page, self._host.terms))]

    def exits(self) -> list[Choice]:
        leave = Choice("leave", "Leave", self._exit)
        if self._host.save.step == "racing":
            return [self._repairs.choice, leave]
        set_up = Choice("set-up", "Set-up", self._show_set_up)
        return [set_up, Choice("books", "Books", self._show_books), self._repairs.choice, leave]

    def follow_clicker(self, is_onward: bool) -> None:
        """Step on or back. A presenter may have no other control, so it also leads out of any detour."""
        top = self.scenes.top
        if top.is_overlay:
            if isinstance(top, DISMISSED_BY_A_CLICKER):
                self.scenes.pop()
        elif self._is_on_a_detour:
            self.show_next()
        elif self._host.save.step == "racing":
            if is_onward:
                top.release()
        elif is_onward and not self._host.why_not_go_on():
            self._go_on()
        elif not is_onward and not self._host.why_not_go_back():
            self._go_back()

    def _steps(self, on_id: str = "continue", on_label: str = "Continue") -> Steps:
        return Steps(Choice(on_id, on_label, self._go_on), Choice("back", "Back", self._go_back))

    def _room(self) -> Room:
        books = self._host.books
        last = books.accounts[-1] if books.accounts else None
        return Room(books.terms, read_crest(self._folder), last, books.raised_cents)

    def _welcome_scene(self) -> Scene:
        return WelcomeScene(self.env, self._room(), self._steps(), self._bill(1).preview.looks[0])

    def _how_to_bet_scene(self) -> Scene:
        return HowToBetScene(self.env, self._host.terms, self._steps(), self._bill(1).preview.looks[0])

    def _interval_scene(self) -> Scene:
        accounts = self._host.books.accounts
        coming = self._bill(len(accounts) + 1)
        return IntervalScene(self.env, self._room(), self._steps(), accounts, coming, self._interval_clock)

    def _finale_scene(self) -> Scene:
        return FinaleScene(self.env, self._room(), self._steps(), self._host.books.accounts)

    def _bill(self, number: int) -> Bill:
        race = self._host.race(number)
        preview = RoundPreview(
            number=number,
            names=tuple(horse.name for horse in race.horses),
            title=self._host.terms.title if is_unnamed(race, number) else race.name,
            own_looks=tuple(STABLE_LOOKS[name] for name in self._host.stand_ins(number)),
            owners=tuple(horse.owner for horse in race.horses),
            boards=board_words(self._host.terms, race),
        )
        is_rerun = any(void.number == number for void in self._host.save.void)
        return Bill(terms=self._host.terms, number=number, race=race, preview=preview, is_rerun=is_rerun)

    def _current_bill(self) -> Bill:
        return self._bill(self._host.number)

    def _parade_scene(self) -> Scene:
        steps = self._steps("sell-tickets", "Sell tickets")
        bill = self._current_bill()
        self._tannoy.announce_race(bill)
        return HostParade(self.env, bill, self._room(), steps)

    def _race_scene(self) -> Scene:
        host = self._host
        bill = self._current_bill()
        pool = host.pool
        context = RoundContext(
            round=host.open_round(),
            preview=bill.preview,
            seat=None,
            end=self._ask_to_skip,  # only Skip calls it: a finished race waits for "Show the result"
            heading=f"Pool {host.terms.money(pool.cents)}",
        )
        actions = HostRaceActions(note_progress=host.note_progress, give_result=self._go_on)
        return HorseScene(self.env, context, HostOverlay(self.env, context, bill, pool, actions))

    def _ask_to_skip(self) -> None:
        self.confirm(
            title="Skip the race?",
            words="The room will not see how it was won.",
            label="Skip",
            action=self._go_on,
        )

    def _result_scene(self) -> Scene:
        host = self._host
        bill = self._current_bill()
        result_panel = Announcement(self.env, bill, self._room(), self._steps(), self._repairs.choice)
        next_preview = self._bill(min(host.number + 1, host.terms.races)).preview
        context = RoundContext(round=host.last_race(), preview=bill.preview, seat=None, end=self._go_on)
        self._tannoy.announce_result(host.books.accounts[-1])
        return HostResult(self.env, context, result_panel, next_preview)

    def _show_set_up(self, first_page: str | None = None) -> None:
        self._is_on_a_detour = self._host.save.step != "setup"
        self.scenes.show(self._set_up.scene(first_page))

    def _show_books(self, first_page: str = "statement") -> None:
        self._is_on_a_detour = self._host.save.step != "accounts"
        self.scenes.show(self._books_scene(first_page))

    def _books_scene(self, first_page: str = "statement") -> Scene:
        if self._is_on_a_detour:
            main = Choice("back-to-the-night", "Back to the night", self.show_next)
        else:
            main = Choice("leave", "Leave", self._exit)
        choices = [
            main,
            Choice("print-statement", "Print statement", partial(self._printer.save, STATEMENT)),
            Choice("export-workbook", "Export workbook", partial(self._printer.save, WORKBOOK)),
            Choice("set-up", "Set-up", partial(self._show_set_up, LinesPage.id)),
            Choice("new-night", "New night", self._ask_for_new_night),
        ]
        correct = partial(self._repairs.show_correction, done=partial(self._show_books, "races"))
        return BooksScene(self.env, self._host.books, correct, choices, first_page)

    def _ask_for_new_night(self) -> None:
        self.confirm(
            title="Begin a new night?",
            words="These books will be cleared, so print or export them first. The terms and card stay.",
            label="New night",
            action=self.then(self._host.new_night),
        )
