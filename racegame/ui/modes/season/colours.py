"""The coats and silks that a player can choose, and how a season's races are staged."""

from collections.abc import Sequence
from dataclasses import dataclass

from racegame.artspec.field_looks import told_apart
from racegame.artspec.looks import PATTERNS, Look, Silks
from racegame.artspec.stable_looks import COATS, DYES, SKINS, STABLE_LOOKS
from racegame.modes.season import terms
from racegame.modes.season.diary import Colours
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.rounds.roster import FORM_RACES
from racegame.sim.forged import ForgedRace, Going
from racegame.ui.common.context import RoundPreview

# Saves keep a place in COATS, DYES and PATTERNS, so add only at their ends.
DYE_NAMES = tuple(DYES)
FIRST_COLOURS = Colours(coat=0, silks=DYE_NAMES.index("navy"), trim=DYE_NAMES.index("gold"), pattern=3)
SIDESHOW = RoundPreview(1, ())  # a duel or a fair
TITLES = {
    "village": "The Village Plate",
    "county": "The County Stakes",
    "group": "The Group Classic",
    terms.CUP: "The Gold Cup",
}


def look_of(colours: Colours) -> Look:
    silk, trim = (DYE_NAMES[dye % len(DYE_NAMES)] for dye in (colours.silks, colours.trim))
    silks = Silks(f"{silk} with {trim}", DYES[silk], DYES[trim], PATTERNS[colours.pattern % len(PATTERNS)])
    return Look(COATS[colours.coat % len(COATS)], silks, SKINS[(colours.coat + colours.silks) % len(SKINS)])


@dataclass(frozen=True)
class KnownRunners:
    """A season race's horses, with their dice and form as far as the player knows them."""

    view: SeasonView
    race: SeasonRaceCard

    @property
    def names(self) -> tuple[str, ...]:
        return self.race.names

    @property
    def rules(self) -> ForgedRace:
        return ForgedRace(tuple(runner.die for runner in self.race.runners), self.race.going)

    def form(self, lane: int) -> tuple[int, ...]:
        return self.view.form(self.names[lane - 1])[-FORM_RACES:]


def weather_for(grade: str, going: Going) -> str:
    """Return the setting of a race. The Cup has a course of its own, and soft going is run in the rain."""
    is_soft = going == "soft"
    if grade == terms.CUP:
        return "cup-soft" if is_soft else "cup"
    if is_soft:
        return "wet"
    return "night" if grade == terms.CUP_RIVALS else "golden"


def field_looks(names: Sequence[str], own_name: str, colours: Colours) -> dict[str, Look]:
    """Return each runner's look, by name.

    Clashes are settled in order of name and not of lane, so that a rival looks the same all season.
    """
    rivals = sorted(name for name in names if name != own_name)
    usual = (look_of(colours), *(STABLE_LOOKS[name] for name in rivals))
    return dict(zip((own_name, *rivals), told_apart(usual, own_lane=1), strict=True))


def preview_for(view: SeasonView, race: SeasonRaceCard) -> RoundPreview:
    looks = field_looks(race.names, view.name, view.colours)
    return RoundPreview(
        view.day,
        race.names,
        card=KnownRunners(view, race),
        title=TITLES[race.grade],
        weather=weather_for(race.grade, race.going),
        own_looks=tuple(looks[name] for name in race.names),
        own_lane=race.own.lane,
    )
