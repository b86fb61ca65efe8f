"""The caller is judged from the pictures alone, by rules that share nothing with its own."""

from itertools import groupby, pairwise, takewhile
from random import Random
from statistics import mean, median

import pytest

from racegame.commentary import party, season
from racegame.commentary.horse_race import LINES
from racegame.commentary.host import OWNERS
from racegame.rounds.pacer import RacePacer
from racegame.rounds.round import Round
from racegame.sim.horse_race import Horse, HorseRace, Race, Stride
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.games.horse_race.caller import Caller, Voice
from tests.ui.games.horse_race.calling import (
    NAMES,
    STEP,
    broadcast_frames,
    captions_of,
    chances,
    film,
    read,
    staged,
)
from tests.ui.games.horse_race.watching import Backer

QUICK = {"classic": 10, "forged": 4, "eight": 2, "hosted": 1}
THOROUGH = {"classic": 90, "forged": 40, "eight": 12, "hosted": 8}

NEW_LEADER = {"first_lead", "lead_change", "regains", "comeback", "yours_leads"}
LEADING = NEW_LEADER | {"leads", "leads_late", "halfway", "run_in", "pulls_away", "clear", "runaway", "order"}
PRAISE = {
    "burst",
    "kick",
    "mud",
    "finds_stride",
    "charge",
    "closing",
    "making_ground",
    "pulls_away",
    "runaway",
}
PITY = {"stumbles", "breaks_stride", "fading", "reeled_in", "yours_behind", "yours_beaten", "last"}
HOPE = {"closing", "yours_chasing"}
EVENTS = {"stumbles", "breaks_stride", "finds_stride", "burst", "kick", "mud"}
WINNING = {kind for kind in LINES if "win" in kind} | {"result"}


@pytest.fixture(params=[QUICK, pytest.param(THOROUGH, marks=pytest.mark.slow)], ids=["some", "many"])
def films(request):
    return [film(style, seed) for style, count in request.param.items() for seed in range(count)]


def running(films, kinds=LINES):
    """Yield each caption of those kinds that went up before the winner was home, with its film."""
    for each in films:
        for caption in each.captions:
            if caption.kind in kinds and not caption.frames[0].is_home:
                yield each, caption


def margin(sight, lane):
    return sight.distances[lane] - max(far for rival, far in sight.distances.items() if rival != lane)


def place(sight, lane):
    return 1 + len([far for far in sight.distances.values() if far > sight.distances[lane]])


def is_true(caption, sight, backed):
    horse, other = caption.horse, caption.other
    first, second, third, *_, last = sorted(sight.distances.values(), reverse=True)
    is_named = horse is not None
    if caption.kind in LEADING and is_named and margin(sight, horse) <= 0:
        return False
    if caption.kind.startswith("yours") and horse != backed:
        return False
    checks = {
        "halfway": lambda: 45 <= first <= 60,
        "run_in": lambda: 80 < first < 97,
        "hundred": lambda: sight.races[-1].distance(horse) == 100,
        "comeback": lambda: any(race.place(horse) == len(race.horses) for race in sight.races[1:]),
        "clear": lambda: margin(sight, horse) > 5,
        "runaway": lambda: margin(sight, horse) > 7,
        "level": lambda: abs(margin(sight, horse)) < 2,
        "duel": lambda: first - second < 3,
        "three_abreast": lambda: first - third <= 3,
        "bunched": lambda: first - last <= 10,
        "fading": lambda: place(sight, horse) > 2 and any(horse in race.leaders for race in sight.races[1:]),
        "order": lambda: place(sight, other) == 2,
        "third": lambda: place(sight, horse) == 3,
        "last": lambda: sight.distances[horse] == last,
        "yours_chasing": lambda: place(sight, horse) <= 3,
        "yours_behind": lambda: place(sight, horse) > 3,
        "yours_beaten": lambda: place(sight, horse) > 3,
        "post": lambda: sight.is_post_in_sight,
        "post_close": lambda: sight.is_post_in_sight,
    }
    return checks.get(caption.kind, lambda: True)()


