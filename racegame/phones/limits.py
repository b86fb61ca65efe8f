"""How much a phone may send, and how often it may guess the code."""

LARGEST_MESSAGE_BYTES = 2048
MESSAGES_A_SECOND = 12
MESSAGES_AT_ONCE = 30
MOST_CONNECTIONS = 160  # in all, which leaves the game files to save with even where only 256 may be open
MOST_CONNECTIONS_FROM_ONE_ADDRESS = 64  # a browser opens six to load a page

FIRST_WAIT_SECONDS = 1.0  # after a wrong code; each further one doubles it
LONGEST_WAIT_SECONDS = 60.0


class Allowance:
    """How many more messages one connection may send just now. It fills again as time passes."""

    def __init__(self, now: float) -> None:
        self._left = float(MESSAGES_AT_ONCE)
        self._counted_at = now

    def take(self, now: float) -> bool:
        """Count a message, and return whether it is within the limit."""
        self._left = min(MESSAGES_AT_ONCE, self._left + (now - self._counted_at) * MESSAGES_A_SECOND) - 1
        self._counted_at = now
        return self._left >= 0


class Guesses:
    """Remembers which addresses have given wrong codes, and how long each must wait to try another."""

    def __init__(self) -> None:
        self._last_wait: dict[str, float] = {}
        self._free_at: dict[str, float] = {}

    def seconds_to_wait(self, address: str, now: float) -> float:
        return max(0, self._free_at.get(address, now) - now)

    def note_wrong(self, address: str, now: float) -> None:
        last_wait = self._last_wait.get(address)
        wait = FIRST_WAIT_SECONDS if last_wait is None else min(2 * last_wait, LONGEST_WAIT_SECONDS)
        self._last_wait[address] = wait
        self._free_at[address] = now + wait
