"""Where phones meet the party: it lets them in, passes their commands on, and keeps their views up to date.

All of this happens on the game's thread, between frames. Nothing is told to a phone until it is saved, and
nothing about a turn until the big screen has shown that turn.
"""

import math
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import msgspec
from msgspec import Struct

from racegame.betting.formats import OddsFormat
from racegame.errors import GameError
from racegame.modes.party import line_up
from racegame.modes.party.mode import Party
from racegame.modes.party.save import PartySave
from racegame.phones.limits import Guesses
from racegame.phones.messages import (
    Answer,
    CodeNeeded,
    Door,
    FromPhone,
    Hello,
    Join,
    Ping,
    Replaced,
    Unseated,
    Welcome,
)
from racegame.phones.own_view import OwnView, own_view
from racegame.phones.seen import OnScreen, seen
from racegame.phones.server import Line
from racegame.phones.shared_view import Showing, shared_view
from racegame.storage.store import Store, WouldNotLoad

MESSAGES_A_FRAME = 4  # so that a rush of taps never holds up the picture


class Exchange(Protocol):
    """What carries the messages, which is a `Server` but in tests."""

    def lines(self) -> list[Line]:
        """Return the pages that are connected."""

    def send(self, messages: Sequence[tuple[Line, bytes]]) -> None:
        """Send each its JSON, without waiting."""


class View(Struct, frozen=True, tag="view"):
    """All that a seated phone shows. It is sent whole whenever any of it changes."""

    shared: msgspec.Raw  # a `SharedView`, which is encoded once for all
    own: OwnView


class _HeldAnswer(NamedTuple):
    """An answer that waits until the screen has shown so many turns, since it was worked out from them."""

    answer: Answer
    tick: int


@dataclass
class _Visitor:
    """What is known of the page at the other end of one line."""

    fingerprint: str | None = None  # of its secret, once it has been let in
    is_seated: bool = False  # as it was last told
    last_view: bytes = b""
    notices: list[Struct] = field(default_factory=list)  # to be sent at the next chance
    answers: list[_HeldAnswer] = field(default_factory=list)

    def turn_away(self, notice: Struct) -> None:
        """Send a last notice. The page must say hello again to be heard."""
        self.fingerprint = None
        self.is_seated = False
        self.last_view = b""
        self.notices.append(notice)


