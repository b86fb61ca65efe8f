"""Leads to the trophy room, the collection and the replays of past races, and back again."""

from collections.abc import Callable
from functools import partial

from racegame.modes.season.trophies import Trophy, TrophyRoom
from racegame.ui.common.context import RoundPreview
from racegame.ui.control import Choice
from racegame.ui.modes.season.collection import CollectionScene
from racegame.ui.modes.season.colours import TITLES, field_looks, weather_for
from racegame.ui.modes.season.trophies import TrophyActions, TrophyScene
from racegame.ui.scene import Env


def trophy_room_choice(env: Env, room: TrophyRoom) -> Choice:
    """Return the choice that opens the trophy room, which leads back to the scene that it was made on."""

    def show() -> None:
        actions = TrophyActions(
            watch=partial(_watch, env), collection=collection_choice(env, room), back=_way_back(env)
        )
        env.scenes.show(TrophyScene(env, room, actions))

    return Choice("trophy-room", "Trophy room", show)


def collection_choice(env: Env, room: TrophyRoom) -> Choice:
    """Return the choice that opens the collection, at the shelf that was last added to."""

    def show() -> None:
        env.scenes.show(CollectionScene(env, room, _way_back(env), at_stud_book=bool(room.open.pages)))

    return Choice("collection", "Collection", show)


def past_preview(trophy: Trophy, day: int) -> RoundPreview:
    """Return how a past race looked. Raises BadInput if its record is damaged."""
    going = trophy.rules_of(day).going
    race = trophy.races[day - 1]
    looks = field_looks(race.names, trophy.name, trophy.colours)
    return RoundPreview(
        day,
        race.names,
        title=TITLES[race.grade],
        weather=weather_for(race.grade, going),
        own_looks=tuple(looks[name] for name in race.names),
        own_lane=race.names.index(trophy.name) + 1,
    )


def _watch(env: Env, trophy: Trophy, day: int) -> None:
    from racegame.ui.games.replay import ReplayDirector

    preview = past_preview(trophy, day)
    way_out = Choice("back", "Trophy room", _way_back(env))
    ReplayDirector(env, trophy.races[day - 1].code, way_out, preview=preview).carry_on()


def _way_back(env: Env) -> Callable[[], None]:
    """Return a function that brings back the present scene, as it is, and its director."""
    scene = env.scenes.base
    director = env.director

    def come_back() -> None:
        env.director = director  # a replay has a director of its own
        env.scenes.show(scene)

    return come_back
