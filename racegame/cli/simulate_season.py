"""`racegame simulate season`: whole seasons, played by a computer player."""

import argparse
import itertools
import json
import math
import sys
import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from racegame.modes.season import terms
from racegame.words import plural

NAME = "season"
MOST_SEASONS = 10**6
RESULTS = ("won", "lost", "broke")

_BOTS = ("random", "greedy", "careful")
_TRAINERS = {terms.FACE_NAMES[kind].lower(): kind for kind in terms.TRAINERS}
_OPTIONS = ("bot", "level", "trainer", "no_bets", "no_whispers")


class _Played(NamedTuple):
    """What is tallied of one finished season."""

    result: str
    days: int
    faces: int
    bets_cents: int  # returns less stakes, on the horses


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("season only")
    group.add_argument("--bot", choices=_BOTS, help="who plays; needed")
    group.add_argument("--level", choices=list(map(str, terms.LEVELS)), help="1 unless given")
    group.add_argument("--trainer", choices=_TRAINERS, help="the bot chooses unless given")
    group.add_argument("--no-bets", action="store_true", help="never bet on a horse")
    group.add_argument("--no-whispers", action="store_true", help="never duel for a whisper")
    parser.set_defaults(refuse=parser.error)


def check(arguments: argparse.Namespace) -> None:
    """Refuse options that do not go with what is being simulated."""
    if arguments.game != NAME:
        given = [option for option in _OPTIONS if vars(arguments)[option]]
        for option in given:
            arguments.refuse(f"argument --{option.replace('_', '-')}: only a {NAME} takes it")
    elif not arguments.bot:
        arguments.refuse(f"argument --bot: a {NAME} needs one of {', '.join(_BOTS)}")
    elif arguments.n > MOST_SEASONS:
        arguments.refuse(f"argument -n: {arguments.n} is more than the limit of {MOST_SEASONS:,} seasons")


def main(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from racegame.modes.season import trial

    pending = trial.seasons(
        arguments.bot,
        arguments.seed,
        level=_level(arguments),
        trainer=_TRAINERS.get(arguments.trainer),
        may_bet=not arguments.no_bets,
        may_whisper=not arguments.no_whispers,
    )
    watched = bool(sys.stderr and sys.stderr.isatty())
    played: list[_Played] = []
    began = time.perf_counter()
    try:
        with tqdm(total=arguments.n, unit=" seasons", leave=False, disable=not watched) as bar:
            for view in itertools.islice(pending, arguments.n):
                bets = sum(day.return_cents - day.stake_cents for day in view.days[: terms.CUP_DAY - 1])
                faces = sum(len(day.bought) for day in view.days)
                played.append(_Played(str(view.result), view.day, faces, bets))
                bar.update()
    except KeyboardInterrupt:
        _print(arguments, played, time.perf_counter() - began)
        raise
    _print(arguments, played, time.perf_counter() - began)


def _level(arguments: argparse.Namespace) -> int:
    return 1 if arguments.level is None else int(arguments.level)


def _print(arguments: argparse.Namespace, played: list[_Played], seconds: float) -> None:
    tally = Counter(season.result for season in played)
    counts = {result: tally[result] for result in RESULTS}
    if arguments.json:
        report = {"rounds": len(played), "seconds": round(seconds, 6), "counts": counts}
        text = json.dumps(report | {"means": _means(played)})
    else:
        text = "\n".join(_lines(arguments, played, counts, seconds))
    print(text, flush=True)


def _means(played: list[_Played]) -> dict[str, float]:
    if not played:
        return {}
    totals = {
        "days": sum(season.days for season in played),
        "faces": sum(season.faces for season in played),
        "bets_cents": sum(season.bets_cents for season in played),
    }
    return {name: round(total / len(played), 2) for name, total in totals.items()}


def _lines(
    arguments: argparse.Namespace, played: list[_Played], counts: dict[str, int], seconds: float
) -> Iterator[str]:
    done = len(played)
    asked = arguments.n
    how_many = f"{done:,}" if done == asked else f"stopped after {done:,} of {asked:,}"
    who = f"{arguments.bot} bot, level {_level(arguments)}"
    yield f"Season, {who}: {how_many} {plural('season', asked)} in {seconds:.2f} s"
    if not done:
        return
    yield f"{'Result':<8}{'Count':>10}{'Share':>9}{'Error':>8}"
    for result, count in counts.items():
        share = count / done
        yield f"{result:<8}{count:>10,}{share:>9.1%}{math.sqrt(share * (1 - share) / done):>8.1%}"
    days, faces, cents = _means(played).values()
    bets = f"{cents / 100:+z.0f} dollars from bets before the Cup"
    yield f"On average: {days:.1f} days, {faces:.1f} faces forged, {bets}."
    yield "The error is one standard error of the share."