class Desk:
    """Serves the phones of one party. Call `attend` in every step of the loop."""

    def __init__(
        self,
        party: Party,
        store: Store[PartySave],
        exchange: Exchange,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.has_been_reached = False  # by any page at all
        self._party = party
        self._store = store
        self._exchange = exchange
        self._clock = clock
        self._guesses = Guesses()
        self._visitors: dict[Line, _Visitor] = {}  # the one that was heard longest ago is first
        self._told_of: tuple[PartySave, OnScreen, OddsFormat] | None = None

    @property
    def connected_seats(self) -> frozenset[int]:
        """The seats whose phones are connected now."""
        seats = (self._seat_of(visitor) for visitor in self._visitors.values())
        return frozenset(seat for seat in seats if seat is not None)

    def attend(self, screen: OnScreen | None, odds: OddsFormat) -> bool:
        """Tell the phones what is new, and take in what they have sent. Returns whether anything happened.

        `screen` is None while the scene is changing, and then they are told nothing.
        """
        have_lines_changed = self._follow_lines()
        if self._store.is_writing:
            return have_lines_changed
        if screen and self._told_of != (self._party.save, screen, odds):
            self._told_of = (self._party.save, screen, odds)
            self._tell(screen, odds)
        has_heard = self._listen()
        return has_heard or have_lines_changed

    def _follow_lines(self) -> bool:
        lines = self._exchange.lines()
        if self._visitors.keys() == set(lines):
            return False
        self.has_been_reached = True
        staying = {line: visitor for line, visitor in self._visitors.items() if line in lines}
        self._visitors = staying | {line: _Visitor() for line in lines if line not in staying}
        return True

    def _listen(self) -> bool:
        """Take one message from each of a few lines, which then go to the back of the queue."""
        waiting = [line for line in self._visitors if line.inbox][:MESSAGES_A_FRAME]
        if not waiting:
            return False
        self._told_of = None
        heard = [(line, line.inbox.popleft()) for line in waiting]
        for line in waiting:
            self._visitors[line] = self._visitors.pop(line)
        try:
            with self._store.in_background():
                refusals = [self._refusal_of(line, message) for line, message in heard]
        except WouldNotLoad as error:
            refusals = [str(error)] * len(heard)
        race = self._party.round
        for (line, message), refusal in zip(heard, refusals, strict=True):
            if not isinstance(message, Hello):
                answer = Answer(getattr(message, "number", None), refusal)
                self._visitors[line].answers.append(_HeldAnswer(answer, race.tick if race else 0))
        return True

    def _refusal_of(self, line: Line, message: FromPhone) -> str | None:
        """Act on a message, and return the reason if it is refused."""
        visitor = self._visitors[line]
        if isinstance(message, Hello):
            self._greet(visitor, message, line.address)
            return None
        if visitor.fingerprint is None:
            return "This phone is not in the party."
        try:
            if isinstance(message, Join):
                self._party.join(message.name, visitor.fingerprint)
            elif not isinstance(message, Ping):
                self._party.obey(visitor.fingerprint, message)
        except GameError as error:
            return str(error)
        return None

    def _greet(self, visitor: _Visitor, hello: Hello, address: str) -> None:
        fingerprint = line_up.fingerprint(hello.secret)
        has_seat = line_up.seat_of(self._party.guests, fingerprint) is not None
        refusal = None if has_seat else self._why_not_let_in(hello.code, address)
        if refusal is not None:
            visitor.turn_away(CodeNeeded(refusal))
            return
        for other in self._visitors.values():
            if other.fingerprint == fingerprint and other is not visitor:
                other.turn_away(Replaced())
        visitor.fingerprint = fingerprint
        visitor.is_seated = False
        visitor.last_view = b""

    def _why_not_let_in(self, typed: str, address: str) -> str | None:
        """While an address must wait, its codes are not even looked at."""
        code = "".join(typed.split()).upper()
        if not code:
            return ""
        if seconds := math.ceil(self._guesses.seconds_to_wait(address, self._clock())):
            return f"After a wrong code you must wait. Try again in {seconds} s."
        if secrets.compare_digest(code.encode(), self._party.save.room.code.encode()):
            return None
        self._guesses.note_wrong(address, self._clock())
        return "That is not this party’s code."

    def _tell(self, screen: OnScreen, odds: OddsFormat) -> None:
        party = self._party
        showing = Showing(seen(party.save, party.round, screen), screen, odds)
        shared = msgspec.Raw(msgspec.json.encode(shared_view(showing)))
        shown_tick = showing.seen.race.tick if showing.seen.race else math.inf
        outgoing = []
        for line, visitor in self._visitors.items():
            view = self._new_view(visitor, showing, shared)
            messages = [msgspec.json.encode(notice) for notice in visitor.notices]
            messages += [view] if view else []
            messages += [
                msgspec.json.encode(held.answer) for held in visitor.answers if held.tick <= shown_tick
            ]
            visitor.notices = []
            visitor.answers = [held for held in visitor.answers if held.tick > shown_tick]
            outgoing += [(line, message) for message in messages]
        self._exchange.send(outgoing)

    def _new_view(self, visitor: _Visitor, showing: Showing, shared: msgspec.Raw) -> bytes | None:
        """Return what a page should now show, unless it does already. Note any seat won or lost."""
        party = self._party
        seat = self._seat_of(visitor)
        if seat is None and visitor.is_seated:
            visitor.turn_away(Unseated())
        if visitor.fingerprint is None:
            return None
        if seat is None:
            view = msgspec.json.encode(Door(party.why_not_join(), line_up.offered_by_name(party.guests)))
        else:
            view = msgspec.json.encode(View(shared, own_view(showing, seat)))
            phone = party.guests[seat].phone
            if phone and not visitor.is_seated:
                visitor.is_seated = True
                visitor.notices.append(Welcome(phone.commands_done))
        is_new = view != visitor.last_view
        visitor.last_view = view
        return view if is_new else None

    def _seat_of(self, visitor: _Visitor) -> int | None:
        if visitor.fingerprint is None:
            return None
        return line_up.seat_of(self._party.guests, visitor.fingerprint)
