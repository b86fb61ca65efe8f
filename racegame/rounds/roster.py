"""The Full card's horses. Saves name them, so add to the stable but never take away."""

from functools import cache

from racegame.names import CLASSIC_NAMES, EIGHT_CLASSIC_NAMES
from racegame.rounds.round import Round
from racegame.sim.draws import SEEDS, draw
from racegame.sim.horse_race import LANES, EventDie, HorseRace
from racegame.sim.rules import AnyRules

FORM_RACES = 5

# Faces that break stride, find stride, stumble and burst.
STABLE = {
    "Golden Hour": EventDie(1, 2, 0, 2),
    "Comet Tail": EventDie(2, 1, 1, 3),
    "Sure Thing": EventDie(1, 2, 0, 1),
    "Silver Spoon": EventDie(0, 4, 1, 1),
    "Firecracker": EventDie(2, 2, 3, 4),
    "Night Ferry": EventDie(2, 2, 1, 2),
    "Marmalade": EventDie(2, 5, 1, 1),
    "Velvet Glove": EventDie(0, 2, 0, 0),
    "Paper Moon": EventDie(3, 2, 0, 1),
    "Salt and Pepper": EventDie(4, 3, 1, 2),
    "Quiet Sunday": EventDie(1, 2, 0, 0),
    "Tin Trumpet": EventDie(1, 2, 2, 2),
    "Toss a Coin": EventDie(1, 1, 4, 4),
    "Plain Jane": EventDie(2, 2, 1, 1),
    "Hedge Hopper": EventDie(5, 5, 1, 1),
    "Slow Burn": EventDie(2, 4, 1, 0),
    "Ginger Snap": EventDie(4, 1, 2, 3),
    "Dusty Road": EventDie(2, 1, 0, 0),
    "Hiccup": EventDie(2, 4, 2, 1),
    "Second Breakfast": EventDie(4, 2, 1, 1),
    "Blue Monday": EventDie(1, 1, 1, 0),
    "Two Left Feet": EventDie(1, 2, 3, 2),
    "Daydreamer": EventDie(5, 1, 0, 0),
    "Long Way Home": EventDie(2, 2, 2, 1),
}


def rules_for(field: tuple[str, ...]) -> HorseRace:
    return HorseRace(tuple(STABLE[name] for name in field))


def classic_names(rules: AnyRules) -> tuple[str, ...]:
    """Return the names that a round's horses go by when nobody has named them."""
    if isinstance(rules, HorseRace):
        return EIGHT_CLASSIC_NAMES[: len(rules.lanes)]
    return CLASSIC_NAMES


def field_with(dice: tuple[EventDie, ...]) -> tuple[str, ...]:
    """Return the horses that have these dice, or nothing unless they are different horses of the stable."""
    owners = {die: name for name, die in STABLE.items()}  # no two horses have the same die
    if len(owners.keys() & dice) != len(dice):
        return ()
    return tuple(owners[die] for die in dice)


def shuffled(stream: str, number: int) -> tuple[str, ...]:
    """Return the whole stable, in an order that depends only on the stream and the number."""
    return tuple(sorted(STABLE, key=lambda name: draw(number, f"{stream}/{name}", tick=0, sides=SEEDS)))


def character(die: EventDie) -> str:
    """Return the two most striking things about a die, against the Classic one, in a few words."""
    traits = (
        (die.burst >= 3, "full of bursts"),
        (die.stumbles >= 2, "stumbles often"),
        (die.stumbles == 0, "never stumbles"),
        (die.burst == 2, "bursts often"),
        (die.burst == 0, "never bursts"),
        (min(die.finds_stride, die.breaks_stride) >= 3, "very uneven"),
        (die.finds_stride >= 3 > die.breaks_stride, "finds its stride"),
        (die.breaks_stride >= 3 > die.finds_stride, "loses its stride"),
        (die.stumbles == 1, "rarely stumbles"),
    )
    true_of_it = [words for is_true, words in traits if is_true]
    return ", ".join(true_of_it[:2]).capitalize()


@cache
def trial_form() -> dict[str, tuple[int, ...]]:
    """Return each horse's places in trial races, which are run so that a new player sees some form."""
    form: dict[str, tuple[int, ...]] = dict.fromkeys(STABLE, ())
    for meeting in range(FORM_RACES):
        names = shuffled("trials", meeting)
        for first in range(0, len(names) - len(LANES) + 1, len(LANES)):
            field = names[first : first + len(LANES)]
            trial = Round(rules_for(field), draw(meeting, "trials", first, SEEDS))
            trial.finish()
            for lane, name in zip(LANES, field, strict=True):
                form[name] += (trial.state.place(lane),)
    return form
