"""The captions of the tortoise and the hare. Each claims no more than the squares show."""

from racegame.sim.tortoise_hare import FINISH, Squares

# These are in squares.
CLOSE_GAP = 4
WIDE_GAP = 20
NEARLY_HOME = FINISH - 10

TURNS_A_LINE = 8

ENDINGS = {
    "tortoise": "The tortoise wins! Slow and steady does it.",
    "hare": "The hare wins! So much for the fable.",
    "tie": "A tie! They break the tape together.",
}
LINES = {
    "close": ("There is hardly a whisker in it.", "Shell and tail, they go on together."),
    "close at the end": ("The tape is near, and it is anyone’s race!",),
    "tortoise ahead": (
        "The tortoise plods on in front.",
        "The hare is sure there is plenty of time.",
        "One foot, then another. The tortoise leads.",
    ),
    "tortoise far ahead": ("The tortoise is a speck on the horizon.", "Has anybody seen the hare?"),
    "tortoise nearly home": ("The tortoise can almost taste the lettuce.",),
    "hare ahead": (
        "The hare leads, and wants everyone to know.",
        "The tortoise follows, quite unbothered.",
        "The hare is in front. What could go wrong?",
    ),
    "hare far ahead": ("The hare is miles ahead.", "It is a long way back to the tortoise."),
    "hare nearly home": ("The hare can see the tape!",),
}


def story(squares: Squares, turn: int) -> str:
    """Return the caption for a position. Where several would do, they take turns."""
    if squares.result:
        return ENDINGS[squares.result]
    if turn == 0:
        return "On your marks…"
    lines = LINES[_situation(squares)]
    return lines[turn // TURNS_A_LINE % len(lines)]


def still_holds(told: Squares, drawn: Squares) -> bool:
    """Return whether what was said of one position is true of where the animals are now drawn."""
    return told.result is not None or _situation(told) == _situation(drawn)


def _situation(squares: Squares) -> str:
    """Return the key in LINES that describes an unfinished race."""
    gap = abs(squares.tortoise - squares.hare)
    is_nearly_over = max(squares) >= NEARLY_HOME
    if gap <= CLOSE_GAP:
        return "close at the end" if is_nearly_over else "close"
    leader = "tortoise" if squares.tortoise > squares.hare else "hare"
    if is_nearly_over:
        return f"{leader} nearly home"
    return f"{leader} far ahead" if gap >= WIDE_GAP else f"{leader} ahead"
