"""Joins the screens at which tickets and lots are sold to the host's moves."""

from collections.abc import Callable
from functools import partial

from racegame.modes.host.cells import Cell
from racegame.modes.host.mode import Host
from racegame.modes.host.queries import Query
from racegame.ui.common.director import Director
from racegame.ui.common.menus import Question
from racegame.ui.control import Choice
from racegame.ui.modes.host.desk.auction import AuctionScene, Rostrum
from racegame.ui.modes.host.desk.closed import ClosedScene, ReadBack
from racegame.ui.modes.host.desk.countdown import ClosingCountdown
from racegame.ui.modes.host.desk.lots import LotDialog, Sale
from racegame.ui.modes.host.desk.selling import SellingScene, Till
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.show.room import Room
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Scene


class Desk:
    """The part of a night's director that takes money before a race: the auction and the tickets."""

    def __init__(
        self, director: Director, host: Host, bill: Callable[[], Bill], room: Callable[[], Room]
    ) -> None:
        """`bill` returns that of the coming race."""
        self._director = director
        self._env = director.env
        self._host = host
        self._bill = bill
        self._room = room
        self._go_on = director.then(host.go_on)
        self._go_back = director.then(host.go_back)
        self.countdown = ClosingCountdown(director.env.audio)  # it lasts from the selling to the read-back

    def auction_scene(self) -> Scene:
        host = self._host
        rostrum = Rostrum(
            bill=self._bill,
            lot=lambda: host.save.lot,
            sale=self._sale(),
            why_unfinished=host.why_lot_is_unfinished,
            queried_lots=lambda: [query.lane for query in host.bid_queries],
            call=host.call_lot,
            withdraw=self._withdraw,
            steps=Steps(
                Choice("parade", "Parade", self._end_the_auction), Choice("back", "Back", self._go_back)
            ),
        )
        return AuctionScene(self._env, self._room(), rostrum)

    def selling_scene(self, first_lane: int = 1) -> Scene:
        steps = Steps(
            on=Choice("close-the-betting", "Close the betting", self._go_on),
            back=Choice("parade", "Parade", self._go_back),
        )
        till = Till(lambda: self._host.pool, self._host.type_count, self.countdown, steps)
        return SellingScene(self._env, self._bill(), self._room(), till, first_lane)

    def closed_scene(self) -> Scene:
        host = self._host
        reasons = {lane: host.why_lot_is_unfinished(lane) for lane in host.terms.lanes}
        read_back = ReadBack(
            pool=host.pool,
            queries=host.queries,
            unfinished_lots=[Query("bid", lane, reason) for lane, reason in reasons.items() if reason],
            why_not_start=host.why_not_go_on(),
            change=self._change,
            confirm=self._director.then(host.confirm_queries),
            steps=Steps(
                on=Choice("start", "Start the race", self._go_on),
                back=Choice("change-a-count", "Change a count", self._go_back),
            ),
        )
        self.countdown.ring()
        return ClosedScene(self._env, self._bill(), self._room(), read_back)

    def _end_the_auction(self) -> None:
        """Ask about any bid that is far from the rest, before the prize is announced."""
        queries = self._host.bid_queries
        if not queries:
            self._go_on()
            return
        call_it_again = self._director.then(partial(self._host.call_lot, queries[0].lane or 1))
        answers = [
            Choice("it-is-right", "It is right", self._confirm_bids),
            Choice("change-it", "Change it", call_it_again),
        ]
        words = " ".join(query.sentence for query in queries)
        self._env.scenes.push(Question(self._env, "Is that right?", words, answers))

    def _confirm_bids(self) -> None:
        self._host.confirm_bids()
        self._go_on()

    def _sale(self) -> Sale:
        return Sale(self._host.number, self._host.written, self._host.edit)

    def _change(self, query: Query) -> None:
        """Take the host to the box that has the queried figure."""
        lane = query.lane or 1
        if query.about == "bid":
            sale = self._sale()._replace(edit=self._edit_behind_a_dialog)
            self._env.scenes.push(LotDialog(self._env, sale, lane, done=self._director.show_next))
        else:
            self._host.go_back()
            self._env.scenes.show(self.selling_scene(first_lane=lane))

    def _edit_behind_a_dialog(self, cell: Cell, text: str) -> None:
        """The read-back under the dialog is made anew, so that it is true however the dialog is closed."""
        dialog = self._env.scenes.top
        self._host.edit(cell, text)
        self._director.show_next()
        self._env.scenes.push(dialog)

    def _withdraw(self, lane: int, then: Callable[[], None]) -> None:
        """Leave a lot unsold. If it has a buyer or a bid, ask before rubbing them out."""
        cells = (Cell(self._host.number, lane, "owner"), Cell(self._host.number, lane, "owner_cents"))
        if not any(map(self._host.written, cells)):
            then()
            return
        self._director.confirm(
            title=f"Leave lot {lane} unsold?",
            words="Its buyer and its bid will be rubbed out.",
            label="Not sold",
            action=partial(self._rub_out, cells, then),
        )

    def _rub_out(self, cells: tuple[Cell, ...], then: Callable[[], None]) -> None:
        for cell in cells:
            self._host.edit(cell, "")
        self._env.scenes.pop()
        then()
