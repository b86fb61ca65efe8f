"""What the caller says at a party, where a horse's backers are named."""

from collections.abc import Callable

from racegame.ui.games.horse_race.caller import Voice

# {who} is everybody with a ticket riding on the horse alone, so no verb may agree with it.
LINES = {
    "yours_leads": (
        "{horse} leads for {who}!",
        "{horse} goes on for {who}!",
        "{horse} is in front for {who}!",
    ),
    "yours_chasing": (
        "{horse} is in the hunt for {who}.",
        "Keep shouting for {horse}, {who}!",
        "{horse} gives chase for {who}.",
    ),
    "yours_behind": (
        "{horse} has plenty to do for {who}.",
        "{horse} is worrying {who}.",
        "You need more from {horse}, {who}.",
    ),
    "yours_beaten": (
        "{horse} is a long way back. Sorry, {who}.",
        "{horse} is taking {who} the scenic way.",
    ),
    "yours_wins": (
        "{horse} wins for {who}!",
        "It’s {horse}! Go and collect, {who}!",
        "{horse} wins! Well picked, {who}!",
    ),
}
DECIDER = {"gate": ("It all comes down to this.", "One race to settle the party.")}


def party_voice(backers: Callable[[int], str], is_decider: bool) -> Voice:
    """Return the party's changes to the script. `backers` names those who are on the horse in a lane."""
    lines = LINES | DECIDER if is_decider else LINES
    return Voice(lines, who=backers)
