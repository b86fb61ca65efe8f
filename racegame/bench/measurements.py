"""What `racegame bench` measures. docs/performance.md gives the method."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any, NamedTuple, TypeAlias

from racegame.errors import GameError
from racegame.games.registry import GAMES
from racegame.rounds import roster
from racegame.rounds.full_card import draw_field
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace, Race

STARTS = 9  # of the game, and of a bare pygame window
LARGE_PAIRS = 5  # of races on a television, since a machine's speed can drift between one and the next
RACES = 20  # that are priced at every turn
SIMULATED = 2_000_000  # rounds of each game
BARE_PYGAME = (
    "import pygame; pygame.init(); pygame.display.set_mode((1920, 1080)); pygame.display.flip(); print(0)"
)

_Pair: TypeAlias = tuple[dict[str, Any], dict[str, Any]]  # the rows of a Sharp race and a Fast one


class _Probed(NamedTuple):
    """What a probe printed, and how long after its process was started."""

    answer: Any
    seconds: float


def measure(rounds: int) -> dict[str, Any]:
    """Take every measurement, watching memory over that many rounds. Returns what `--json` prints."""
    start = _start_ms()
    frames = _probe("frames").answer
    sharp, fast = _large_races()
    return {
        "frames": [*frames, sharp, fast],
        "fast_to_sharp": round(_fast_to_sharp((sharp, fast)), 2),
        "decisions": _probe("decisions").answer,
        "phone_taps": _probe("taps").answer,
        "odds_ms": _odds_ms(),
        "simulate_per_second": {game: rounds_a_second(game) for game in GAMES},
        "start": start,
        "idle_percent": _probe("idle").answer,
        "memory_mb": _probe("memory", str(rounds)).answer,
    }


def _large_races() -> _Pair:
    """Run a Sharp race and a Fast one by turns, and return the pair whose ratio is the middle one."""
    pairs = [(_probe("sharp-race").answer, _probe("fast-race").answer) for _ in range(LARGE_PAIRS)]
    return sorted(pairs, key=_fast_to_sharp)[LARGE_PAIRS // 2]


def _fast_to_sharp(pair: _Pair) -> float:
    sharp, fast = pair
    return float(fast["median_ms"] / sharp["median_ms"])


def _start_ms() -> dict[str, int]:
    """Start a bare window and the game by turns, so that any drift in speed affects both alike."""
    bare = []
    game = []
    for _ in range(STARTS):
        bare.append(_probe("bare").seconds)
        game.append(_probe("start").seconds)
    return {
        "first_frame_ms": round(1000 * statistics.median(game)),
        "bare_pygame_ms": round(1000 * statistics.median(bare)),
    }


def _odds_ms() -> dict[str, float]:
    """Medians over every turn that takes bets in some Full card races, with nothing cached but the dice."""
    from racegame.betting.markets import CARD_KINDS, market, selections
    from racegame.odds.horse_race import wins

    def whole_board(rules: HorseRace, race: Race) -> object:
        market.cache_clear()
        return [market(rules, race).offer(kind, picks) for kind in CARD_KINDS for picks in selections(kind)]

    times: dict[str, list[float]] = {"full_board": [], "win_only": []}
    for number in range(RACES):
        rules = roster.rules_for(draw_field(number))
        played = Round(rules, number)
        played.finish()
        for race in filter(rules.takes_bets, played.states):
            for name, work in (("full_board", whole_board), ("win_only", wins)):
                began = time.perf_counter()
                work(rules, race)
                times[name].append(1000 * (time.perf_counter() - began))
    return {name: round(statistics.median(each), 2) for name, each in times.items()}


def rounds_a_second(game: str) -> int:
    from racegame.rounds.bulk import batches

    rounds = SIMULATED if GAMES[game].simulator else SIMULATED // 100
    tallies = batches(game, rounds, seed=1)
    began = time.perf_counter()
    return round(sum(tally.total() for tally in tallies) / (time.perf_counter() - began))


def command(*words: str) -> list[str]:
    """Return the command line that runs a probe."""
    if getattr(sys, "frozen", False):  # the executable is the stand-alone app; see bundle/entry.py
        return [sys.executable, "--probe", *words]
    if words == ("bare",):
        return [sys.executable, "-u", "-c", BARE_PYGAME]
    return [sys.executable, "-m", "racegame.bench.probes", *words]


def _probe(*words: str) -> _Probed:
    """Run a probe in a new process, with an empty folder of saves."""
    with tempfile.TemporaryDirectory() as home:
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment = os.environ | quiet | {"RACEGAME_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game starts from compiled files
        began = time.perf_counter()
        with subprocess.Popen(command(*words), stdout=subprocess.PIPE, env=environment) as child:
            answer = child.stdout.readline() if child.stdout else b""
            seconds = time.perf_counter() - began
    if child.returncode:
        raise GameError("a measurement failed")
    return _Probed(json.loads(answer), seconds)
