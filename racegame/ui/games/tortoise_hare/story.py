"""The captions of the tortoise and the hare. Each claims no more than the squares show."""

from racegame.commentary.meadow import ENDINGS, LINES, ON_YOUR_MARKS
from racegame.sim.tortoise_hare import FINISH, Squares

# These are in squares.
CLOSE_GAP = 4
WIDE_GAP = 20
NEARLY_HOME = FINISH - 10

TURNS_A_LINE = 8


def story(squares: Squares, turn: int) -> str:
    """Return the caption for a position. Where several would do, they take turns."""
    if squares.result:
        return ENDINGS[squares.result]
    if turn == 0:
        return ON_YOUR_MARKS
    lines = LINES[situation(squares)]
    return lines[turn // TURNS_A_LINE % len(lines)]


def still_holds(told: Squares, drawn: Squares) -> bool:
    """Return whether what was said of one position is true of where the animals are now drawn."""
    return told.result is not None or situation(told) == situation(drawn)


def situation(squares: Squares) -> str:
    """Return the key in LINES that describes an unfinished race."""
    gap = abs(squares.tortoise - squares.hare)
    is_nearly_over = max(squares) >= NEARLY_HOME
    if gap <= CLOSE_GAP:
        return "close at the end" if is_nearly_over else "close"
    leader = "tortoise" if squares.tortoise > squares.hare else "hare"
    if is_nearly_over:
        return f"{leader} nearly home"
    return f"{leader} far ahead" if gap >= WIDE_GAP else f"{leader} ahead"
