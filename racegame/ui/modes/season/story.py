"""What the caller knows of the player's horse. Every fact comes from races that have been settled."""

from collections.abc import Iterator

from racegame.commentary.remark import Remark
from racegame.commentary.season import CUP_LINES, FACTS, LAST_TIME, LINES, NEMESIS_LINES, VICTORIES
from racegame.commentary.words import YOUR_NEMESIS
from racegame.modes.season import terms
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.ui.games.horse_race.caller import Voice


def voice_for(view: SeasonView, race: SeasonRaceCard) -> Voice:
    """Return what the caller says of the season: one fact at the gate, and the rest as the race allows."""
    first, *rest = _facts(view, race)
    nemesis = _nemesis_lane(race)
    lines = LINES | {"yours_wins": (_victory(view),)}
    if nemesis:
        lines |= NEMESIS_LINES
    if race.grade == terms.CUP:
        lines |= CUP_LINES
    return Voice(
        lines,
        who=lambda lane: terms.TRAINERS[view.trainer].name,
        nicknames={nemesis: YOUR_NEMESIS} if nemesis else {},
        at_the_gate=first,
        asides=rest,
    )


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


def _nemesis_lane(race: SeasonRaceCard) -> int | None:
    return next((runner.lane for runner in race.runners if runner.is_nemesis), None)


def _facts(view: SeasonView, race: SeasonRaceCard) -> Iterator[Remark]:
    """Yield all that is true of today, the most interesting first."""
    if race.tip:
        yield Remark(FACTS["tip"], other=race.tip, detail=str(terms.WHISPER_BURSTS))
    if race.grade == terms.CUP:
        yield from _cup_facts(view, race)
    yield from _season_facts(view, race)


def _cup_facts(view: SeasonView, race: SeasonRaceCard) -> Iterator[Remark]:
    own = race.own.lane
    nemesis = _nemesis_lane(race)
    yield Remark(FACTS["cup"], own)
    if view.is_ridden:
        yield Remark(FACTS["beaten in the cup" if view.has_met_nemesis else "talk"], other=nemesis)
        yield Remark(FACTS[view.twist], own, other=nemesis)


def _season_facts(view: SeasonView, race: SeasonRaceCard) -> Iterator[Remark]:
    story = view.story
    own = race.own.lane
    nemesis = _nemesis_lane(race)
    if story.streak > 1:
        yield Remark(FACTS["streak"], own, detail=str(story.streak))
    if story.in_form_since == view.day and not race.twist.stops_form:
        yield Remark(FACTS["form"], own)
    if nemesis and race.grade != terms.CUP:
        yield Remark(FACTS["both bound"], own, other=nemesis)
    rival = next((rival for rival in story.beaten_by if rival in race.names), None)
    if rival and story.beaten_by[rival] > 1:
        times = how_often(story.beaten_by[rival])
        yield Remark(FACTS["beaten"], own, other=race.names.index(rival) + 1, detail=times)
    if story.runs > 2 and not story.wins:
        yield Remark(FACTS["no win"], own)
    yield Remark(LAST_TIME[story.places[-1] - 1] if story.runs else FACTS["begins"], own)
    if view.today.bought:
        yield Remark(FACTS["forge"], own)
    yield Remark(FACTS["trainer"], own, detail=terms.TRAINERS[view.trainer].name)


def _victory(view: SeasonView) -> str:
    story = view.story
    if view.day == terms.CUP_DAY:
        return VICTORIES["revenge" if view.has_met_nemesis else "cup"]
    if story.streak:
        return VICTORIES["streak"].replace("{detail}", str(story.streak + 1))
    return VICTORIES["back" if story.wins else "first"]
