"""What the caller says in a season, where one horse is the player's own."""

from racegame.commentary.horse_race import Script

# In these, {horse} is the player's, and {who} is its trainer. The voice may say "your horse", so the words
# that would say it twice are only written.
LINES: Script = {
    "yours_leads": (
        "{horse} leads[, in your colours]!",
        "{horse} goes on[ for you]!",
        "{horse} is in front[ for you]!",
    ),
    "yours_chasing": (
        "{horse} is in the hunt[ for you].",
        "{horse} is well placed.[ {who} nods.]",
        "Keep shouting for {horse}!",
    ),
    "yours_behind": (
        "{horse} has plenty to do.",
        "{horse} must find more[, says {who}].",
    ),
    "yours_beaten": (
        "It’s a long way back to {horse}.",
        "Hard going for {horse}.[ {who} looks away.]",
    ),
}

# For a race that the nemesis is in. {nickname} is "your nemesis", or else as {horse}.
NEMESIS_LINES: Script = {
    "leads": ("It’s {nickname} in front.", "They all follow {nickname}.", "The lead is with {nickname}."),
    "leads_late": (
        "Can {nickname} hold on?",
        "It’s {nickname}, driving for home!",
        "They must catch {nickname}!",
    ),
}

CUP_LINES: Script = {
    "off": ("They’re off in the Gold Cup!", "The Gold Cup is under way!"),
    "result": ("The Gold Cup goes to {horse}.", "{horse} takes the Gold Cup."),
}

ASKS_FOR_AN_ORDER = "The jockey is waiting for your order."  # which is only spoken

VICTORIES = {
    "revenge": "{horse} has won the Gold Cup! Revenge!",
    "cup": "{horse} has won the Gold Cup!",
    "streak": "{horse} wins again![ That makes {detail} in a row!]",
    "back": "{horse} is back to winning ways!",
    "first": "{horse} wins! A first of the season!",
}

# In these, {horse} is the player's and {other} is a rival. The twists' facts go by the twists' names.
FACTS = {
    "tip": "The secret is out about {other}[: it has gained {detail} Bursts].",
    "cup": "A whole season has led {horse} here.",
    "beaten in the cup": "{other} has taken this Cup from you before.",
    "talk": "All season, the talk has been of {other}.",
    "plain": "Every rival is at its peak today.",
    "closers": "A field of closers. No lead is safe.",
    "match": "They call it a match: {horse} and {other}.",
    "rail": "The rail has cost {horse} its top row.",
    "weights": "{horse} carries the weights today.",
    "streak": "{horse} is on a winning run[: {detail} in a row].",
    "form": "{horse} has just come into form.",
    "both bound": "{horse} and {other} are both bound for the Cup.",
    "beaten": "{other} has beaten {horse}[ {detail}] before.",
    "no win": "{horse} is still looking for a win.",
    "begins": "{horse} begins the season.",
    "forge": "{horse} comes fresh from the forge.",
    "trainer": "[{detail} saddles {horse}.]",
}
LAST_TIME = tuple(
    f"{{horse}} came {place} last time." for place in ("first", "second", "third", "fourth", "fifth", "sixth")
)
