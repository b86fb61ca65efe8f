"""The room that phones join: whether it is open, where it is, and its code."""

import secrets
from ipaddress import ip_address
from typing import Annotated

from msgspec import Meta, Struct

from racegame.errors import require

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so that a code spells nothing, and none that look alike
CODE_LENGTH = 5


class Room(Struct, frozen=True):
    """What is saved of the room, so that phones find it at the same place after a crash."""

    is_open: bool = False  # the host has turned phones on, and has neither turned them off nor chosen Leave
    is_locked: bool = False
    code: Annotated[str, Meta(pattern=f"^[{CODE_LETTERS}]*$", max_length=CODE_LENGTH)] = ""
    address: str = ""  # of this computer, that was last listened on
    port: Annotated[int, Meta(ge=0, le=65535)] = 0

    def __post_init__(self) -> None:
        if self.is_open:
            require(len(self.code) == CODE_LENGTH, "the room is open with no code")
            ip_address(self.address)  # which raises ValueError if it is none


def new_code() -> str:
    """Return a code from the system's secure generator, whatever the game's seed."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
