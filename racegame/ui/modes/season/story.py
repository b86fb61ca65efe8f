"""What the caller knows of the player's horse. Every line comes from races that have been settled."""

from collections.abc import Iterator
from functools import partial

from racegame.modes.season import terms
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.story import ORDINALS
from racegame.modes.season.twists import TwistName
from racegame.modes.season.view import SeasonView
from racegame.ui.games.horse_race.caller import Voice

Script = dict[str, tuple[str, ...]]

# In these, {horse} is the player's, and {who} is its trainer.
LINES: Script = {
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

# For a race that the nemesis is in. Here {who} is "your nemesis", or else the horse's name.
NEMESIS_LINES: Script = {
    "leads": ("It’s {who} in front.", "They all follow {who}.", "The lead is with {who}."),
    "leads_late": ("Can {who} hold on?", "It’s {who}, driving for home!", "They must catch {who}!"),
}

CUP_LINES: Script = {
    "off": ("They’re off in the Gold Cup!", "The Gold Cup is under way!"),
    "result": ("The Gold Cup goes to {horse}.", "{horse} takes the Gold Cup."),
}

TWIST_FACTS: dict[TwistName, str] = {
    "plain": "Every rival is at its peak today.",
    "closers": "A field of closers. No lead is safe.",
    "match": "They call it a match: {name} and {nemesis}.",
    "rail": "The rail has cost {name} its top row.",
    "weights": "{name} carries the weights today.",
}


def voice_for(view: SeasonView, race: SeasonRaceCard) -> Voice:
    """Return what the caller says of the season: one fact at the gate, and the rest as the race allows."""
    first, *rest = _facts(view, race)
    trainer = terms.TRAINERS[view.trainer].name
    lines = {kind: tuple(line.replace("{who}", trainer) for line in said) for kind, said in LINES.items()}
    if view.nemesis in race.names:
        lines |= NEMESIS_LINES
    if race.grade == terms.CUP:
        lines |= CUP_LINES
    lines |= {"gate": (_literal(first),), "yours_wins": (_victory(view),)}
    return Voice(lines, who=partial(_known_as, race), asides=rest)


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


def _known_as(race: SeasonRaceCard, lane: int) -> str:
    runner = race.runners[lane - 1]
    return "your nemesis" if runner.is_nemesis else runner.name


def _facts(view: SeasonView, race: SeasonRaceCard) -> Iterator[str]:
    """Yield all that is true of today, the most interesting first."""
    if race.tip:
        yield f"The secret is out: {race.names[race.tip - 1]} has gained {terms.WHISPER_BURSTS} Bursts."
    if race.grade == terms.CUP:
        yield from _cup_facts(view)
    yield from _season_facts(view, race)


def _cup_facts(view: SeasonView) -> Iterator[str]:
    yield f"A whole season has led {view.name} here."
    if not view.is_ridden:
        return
    if view.has_met_nemesis:
        yield f"{view.nemesis} has taken this Cup from you before."
    else:
        yield f"All season, the talk has been of {view.nemesis}."
    yield TWIST_FACTS[view.twist].format(name=view.name, nemesis=view.nemesis)


def _season_facts(view: SeasonView, race: SeasonRaceCard) -> Iterator[str]:
    story = view.story
    name = view.name
    if story.streak > 1:
        yield f"{name} has won {story.streak} in a row."
    if story.in_form_since == view.day and not race.twist.stops_form:
        yield f"{name} has just come into form."
    if view.nemesis in race.names and race.grade != terms.CUP:
        yield f"{name} and {view.nemesis} are both bound for the Cup."
    rival = next((rival for rival in story.beaten_by if rival in race.names), None)
    if rival and story.beaten_by[rival] > 1:
        yield f"{rival} has beaten {name} {how_often(story.beaten_by[rival])}."
    if story.runs > 2 and not story.wins:
        yield f"{name} is still looking for a win."
    if story.runs:
        yield f"{name} came {ORDINALS[story.places[-1] - 1]} last time."
    else:
        yield f"{name} begins the season."
    if view.today.bought:
        yield f"{name} comes fresh from the forge."
    yield f"{terms.TRAINERS[view.trainer].name} saddles {name}."


def _victory(view: SeasonView) -> str:
    story = view.story
    if view.day == terms.CUP_DAY:
        return (
            "Revenge! {horse} has won the Gold Cup!"
            if view.has_met_nemesis
            else "{horse} has won the Gold Cup!"
        )
    if story.streak:
        return f"{{horse}} makes it {story.streak + 1} in a row!"
    return "{horse} is back to winning ways!" if story.wins else "A first win of the season for {horse}!"


def _literal(words: str) -> str:
    """Return words as a line of script, which is a template. A horse's name may have braces in it."""
    return words.replace("{", "{{").replace("}", "}}")
