"""What the caller says at a party, where a horse's backers are named."""

from collections.abc import Callable

from racegame.ui.games.horse_race.caller import Voice

# {who} is everybody with a ticket riding on the horse alone, so no verb may agree with it.
LINES = {
    "yours_leads": (
        "{horse} hits the front for {who}!",
        "Good news for {who}: {horse} leads!",
        "{horse} goes on, with money on it from {who}!",
        "A cheer from {who}! {horse} is in front.",
    ),
    "yours_chasing": (
        "{horse}, backed by {who}, is in the first three.",
        "Keep shouting, {who}: {horse} is in the hunt.",
        "Hope for {who}, as {horse} gives chase.",
    ),
    "yours_behind": (
        "Look away, {who}: {horse} has plenty to do.",
        "{horse} is taking {who} the scenic way.",
        "An anxious watch for {who}, with {horse} at the back.",
    ),
    "yours_wins": (
        "{horse} wins it for {who}!",
        "It’s {horse}! Go and collect, {who}!",
        "{horse} has done it! Well picked, {who}!",
    ),
}
DECIDER = {"gate": ("The last race. It all comes down to this.", "One race to settle the party. Hold tight.")}


def party_voice(backers: Callable[[int], str], is_decider: bool) -> Voice:
    """Return the party's changes to the script. `backers` names those who are on the horse in a lane."""
    lines = LINES | DECIDER if is_decider else LINES
    return Voice(lines, who=backers)
