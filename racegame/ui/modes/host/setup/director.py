"""Joins the pages of the set-up to the host's moves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from racegame.cardfile.card import RaceCard
from racegame.errors import GameError
from racegame.modes.host.cells import Cell
from racegame.modes.host.mode import Host
from racegame.modes.host.save import ENDED
from racegame.storage.crest import keep_crest, read_crest
from racegame.ui.common.director import Director
from racegame.ui.common.file_chooser import choose_file
from racegame.ui.common.menus import Question
from racegame.ui.control import Choice
from racegame.ui.modes.host.card_import import CardImport
from racegame.ui.modes.host.printer import Printer
from racegame.ui.modes.host.setup.card_page import CardActions, CardPage
from racegame.ui.modes.host.setup.crest_file import PICTURE_SUFFIXES, crest_from
from racegame.ui.modes.host.setup.lines_page import Line, LineActions, LinesPage
from racegame.ui.modes.host.setup.money_page import MoneyPage
from racegame.ui.modes.host.setup.night_page import CrestActions, NightPage
from racegame.ui.modes.host.setup.page import Page
from racegame.ui.modes.host.setup.print_page import PrintPage
from racegame.ui.modes.host.setup.scene import SetUpActions, SetUpScene
from racegame.ui.modes.host.setup.term_rows import TermRows
from racegame.ui.scene import Scene


class SetUp:
    """The part of a night's director that plans it, before it begins or at any step after."""

    def __init__(
        self, director: Director, host: Host, folder: Path, printer: Printer, leave: Callable[[], None]
    ) -> None:
        """`folder` is that of the saves, where the crest is kept."""
        self._director = director
        self._env = director.env
        self._host = host
        self._folder = folder
        self._printer = printer
        self._leave = leave
        self._crest: bytes | None = None  # read as the scene is made, since it is drawn in every frame

    def scene(self, first_page: str | None = None) -> Scene:
        """`first_page` is the id of the tab to open, if that is not the first."""
        self._crest = read_crest(self._folder)
        actions = SetUpActions(
            title=lambda: self._host.terms.title,
            take_file=self._take_file,
            open_card=lambda: self._card_import().open(),
            paste_card=lambda: self._card_import().paste(),
            save_template=self._printer.save_template,
            leave=Choice("back", "Back" if self._host.save.step == "setup" else "Leave", self._leave),
            main=self._main_choice(),
        )
        scene = SetUpScene(self._env, self._pages(), actions)
        if first_page:
            scene.turn_to(first_page)
        return scene

    def _show(self, page_id: str) -> None:
        self._env.scenes.show(self.scene(page_id))

    def _main_choice(self) -> Choice:
        save = self._host.save
        if save.step != "setup":
            label = "Back to the books" if save.step == "accounts" else "Back to the night"
            return Choice("begin", label, self._director.show_next)
        label = "Carry on" if save.has_sold_tickets else "Begin the night"
        return Choice("begin", label, self._director.then(self._host.go_on))

    def _pages(self) -> list[Page]:
        host = self._host
        rows = TermRows(lambda: host.terms, host.why_not_set, host.set_term)
        crest = CrestActions(lambda: self._crest, self._choose_crest, self._ask_to_remove_crest)
        card = CardActions(
            terms=lambda: host.terms,
            race=host.race,
            written=host.written,
            why_not_edit=self._why_not_edit,
            edit=self._edit,
            why_not_set_auction=host.why_not_set_auction,
            set_auction=host.set_auction,
            why_not_clear=lambda: host.why_not_use(RaceCard()),
            clear=self._ask_to_clear_card,
        )
        lines = LineActions(
            books=lambda: host.books,
            lines=self._lines,
            why_not_add=host.why_not_add_line,
            add=host.add_line,
            rename=host.name_line,
            set_amount=host.set_line_amount,
            remove=self._ask_to_remove_line,
            focus_on=self._focus_on,
        )
        return [
            NightPage(rows, crest),
            CardPage(card, first_race=1 if host.save.step in ENDED else len(host.save.held) + 1),
            MoneyPage(rows, lambda: host.books),
            LinesPage(lines),
            PrintPage(rows, self._printer.save),
        ]

    def _focus_on(self, control_id: str) -> None:
        self._env.scenes.base.focus = control_id

    def _take_file(self, path: Path) -> None:
        """A picture that is dropped on the window is the crest, and any other file is the card."""
        if path.suffix.lower() not in PICTURE_SUFFIXES:
            self._card_import().take_file(path)
            return
        try:
            self._use_picture(path)
        except GameError as error:
            close = Choice("close", "Close", self._env.scenes.pop)
            self._env.scenes.push(Question(self._env, "That picture cannot be used", str(error), [close]))

    # The card

    def _why_not_edit(self, cell: Cell) -> str | None:
        host = self._host
        return host.why_not_correct_bid(cell) if host.is_a_run_bid(cell) else host.why_not_edit(cell)

    def _edit(self, cell: Cell, text: str) -> None:
        if not self._host.is_a_run_bid(cell):
            self._host.edit(cell, text)
        elif self._host.would_change_bid(cell, text):
            self._ask_whether_the_prize_was_paid(cell, text)

    def _ask_whether_the_prize_was_paid(self, cell: Cell, text: str) -> None:
        def correct(was_prize_paid: bool) -> None:
            self._host.correct_bid(cell, text, was_prize_paid)
            self._env.scenes.pop()

        answers = [
            Choice("it-was-not-paid", "No", partial(correct, was_prize_paid=False)),
            Choice("it-was-paid", "Yes", partial(correct, was_prize_paid=True)),
            Choice("cancel", "Cancel", self._env.scenes.pop),
        ]
        words = (
            "If not, it is worked out afresh from the right bids. "
            "If so, it stands, and the cause bears the difference."
        )
        self._env.scenes.push(Question(self._env, "Has the prize been paid?", words, answers))

    def _card_import(self) -> CardImport:
        host = self._host
        return CardImport(
            self._env,
            len(host.save.held),
            host.why_not_use,
            self._use_card,
            runners=host.terms.runners,
            has_sold_tickets=host.save.has_sold_tickets,
        )

    def _use_card(self, card: RaceCard) -> None:
        self._host.use_card(card)
        self._show(CardPage.id)

    def _ask_to_clear_card(self) -> None:
        self._director.confirm(
            title="Clear the card?",
            words="Every race that is yet to run will be rubbed out, with its sponsor, owners and jockeys.",
            label="Clear",
            action=partial(self._use_card, RaceCard()),
        )

    # The crest

    def _choose_crest(self) -> None:
        choose_file(self._env, "Choose a crest", PICTURE_SUFFIXES, self._use_picture)

    def _use_picture(self, path: Path) -> None:
        self._keep_crest(crest_from(path))

    def _ask_to_remove_crest(self) -> None:
        self._director.confirm(
            title="Remove the crest?",
            words="The night will be shown and printed without it. Your own picture is not touched.",
            label="Remove",
            action=partial(self._keep_crest, None),
        )

    def _keep_crest(self, png: bytes | None) -> None:
        keep_crest(self._folder, png)
        self._show(NightPage.id)

    # Other income and costs

    def _lines(self) -> list[Line]:
        lines = self._host.save.other_lines
        return [Line(place, line.label, line.cents, line.is_cost) for place, line in enumerate(lines)]

    def _ask_to_remove_line(self, line: Line) -> None:
        self._director.confirm(
            title="Remove this line?",
            words=f"{line.label}, of {self._host.terms.money(line.cents)}, will be taken out of the books.",
            label="Remove",
            action=partial(self._remove_line, line),
        )

    def _remove_line(self, line: Line) -> None:
        self._host.remove_line(line.place)
        self._show(LinesPage.id)
