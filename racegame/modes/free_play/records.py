"""What free play remembers of past rounds. Every part is bounded, so the save does not grow."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from racegame.errors import BadInput
from racegame.modes.free_play.fairness import Counts, counted
from racegame.names import is_storable
from racegame.rounds import codes
from racegame.rounds.receipt import Receipt
from racegame.rounds.round import MOST, AnyRound, Cents, Count, require_six_lanes
from racegame.sim.horse_race import LANES
from racegame.structs import replace

RECENT = 40  # rounds that are kept for being the latest
BEST = 5  # and for being the largest wins
STRETCHES = 200  # in the history of the purse, at most


class PastRound(Struct, frozen=True):
    """A settled round: what was staked and returned, and the code that replays it."""

    number: Annotated[int, Meta(ge=1, le=MOST)]
    table: str  # its game, or the Full card
    code: str
    staked_cents: Cents
    returned_cents: Cents
    names: tuple[str, ...] = ()  # of Classic horses, as they were then

    def __post_init__(self) -> None:
        setup, _ = codes.decode(self.code)
        require_six_lanes(setup)
        if len(self.names) not in (0, len(LANES)) or not all(map(is_storable, self.names)):
            raise BadInput("a past round's names are not those of six horses")

    @property
    def net_cents(self) -> int:
        return self.returned_cents - self.staked_cents


class Results(Struct, frozen=True):
    """The totals of one table. A round that was only watched, or came out even, is neither won nor lost."""

    rounds: Count = 0
    won: Count = 0
    lost: Count = 0
    staked_cents: Cents = 0
    returned_cents: Cents = 0

    def __post_init__(self) -> None:
        if self.won + self.lost > self.rounds:
            raise BadInput("more rounds were won and lost than were played")

    @property
    def net_cents(self) -> int:
        return self.returned_cents - self.staked_cents

    def after(self, past: PastRound) -> "Results":
        """Return the totals with one more round."""
        return Results(
            rounds=self.rounds + 1,
            won=self.won + 1 if past.net_cents > 0 else self.won,
            lost=self.lost + 1 if past.net_cents < 0 else self.lost,
            staked_cents=self.staked_cents + past.staked_cents,
            returned_cents=self.returned_cents + past.returned_cents,
        )


class Stretch(Struct, frozen=True, array_like=True):
    """The purse over some rounds in a row."""

    rounds: Annotated[int, Meta(ge=1, le=MOST)]
    first_cents: Cents  # before them
    low_cents: Cents
    high_cents: Cents
    last_cents: Cents

    def __post_init__(self) -> None:
        ends = (self.first_cents, self.last_cents)
        if not self.low_cents <= min(ends) <= max(ends) <= self.high_cents:
            raise BadInput("a purse lies outside its own lowest and highest")

    def joined(self, later: "Stretch") -> "Stretch":
        return Stretch(
            rounds=self.rounds + later.rounds,
            first_cents=self.first_cents,
            low_cents=min(self.low_cents, later.low_cents),
            high_cents=max(self.high_cents, later.high_cents),
            last_cents=later.last_cents,
        )


class Records(Struct, frozen=True):
    """The history of all free play. It carries on when a player goes broke and takes a new purse."""

    purse: Annotated[tuple[Stretch, ...], Meta(max_length=STRETCHES)] = ()  # oldest first
    results: dict[str, Results] = {}  # by table
    best: Annotated[tuple[PastRound, ...], Meta(max_length=BEST)] = ()  # largest win first
    recent: Annotated[tuple[PastRound, ...], Meta(max_length=RECENT)] = ()  # newest first
    rolled: dict[str, Counts] = {}  # by trial

    def sums_cents(self) -> Iterator[int]:
        """Yield the largest amounts that each part holds."""
        for stretch in self.purse:
            yield stretch.high_cents
        for results in self.results.values():
            yield max(results.staked_cents, results.returned_cents)
        for past in self.best + self.recent:
            yield max(past.staked_cents, past.returned_cents)

    def after(self, past: PastRound, played: AnyRound, receipt: Receipt) -> "Records":
        """Return the records with a settled round added."""
        before = receipt.before_cents
        after = receipt.after_cents
        stretch = Stretch(
            rounds=1,
            first_cents=before,
            low_cents=min(before, after),
            high_cents=max(before, after),
            last_cents=after,
        )
        results = self.results.get(past.table, Results()).after(past)
        wins = (*self.best, past) if past.net_cents > 0 else self.best
        return replace(
            self,
            purse=_extended(self.purse, stretch),
            results=self.results | {past.table: results},
            best=tuple(sorted(wins, key=lambda win: -win.net_cents)[:BEST]),
            recent=(past, *self.recent)[:RECENT],
            rolled=counted(self.rolled, played),
        )


def _extended(stretches: tuple[Stretch, ...], latest: Stretch) -> tuple[Stretch, ...]:
    """Add to the purse's history. When it is full, neighbours are joined, and no peak or trough is lost."""
    if stretches and stretches[-1].rounds < stretches[0].rounds:
        return (*stretches[:-1], stretches[-1].joined(latest))
    if len(stretches) == STRETCHES:
        stretches = tuple(map(Stretch.joined, stretches[::2], stretches[1::2]))
    return (*stretches, latest)
