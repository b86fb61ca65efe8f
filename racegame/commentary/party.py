"""What the caller says at a party, where the caption names a horse's backers."""

from racegame.commentary.horse_race import Script

# {who} is everybody with a ticket riding on the horse alone, so no verb may agree with it.
LINES: Script = {
    "yours_leads": (
        "{horse} leads[ for {who}]!",
        "{horse} goes on[ for {who}]!",
        "{horse} is in front[ for {who}]!",
    ),
    "yours_chasing": (
        "{horse} is in the hunt[ for {who}].",
        "Keep shouting for {horse}[, {who}]!",
        "{horse} gives chase[ for {who}].",
    ),
    "yours_behind": (
        "{horse} has plenty to do[ for {who}].",
        "{horse} is a worry[ for {who}].",
        "You need more from {horse}[, {who}].",
    ),
    "yours_beaten": (
        "{horse} is a long way back.[ Sorry, {who}.]",
        "{horse} is taking[ {who}] the scenic way.",
    ),
    "yours_wins": (
        "{horse} wins[ for {who}]!",
        "{horse} wins! Go and collect[, {who}]!",
        "{horse} wins! Well picked[, {who}]!",
    ),
}
DECIDER: Script = {"gate": ("It all comes down to this.", "One race to settle the party.")}