def test_there_are_at_least_80_different_lines():
    lines = [line for kind in LINES.values() for line in kind]
    assert len(set(lines)) == len(lines) >= 80


@pytest.mark.parametrize("script", [LINES, party.LINES, party.DECIDER, season.LINES, OWNERS])
def test_lines_are_short_and_read_rightly_with_a_number_for_a_name(script):
    assert set(script) <= set(LINES)
    for line in (line for kind in script.values() for line in kind):
        assert len(line.split()) <= 8, line
        assert line.count("{") <= 2, line
        assert not any(words in line.lower() for words in ("your {", "horse {", "number {", "six", "five")), (
            line
        )


def test_no_line_is_untrue_of_the_picture_or_outlasts_its_horse_in_the_shot(films):
    for each, caption in running(films):
        for frame in caption.frames:
            assert is_true(caption, frame.sight, each.backed), (each.round.seed, caption.line)
            assert {caption.horse, caption.other} - {None} <= set(frame.sight.in_shot), caption.line


def test_no_horse_is_praised_as_it_falters_or_pitied_as_it_spurts(films):
    for kinds, jarring in (
        (PRAISE, {"stumbles", "breaks_stride"}),
        (NEW_LEADER | {"clear"}, {"stumbles"}),
        (PITY, {"burst", "kick", "finds_stride"}),
    ):
        for _, caption in running(films, kinds):
            assert not {frame.sight.acting.get(caption.horse) for frame in caption.frames} & jarring


def test_a_leader_is_not_newly_called_clear_while_it_is_being_caught(films):
    ground_lost = []
    for _, caption in running(films, {"clear", "runaway"}):
        sight = caption.frames[0].sight
        race = sight.races[-1]
        before_move = sight._replace(distances={lane: race.distance(lane) for lane in race.lanes})
        ground_lost.append(margin(before_move, caption.horse) - margin(sight, caption.horse))
    assert max(ground_lost) < 1.5


def test_an_event_is_called_as_it_is_seen_and_not_for_long(films):
    for each, caption in running(films, EVENTS):
        seen = [frame.time for frame in each.frames if frame.sight.acting.get(caption.horse) == caption.kind]
        assert any(0 <= caption.frames[0].time - time < 0.8 for time in seen), caption.line
        assert any(0 <= caption.frames[-1].time - time < 2.1 for time in seen), caption.line


def test_hope_is_held_out_only_for_a_horse_with_a_chance(films):
    for each, caption in running(films, HOPE):
        for frame in caption.frames[::10]:
            nearly_home = max(0, max(frame.sight.distances.values()) - 100)
            drawn = Race(tuple(Horse(round(far - nearly_home)) for far in frame.sight.distances.values()))
            assert chances(each.round.rules, drawn)[caption.horse] > 0.02, caption.line


def test_the_winner_is_named_rightly_and_only_once_it_is_home(films):
    for each in films:
        named = [caption for caption in each.captions if caption.kind in WINNING]
        assert {caption.horse for caption in named} == {each.round.outcome[0]}
        assert named[0].frames[0].is_home


def test_lines_stay_up_long_enough_to_read_and_there_is_seldom_none(films):
    seconds = [caption.seconds for _, caption in running(films, set(LINES) - {"post", "post_close"})]
    assert median(seconds) >= 1.6
    assert mean(each < 0.5 for each in seconds) < 0.02
    assert mean(each < 0.99 for each in seconds) < 0.08
    assert max(seconds) < 5
    assert mean(not frame.line for each in films for frame in each.frames) < 0.2


def test_a_race_has_many_lines_and_none_twice(films):
    for each in films:
        lines = [caption.line for caption in each.captions if caption.kind not in NEW_LEADER]
        assert len(set(lines)) == len(lines) >= 6


