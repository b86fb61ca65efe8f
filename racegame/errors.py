"""Errors whose messages are written for the player."""


class GameError(Exception):
    """Something cannot be done. The message says why, and nothing has changed."""


class BadInput(GameError, ValueError):
    """Text or data that does not mean anything, such as a stake of "ten" or a die that shows 7."""


class NotAllowed(GameError):
    """A request that is understood, and that the rules forbid at this moment."""


def refuse(reason: str | None) -> None:
    """Turn the answer of a `why_not_…` into NotAllowed."""
    if reason:
        raise NotAllowed(reason)


def require(condition: bool, fault: str) -> None:
    """Raise BadInput with the words of the fault, unless the condition holds."""
    if not condition:
        raise BadInput(fault)
