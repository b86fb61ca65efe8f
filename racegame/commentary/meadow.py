"""What the caller says of the tortoise and the hare."""

from racegame.commentary.clips import Energy

ON_YOUR_MARKS = "On your marks…"
OFF = "And they’re off!"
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

# These are only spoken, as an animal goes ahead. They take turns.
NEW_LEADER = {
    "tortoise": ("The tortoise goes ahead!", "Now it’s the tortoise!", "The tortoise is in front!"),
    "hare": ("The hare goes ahead!", "Now it’s the hare!", "The hare is in front!"),
}
# So are these, which fill a lull with a move that has just been acted. The best news comes first.
MOVES = {
    "big_slip": ("A big slip from the hare!", "The hare goes tumbling back!"),
    "slip": ("The tortoise slips!", "The tortoise slides back!"),
    "big_hop": ("A big hop from the hare!", "What a leap by the hare!"),
    "sleep": ("The hare has dozed off!", "The hare takes a nap!"),
    "fast_plod": ("A fine plod from the tortoise.", "The tortoise keeps at it."),
}
NEAR_THE_END = ("close at the end", "tortoise nearly home", "hare nearly home")  # the keys of urgent lines


def energy_of(situation: str) -> Energy:
    """Return how the lines under a key of LINES are spoken."""
    return Energy.URGENT if situation in NEAR_THE_END else Energy.CALM