def test_a_lead_that_is_held_is_called(films):
    called = []
    for each in films:
        leads = groupby(each.frames, key=lambda frame: clear_leader(frame.sight))
        spells = [(lane, list(spell)) for lane, spell in leads if lane]
        for (old, _), (lane, spell) in pairwise(spells):
            if (
                lane != old
                and len([frame for frame in spell if not frame.sight.is_post_in_sight]) * STEP > 1.5
            ):
                said = [read(frame.line) for frame in spell if frame.line]
                called.append(any(kind in LEADING and horse == lane for kind, horse, _ in said))
    assert mean(called) >= 0.9


def clear_leader(sight):
    """Return the horse that is ahead by at least a nose, since a horse that only draws level has not led."""
    lane = max(sight.distances, key=sight.distances.get)
    return lane if margin(sight, lane) > 0.2 and sight.distances[lane] > 5 else None


def test_a_turn_that_swings_the_chances_gets_a_line_about_a_horse_that_it_swung(films):
    called = []
    for each in films:
        races = each.round.states[:-1]
        for turn, (before, after) in enumerate(pairwise(chances(each.round.rules, r) for r in races), 1):
            swings = {lane: abs(after[lane] - before[lane]) for lane in before}
            if max(swings.values()) >= 0.25:
                times = [frame.time for frame in each.frames if len(frame.sight.races) == turn]
                begun = [c for c in each.captions if times[0] <= c.frames[0].time <= times[-1] + 1]
                called.append(any(swings.get(c.horse, 0) >= max(swings.values()) / 2 for c in begun))
    assert mean(called) >= 0.9


def scripted(*turns, backed=(), rest_seconds=0):
    """Return the frames of a race in which the horses have those distances after each turn."""
    races = [Race(tuple(map(Horse, distances))) for distances in [(0,) * 6, *turns]]
    if races[-1].lead > 100:
        races[-1] = races[-1]._replace(order=tuple(sorted(races[-1].lanes, key=races[-1].place)))
    strides = [[Stride("none", 0, (1, 1), horse.distance, 0) for horse in race.horses] for race in races[1:]]
    caller = Caller(HorseRace(), NAMES, lambda: backed, Random(1))
    return staged(caller, races, strides, rest_seconds)


