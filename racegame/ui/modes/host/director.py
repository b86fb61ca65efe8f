"""A hosted night in the window."""

from collections.abc import Callable
from functools import partial

from racegame.artspec.stable_looks import STABLE_LOOKS
from racegame.cardfile.card import RaceCard
from racegame.desktop.opening import open_file
from racegame.modes.host import exports
from racegame.modes.host.mode import Host
from racegame.modes.host.rulebook import host_page
from racegame.modes.host.save import host_in
from racegame.storage.documents import keep_document
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.director import Director
from racegame.ui.common.menus import Question
from racegame.ui.common.navigation import Navigation
from racegame.ui.common.rules import RulesTab
from racegame.ui.control import Choice
from racegame.ui.games.horse_race.circle import WinnersCircle
from racegame.ui.games.horse_race.parade import ParadeScene
from racegame.ui.modes.host.accounts import AccountsScene
from racegame.ui.modes.host.bill import Bill
from racegame.ui.modes.host.card_import import CardImport
from racegame.ui.modes.host.desk import DeskActions, DeskScene, NightPlan
from racegame.ui.modes.host.race import Announcement, HostRace, HostRaceActions
from racegame.ui.modes.host.tote import CorrectionScene, SellingScene, Takings
from racegame.ui.scene import Env, Scene


class HostDirector(Director):
    keeps_awake = True

    def __init__(self, env: Env, navigation: Navigation) -> None:
        host = navigation.saved_modes.open(Host, host_in)
        super().__init__(env, host)
        self._host = host
        self._exit = navigation.go_back
        self._folder = navigation.saved_modes.data_folder.folder
        self._go_on, self._go_back = self.then(host.go_on), self.then(host.go_back)

    def show_next(self) -> None:
        scenes: dict[str, Callable[[], Scene]] = {
            "setup": self._desk,
            "parade": lambda: ParadeScene(
                self.env,
                self._bill(self._host.number).billing,
                Choice("sell-tickets", "Sell tickets", self._go_on),
            ),
            "selling": self._tote,
            "closed": self._tote,
            "racing": self._race,
            "result": self._result,
            "accounts": self._accounts,
        }
        self.scenes.show(scenes[self._host.save.step]())

    def rules(self) -> list[RulesTab]:
        return [RulesTab("host", "Host", host_page)]

    def exits(self) -> list[Choice]:
        host, step = self._host, self._host.save.step
        exits = [Choice("set-up", "Set-up", self._go_back)] if step == "parade" else []
        if host.accounts and step not in ("racing", "accounts"):
            exits.append(Choice("accounts", "Accounts", lambda: self.scenes.show(self._accounts())))
        return [*exits, Choice("leave", "Leave", self._exit)]

    def _bill(self, number: int) -> Bill:
        host, race = self._host, self._host.race(number)
        names, owners = zip(*((horse.name, horse.owner) for horse in race.horses), strict=True)
        looks = tuple(STABLE_LOOKS[name] for name in host.stand_ins(number))
        return Bill(host.terms, number, race, RoundPreview(number, names, None, race.name, "", looks, owners))

    def _desk(self) -> Scene:
        host, words = (
            self._host,
            "Every race, sponsor, horse and owner that is yet to run will be rubbed out.",
        )
        clear = partial(
            self.confirm, "Clear the card?", words, "Clear", self.then(partial(host.use_card, RaceCard()))
        )
        others = [
            Choice("back", "Back", self._exit),
            Choice("clear-the-card", "Clear the card", clear),
            Choice("print-the-card", "Print the card", self._export_card),
        ]
        cards = CardImport(self.env, len(host.save.held), host.why_not_use, self.then(host.use_card))
        edits = host.why_not_set, host.set_term, host.why_not_edit, host.edit_card
        desk = DeskActions(self._plan, host.race, *edits, cards.take_file, cards.paste, others, self._go_on)
        return DeskScene(self.env, desk, self._bill(host.number).preview)

    def _plan(self) -> NightPlan:
        host = self._host
        return NightPlan(host.terms, host.save.card, len(host.save.held), host.has_sold_tickets)

    def _tote(self) -> Scene:
        host = self._host
        bill, takings = self._bill(host.number), Takings(lambda: host.pool, host.raised_cents)
        if host.save.step == "selling":
            return SellingScene(
                self.env,
                bill,
                takings,
                host.count,
                [
                    Choice("close-the-betting", "Close the betting", self._go_on),
                    Choice("parade", "Parade", self._go_back),
                ],
            )
        return SellingScene(
            self.env,
            bill,
            takings,
            None,
            [Choice("start", "Start the race", self._go_on), Choice("sell-more", "Sell more", self._go_back)],
        )

    def _race(self) -> Scene:
        host, bill = self._host, self._bill(self._host.number)
        skip = partial(
            self.confirm, "Skip the race?", "The room will not see how it was won.", "Skip", self._go_on
        )
        pool = host.pool
        context = RoundContext(
            host.open_round(), bill.preview, None, skip, heading=f"Pool {host.terms.money(pool.cents)}"
        )
        return HostRace(self.env, context, bill, pool, HostRaceActions(host.note_progress, self._go_on))

    def _result(self) -> Scene:
        host, bill = self._host, self._bill(self._host.number)
        result_panel = Announcement(self.env, bill, host.accounts[-1], host.raised_cents, self._go_on)
        following = self._bill(min(host.number + 1, host.terms.races)).preview
        return WinnersCircle(
            self.env, RoundContext(host.last_race(), bill.preview, None, self._go_on), result_panel, following
        )

    def _accounts(self) -> Scene:
        host = self._host
        if host.save.step == "accounts":
            words = "These accounts will be cleared, so export them first. The terms and the card are kept."
            again = partial(self.confirm, "Begin a new night?", words, "New night", self.then(host.new_night))
            choices = [
                Choice("export-the-results", "Export the results", self._export_results),
                Choice("leave", "Leave", self._exit),
                Choice("new-night", "New night", again),
            ]
        else:
            words = "The other races will not be run, and any pool that is being carried goes to the cause."
            end = partial(self.confirm, "End the night here?", words, "End it", self.then(host.end_early))
            choices = [
                Choice("back-to-the-night", "Back to the night", self.show_next),
                Choice("export-the-results", "Export the results", self._export_results),
                Choice("end-the-night", "End the night", end),
            ]
        return AccountsScene(self.env, host.terms, host.accounts, self._correct, choices)

    def _correct(self, number: int) -> None:
        host = self._host
        account, count = lambda: host.accounts[number - 1], partial(host.correct, number)
        self.scenes.show(
            CorrectionScene(
                self.env, self._bill(number), account, count, lambda: self.scenes.show(self._accounts())
            )
        )

    def _export_card(self) -> None:
        self._export("Race card.html", exports.card_html(self._host.terms, self._host.races()))

    def _export_results(self) -> None:
        self._export("Race night results.csv", exports.results_csv(self._host.accounts))

    def _export(self, name: str, data: bytes) -> None:
        path = keep_document(name, data, self._folder)
        answers = [
            Choice("copy-the-path", "Copy the path", partial(self.env.copy, str(path))),
            Choice("open", "Open", partial(open_file, path)),
            Choice("done", "Done", self.scenes.pop),
        ]
        self.scenes.push(Question(self.env, "Saved", str(path), answers))
