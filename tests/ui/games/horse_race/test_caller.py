from collections import Counter

from racegame.names import CLASSIC_NAMES
from racegame.sim.horse_race import LANES
from racegame.ui.games.horse_race.script import LINES
from tests.ui.games.horse_race.watching import backed_lane, broadcast_of, frames, noses_of

# Every way that a line can come out, with its kind and the horses that it names.
SPOKEN = {
    line.format(horse=CLASSIC_NAMES[horse - 1], other=CLASSIC_NAMES[other - 1]): (
        kind,
        line,
        horse,
        "{other}" in line and other,
    )
    for kind, lines in LINES.items()
    for line in lines
    for horse in LANES
    for other in LANES
}


def is_true(kind, horse, other, race, said_at, backed):
    """Judged from the picture now, and from the turns that had been shown when it was said."""
    noses = noses_of(race)
    states = race.round.states[: said_at + 1]
    place = {lane: 1 + sum(x > noses[lane] for x in noses.values()) for lane in LANES}
    leads, led = place[horse] == 1, [state.leaders[0] for state in states[:-1] if len(state.leaders) == 1]
    return {
        "off": lambda: said_at == 1,
        "first_lead": lambda: leads and not led,
        "lead_change": lambda: leads and led[-1] != horse and other in (False, led[-1]),
        "yours_leads": lambda: leads and led[-1] != horse and horse == backed,
        "comeback": lambda: leads and any(state.place(horse) == 6 for state in states),
        "fading": lambda: place[horse] > 2 and any(state.leaders == [horse] for state in states[-4:]),
        "stumbles": lambda: race.round.turns[said_at - 1][horse - 1].event == "stumbles",
        "burst": lambda: race.round.turns[said_at - 1][horse - 1].event == "burst",
        "climbing": lambda: (
            sum(states[-2].place(o) < states[-2].place(horse) and place[o] > place[horse] for o in LANES) >= 2
        ),
        "halfway": lambda: leads and 50 < states[-2].lead < 70,
        "straight": lambda: leads and states[-2].lead > 80,
        "duel": lambda: 1 in (place[horse], place[other]) and abs(noses[horse] - noses[other]) < 140,
        "clear": lambda: all(noses[horse] - noses[lane] > 400 for lane in LANES if lane != horse),
        "yours_chasing": lambda: horse == backed and place[horse] in (2, 3),
        "yours_behind": lambda: horse == backed and place[horse] > 4,
        "order": lambda: leads and place[other] == 2,
        "last": lambda: place[horse] == 6,
        "final": lambda: race.round.is_over,
    }[kind]()


def test_there_are_at_least_80_different_lines():
    lines = [line for kind in LINES.values() for line in kind]
    assert len(set(lines)) == len(lines) >= 80


def test_no_line_is_false_early_or_said_twice():
    kinds = Counter()
    silent_seconds = all_seconds = 0
    for seed in range(150):
        race = broadcast_of(seed)
        said = []
        showing = ""
        for seconds in frames(race, 0.1):
            all_seconds += seconds
            if not race.caller.line:
                silent_seconds += seconds
            else:
                kind, template, horse, other = SPOKEN[race.caller.line]
                if race.caller.line != showing:
                    said.append(template)
                    kinds[kind] += 1
                    said_at = race.round.tick
                    if kind in ("stumbles", "burst"):
                        assert race.motion.pose(horse).animation == kind
                assert is_true(kind, horse, other, race, said_at, backed=backed_lane(seed)), (
                    seed,
                    race.caller.line,
                )
            showing = race.caller.line
        assert len(set(said)) == len(said) >= 6
    assert set(kinds) == set(LINES) - {"gate", "photo", "winner", "yours_wins", "kick", "mud"}
    assert silent_seconds < all_seconds / 5


def test_the_winner_is_named_only_after_the_photograph(launch):
    player, kinds = launch(seed=5), []
    player.click("Horse 5")
    player.click("Start the race")
    scene = player.scene
    while player.scene is scene:
        line = scene.broadcast.caller.line
        kind = SPOKEN[line][0] if line else ""
        if kind not in ("", *kinds[-1:]):
            kinds.append(kind)
            assert (scene.broadcast.motion.past_line >= 0) == (kind in ("photo", "yours_wins"))
        player.frame(0.1)
    assert (kinds[:2], kinds[-3:]) == (["gate", "off"], ["final", "photo", "yours_wins"])
