"""Chooses the scene for each step of a hosted night, and joins it to the host's moves."""

from functools import partial

from racegame.artspec.stable_looks import STABLE_LOOKS
from racegame.cardfile.card import RaceCard
from racegame.desktop.opening import open_file
from racegame.modes.host import exports
from racegame.modes.host.mode import Host
from racegame.modes.host.rulebook import host_page
from racegame.modes.host.running_order import is_unnamed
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
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.modes.host.accounts import AccountsScene
from racegame.ui.modes.host.announcement import Announcement
from racegame.ui.modes.host.bill import Bill
from racegame.ui.modes.host.card_import import CardImport
from racegame.ui.modes.host.desk import DeskActions, DeskScene, NightPlan
from racegame.ui.modes.host.overlay import HostOverlay, HostRaceActions
from racegame.ui.modes.host.tote import CorrectionScene, SellingScene, Takings
from racegame.ui.scene import Env, Scene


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

    def show_next(self) -> None:
        scene_for_step = {
            "setup": self._desk_scene,
            "parade": self._parade_scene,
            "selling": self._selling_scene,
            "closed": self._closed_scene,
            "racing": self._race_scene,
            "result": self._result_scene,
            "accounts": self._accounts_scene,
        }
        self.scenes.show(scene_for_step[self._host.save.step]())

    def rules(self) -> list[RulesTab]:
        return [RulesTab("host", "Host", host_page)]

    def exits(self) -> list[Choice]:
        step = self._host.save.step
        exits = []
        if step == "parade":
            exits.append(Choice("set-up", "Set-up", self._go_back))
        if self._host.accounts and step not in ("racing", "accounts"):
            exits.append(Choice("accounts", "Accounts", self._show_accounts))
        return [*exits, Choice("leave", "Leave", self._exit)]

    def _bill(self, number: int) -> Bill:
        race = self._host.race(number)
        preview = RoundPreview(
            number=number,
            names=tuple(horse.name for horse in race.horses),
            title=self._host.terms.title if is_unnamed(race, number) else race.name,
            own_looks=tuple(STABLE_LOOKS[name] for name in self._host.stand_ins(number)),
            owners=tuple(horse.owner for horse in race.horses),
        )
        return Bill(terms=self._host.terms, number=number, race=race, preview=preview)

    def _current_bill(self) -> Bill:
        return self._bill(self._host.number)

    def _desk_scene(self) -> Scene:
        host = self._host
        cards = CardImport(self.env, len(host.save.held), host.why_not_use, self.then(host.use_card))
        actions = DeskActions(
            night=self._plan,
            race=host.race,
            why_not_set=host.why_not_set,
            set_term=host.set_term,
            why_not_edit=host.why_not_edit,
            edit=host.edit_card,
            take_file=cards.take_file,
            paste=cards.paste,
            others=[
                Choice("back", "Back", self._exit),
                Choice("clear-the-card", "Clear the card", self._ask_to_clear_card),
                Choice("print-the-card", "Print the card", self._export_card),
            ],
            begin=self._go_on,
        )
        return DeskScene(self.env, actions, self._current_bill().preview)

    def _plan(self) -> NightPlan:
        host = self._host
        return NightPlan(
            terms=host.terms,
            card=host.save.card,
            races_run=len(host.save.held),
            has_sold_tickets=host.has_sold_tickets,
        )

    def _ask_to_clear_card(self) -> None:
        self.confirm(
            title="Clear the card?",
            words="Every race, sponsor, horse and owner that is yet to run will be rubbed out.",
            label="Clear",
            action=self.then(partial(self._host.use_card, RaceCard())),
        )

    def _parade_scene(self) -> Scene:
        sell_tickets = Choice("sell-tickets", "Sell tickets", self._go_on)
        return ParadeScene(self.env, self._current_bill().billing, sell_tickets)

    def _selling_scene(self) -> Scene:
        choices = [
            Choice("close-the-betting", "Close the betting", self._go_on),
            Choice("parade", "Parade", self._go_back),
        ]
        return SellingScene(
            self.env, self._current_bill(), self._takings(), count=self._host.count, choices=choices
        )

    def _closed_scene(self) -> Scene:
        """Return the same board as while tickets are sold, but with counts that cannot be changed."""
        choices = [
            Choice("start", "Start the race", self._go_on),
            Choice("sell-more", "Sell more", self._go_back),
        ]
        return SellingScene(self.env, self._current_bill(), self._takings(), count=None, choices=choices)

    def _takings(self) -> Takings:
        return Takings(pool=lambda: self._host.pool, raised_cents=self._host.raised_cents)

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
        result_panel = Announcement(self.env, bill, host.accounts[-1], host.raised_cents, self._go_on)
        next_preview = self._bill(min(host.number + 1, host.terms.races)).preview
        context = RoundContext(round=host.last_race(), preview=bill.preview, seat=None, end=self._go_on)
        return WinnersCircle(self.env, context, result_panel, next_preview)

    def _show_accounts(self) -> None:
        self.scenes.show(self._accounts_scene())

    def _accounts_scene(self) -> Scene:
        """Return the accounts, which close the night but may also be looked at between races."""
        host = self._host
        export = Choice("export-the-results", "Export the results", self._export_results)
        if host.save.step == "accounts":
            choices = [
                export,
                Choice("leave", "Leave", self._exit),
                Choice("new-night", "New night", self._ask_for_new_night),
            ]
        else:
            choices = [
                Choice("back-to-the-night", "Back to the night", self.show_next),
                export,
                Choice("end-the-night", "End the night", self._ask_to_end_early),
            ]
        return AccountsScene(self.env, host.terms, host.accounts, self._show_correction, choices)

    def _ask_for_new_night(self) -> None:
        self.confirm(
            title="Begin a new night?",
            words="These accounts will be cleared, so export them first. The terms and the card are kept.",
            label="New night",
            action=self.then(self._host.new_night),
        )

    def _ask_to_end_early(self) -> None:
        self.confirm(
            title="End the night here?",
            words="The other races will not be run, and any pool that is being carried goes to the cause.",
            label="End it",
            action=self.then(self._host.end_early),
        )

    def _show_correction(self, number: int) -> None:
        """Let the host correct the ticket counts of a race that has been run."""
        scene = CorrectionScene(
            self.env,
            self._bill(number),
            account=lambda: self._host.accounts[number - 1],
            count=partial(self._host.correct, number),
            done=self._show_accounts,
        )
        self.scenes.show(scene)

    def _export_card(self) -> None:
        self._export("Race card.html", exports.card_html(self._host.terms, self._host.races()))

    def _export_results(self) -> None:
        self._export("Race night results.csv", exports.results_csv(self._host.accounts))

    def _export(self, name: str, data: bytes) -> None:
        """Save a document, and tell the host where it is."""
        path = keep_document(name, data, self._folder)
        answers = [
            Choice("copy-the-path", "Copy the path", partial(self.env.copy, str(path))),
            Choice("open", "Open", partial(open_file, path)),
            Choice("done", "Done", self.scenes.pop),
        ]
        self.scenes.push(Question(self.env, "Saved", str(path), answers))
