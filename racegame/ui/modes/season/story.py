"""What the caller knows of the player's horse. Every line comes from races that have been settled."""

from racegame.modes.season import terms
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.story import ORDINALS
from racegame.modes.season.view import SeasonView
from racegame.ui.games.horse_race.caller import Voice

# In the "yours" lines {horse} is the player's; {who} is its trainer.
LINES = {
    "yours_leads": (
        "{horse} leads, in your colours!",
        "{horse} leads for you!",
        "Your colours in front! It’s {horse}!",
    ),
    "yours_chasing": (
        "{horse} is in the hunt for you.",
        "{horse} is well placed. {who} nods.",
        "Keep shouting for {horse}!",
    ),
    "yours_behind": (
        "{horse} has plenty to do.",
        "{who} wants more from {horse}.",
    ),
    "yours_beaten": (
        "It’s a long way back to {horse}.",
        "{who} cannot bear to watch {horse}.",
    ),
}


def voice_for(view: SeasonView, race: SeasonRaceCard) -> Voice:
    facts = _facts(view, race)
    if race.tip:
        facts.insert(
            0, f"The secret is out: {race.names[race.tip - 1]} has gained {terms.WHISPER_BURSTS} Bursts."
        )
    first, *rest = facts
    said = {"gate": (_literal(first),), "yours_wins": (_victory(view),)}
    return Voice(LINES | said, lambda lane: terms.TRAINERS[view.trainer].name, rest)


def _facts(view: SeasonView, race: SeasonRaceCard) -> list[str]:
    """The most interesting first."""
    story = view.story
    name = view.name
    rival, times = next(((rival, n) for rival, n in story.beaten_by.items() if rival in race.names), ("", 0))
    last = ORDINALS[story.places[-1] - 1] if story.places else ""
    return [
        words
        for is_true, words in (
            (view.day == terms.CUP_DAY, f"A whole season has led {name} here."),
            (story.streak > 1, f"{name} has won {story.streak} in a row."),
            (story.in_form_since == view.day, f"{name} has just come into form."),
            (times > 1, f"{rival} has beaten {name} {'twice' if times == 2 else f'{times} times'}."),
            (not story.runs, f"{name} begins the season."),
            (story.runs > 2 and not story.wins, f"{name} is still looking for a win."),
            (story.runs, f"{name} came {last} last time."),
            (view.today.bought, f"{name} comes fresh from the forge."),
            (True, f"{terms.TRAINERS[view.trainer].name} saddles {name}."),
        )
        if is_true
    ]


def _victory(view: SeasonView) -> str:
    story = view.story
    if view.day == terms.CUP_DAY:
        return "{horse} has won the Gold Cup!"
    if story.streak:
        return f"{{horse}} makes it {story.streak + 1} in a row!"
    return "{horse} is back to winning ways!" if story.wins else "A first win of the season for {horse}!"


def _literal(words: str) -> str:
    """A script's lines are templates, and a name may have braces in it."""
    return words.replace("{", "{{").replace("}", "}}")