def procession(*distances):
    """Return eleven turns in which the horses go evenly to those distances."""
    return [tuple(far * turn // 11 for far in distances) for turn in range(1, 12)]


@pytest.mark.parametrize("backed", [(), (3,), (4,)], ids=["neither", "the winner", "the charger"])
def test_a_charge_that_just_fails_in_the_last_turn_is_called_and_remembered(backed):
    turns = [*procession(61, 82, 86, 57, 79, 71), (69, 88, 97, 76, 87, 78), (76, 96, 102, 101, 87, 90)]
    captions = captions_of(scripted(*turns, backed=backed))
    charges = [c for c in captions if (c.kind, c.horse) == ("charge", 4)]
    assert any(len(c.frames[0].sight.races) == len(turns) for c in charges)
    afterwards = [(c.kind, c.other or c.horse) for c in captions if c.frames[0].is_home]
    assert ("wins_from_charge", 4) in afterwards or ("just_failed", 4) in afterwards
    assert (captions[-1].kind in WINNING, captions[-1].horse) == (True, 3)


def test_a_leader_on_exactly_100_is_explained():
    turns = [*procession(92, 85, 80, 75, 70, 65), (100, 95, 88, 82, 77, 72), (102, 106, 95, 90, 84, 80)]
    [caption] = [caption for caption in captions_of(scripted(*turns)) if caption.kind == "hundred"]
    assert (caption.horse, caption.seconds >= 1) == (1, True)
    assert "must pass" in caption.line


def test_a_ticket_on_a_horse_that_is_last_by_26_gets_no_encouragement():
    captions = captions_of(scripted(*procession(88, 84, 80, 78, 76, 62), backed=[6]))
    late = [caption for caption in captions if max(caption.frames[0].sight.distances.values()) > 55]
    assert {caption.kind for caption in late if caption.horse == 6} <= {"yours_beaten", "last"}


@pytest.mark.parametrize(("seed", "turns_from_home"), [(0, 1), (1, 1), (2, 1), (3, 2), (4, 6)])
def test_races_that_look_the_same_so_far_have_had_the_same_lines(seed, turns_from_home):
    one = film("classic", seed)
    parting = one.round.tick - turns_from_home  # how many turns the two races share
    shared = one.round.states[parting]

    class Twin(HorseRace, frozen=True):
        def step(self, state, rolls):
            has_parted = sum(horse.distance for horse in state.horses) >= sum(
                h.distance for h in shared.horses
            )
            return super().step(state, rolls._replace(horses=rolls.horses[::-1]) if has_parted else rolls)

    twin = Broadcast(RacePacer(Round(Twin(), seed)), NAMES[:6], Backer(one.backed), Random(seed))
    pairs = zip(one.frames, broadcast_frames(twin), strict=False)
    alike = list(takewhile(lambda pair: pair[0].sight == pair[1].sight, pairs))
    assert len(one.frames[len(alike)].sight.races) == parting + 1
    assert [frame.line for frame, _ in alike] == [frame.line for _, frame in alike]


def test_a_broadcast_says_nothing_that_its_pictures_alone_would_not():
    seen = film("classic", 3)
    caller = Caller(seen.round.rules, NAMES, lambda: [seen.backed], Random(3))
    caller.announce_gate()
    under_way = [frame for frame in seen.frames if read(frame.line or "They’re away!")[0] != "gate"]
    caller.announce_off()
    for frame in under_way:
        if frame.is_home:
            break
        caller.watch(STEP, frame.sight)
        assert caller.line == frame.line


def test_the_lead_may_change_more_often_than_there_are_lines_for_it():
    turns = [(2 * turn + 2 * (turn % 2), 2 * turn + 1, *[turn] * 4) for turn in range(2, 39)]
    captions = captions_of(scripted(*turns, rest_seconds=2))
    assert len([caption for caption in captions if caption.kind in NEW_LEADER]) > 30


def test_a_line_about_a_backer_comes_down_when_they_cash_out():
    backed = [1]
    voice = Voice(party.LINES, who=lambda lane: "Ann" if lane in backed else "")
    caller = Caller(HorseRace(), NAMES, lambda: backed, Random(1), voice)
    frames = scripted((12, 5, 5, 5, 5, 5))
    for frame in frames:
        caller.watch(STEP, frame.sight)
    assert "Ann" in caller.line
    backed.clear()
    caller.watch(STEP, frames[-1].sight)
    assert "Ann" not in caller.line


def test_a_replay_is_followed_by_the_result():
    frames = scripted(*procession(95, 94, 80, 75, 70, 65))
    caller = Caller(HorseRace(), NAMES, lambda: (), Random(1))
    caller.watch(STEP, frames[-1].sight)
    caller.announce_winner(1)
    caller.announce_replay()
    assert read(caller.line)[0] == "replay"
    caller.watch(3, frames[-1].sight)
    assert read(caller.line)[:2] == ("result", 1)


def test_the_winner_is_named_only_after_the_photograph(launch, unpainted):
    player, said = launch(seed=5), []
    player.click("Horse 5")
    player.click("Start the race")
    scene = player.scene
    names = scene.context.preview.names
    while player.scene is scene:
        line = scene.broadcast.caller.line
        for name, stand_in in zip(names, NAMES, strict=False):
            line = line.replace(name, stand_in)
        if line and (read(line)[0], scene.broadcast.is_home) not in said:
            said.append((read(line)[0], scene.broadcast.is_home))
        player.frame(0.1)
    assert said[:2] == [("gate", False), ("off", False)]
    assert [kind for kind, is_home in said if is_home][:2] == ["photo", "yours_wins"]
    assert not {kind for kind, is_home in said if not is_home} & (WINNING | {"photo"})
