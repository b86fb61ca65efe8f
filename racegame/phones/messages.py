"""What a phone and the game say to each other, apart from a seat's commands and its view of the party."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from racegame.modes.party.commands import PhoneCommand


class Hello(Struct, frozen=True, tag="hello"):
    """A phone's first message. It makes up its own secret, so a lost reply can never cost it a seat."""

    secret: Annotated[str, Meta(pattern="^[0-9a-f]{32,64}$")]
    code: str  # needed only by a phone that has no seat


class Join(Struct, frozen=True, tag="join"):
    """Asks for a seat under this name."""

    name: str


class Ping(Struct, frozen=True, tag="ping"):
    """Asks for a sign of life. A browser cannot see the socket's own pings, nor always that it is dead."""


FromPhone: TypeAlias = Hello | Join | Ping | PhoneCommand


class Pong(Struct, frozen=True, tag="pong"):
    """The sign of life."""


class Welcome(Struct, frozen=True, tag="welcome"):
    """Tells a phone that it has a seat, and that its next command's number must be above this one."""

    commands_done: int


class CodeNeeded(Struct, frozen=True, tag="code-needed"):
    """Turns away a phone that has neither a seat nor the room's code."""

    words: str


class Door(Struct, frozen=True, tag="door"):
    """What a phone with the code sees until it has a seat."""

    refusal: str | None  # why nobody can join just now
    on_offer: list[str]  # the names of the seats that it may take over


class Answer(Struct, frozen=True, tag="answer"):
    """Says that a message has been dealt with. It has a number if that was a command."""

    number: int | None
    refusal: str | None


class Unseated(Struct, frozen=True, tag="unseated"):
    """Tells a phone that the host has taken its seat away."""


class Replaced(Struct, frozen=True, tag="replaced"):
    """Tells a page that the same phone has opened another, which now has the seat."""
