"""The captions of the tortoise and the hare. Each claims no more than the squares show."""

from racegame.sim.tortoise_hare import FINISH, Squares

CLOSE, FAR, NEARLY_HOME = 4, 20, 10  # squares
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
    if squares.result:
        return ENDINGS[squares.result]
    if not turn:
        return "On your marks…"
    gap, is_late = abs(squares.tortoise - squares.hare), max(squares) >= FINISH - NEARLY_HOME
    leader = "tortoise" if squares.tortoise > squares.hare else "hare"
    if gap <= CLOSE:
        lines = LINES["close at the end" if is_late else "close"]
    else:
        lines = LINES[f"{leader} {'nearly home' if is_late else 'far ahead' if gap >= FAR else 'ahead'}"]
    return lines[turn // TURNS_A_LINE % len(lines)]
