"""`racegame simulate season`: whole seasons, played by a computer player."""

import argparse
import itertools
import json
import sys
import time
from typing import TYPE_CHECKING

from racegame.modes.season import terms
from racegame.words import plural

if TYPE_CHECKING:
    from racegame.modes.season.tally import Tally

NAME = "season"
MOST_SEASONS = 10**6

_BOTS = ("random", "macro", "greedy", "careful")
_RULES: dict[str | None, terms.Rules] = {None: 1, "1": 1, "2": 2}
_TRAINERS = {terms.FACE_NAMES[kind].lower(): kind for kind in terms.TRAINERS}
_OPTIONS = ("bot", "rules", "level", "trainer", "no_bets", "no_whispers", "no_orders", "no_tack")


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("season only")
    group.add_argument("--bot", choices=_BOTS, help="who plays; needed")
    group.add_argument("--rules", choices=("1", "2"), help="1 unless given; the game's new seasons use 2")
    group.add_argument("--level", choices=list(map(str, terms.LEVELS)), help="1 unless given")
    group.add_argument("--trainer", choices=_TRAINERS, help="the bot chooses unless given")
    group.add_argument("--no-bets", action="store_true", help="never bet on a horse")
    group.add_argument("--no-whispers", action="store_true", help="never duel for a whisper")
    group.add_argument("--no-orders", action="store_true", help="always Sit; needs --rules 2")
    group.add_argument("--no-tack", action="store_true", help="buy no tack; needs --rules 2")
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
    elif _RULES[arguments.rules] == 1:
        _check_rules_1(arguments)


def _check_rules_1(arguments: argparse.Namespace) -> None:
    if arguments.bot == "macro":
        arguments.refuse("argument --bot: macro plays only under rules 2; add --rules 2")
    if arguments.no_orders:
        arguments.refuse("argument --no-orders: rules 1 have no orders; add --rules 2")
    if arguments.no_tack:
        arguments.refuse("argument --no-tack: rules 1 have no tack; add --rules 2")


def main(arguments: argparse.Namespace) -> None:
    # These are slow to import, and every other command would wait for them.
    from tqdm import tqdm

    from racegame.modes.season import trial
    from racegame.modes.season.tally import Tally

    pending = trial.seasons(
        arguments.bot,
        arguments.seed,
        level=_level(arguments),
        trainer=_TRAINERS.get(arguments.trainer),
        may_bet=not arguments.no_bets,
        may_whisper=not arguments.no_whispers,
        may_order=not arguments.no_orders,
        may_buy_tack=not arguments.no_tack,
        rules=_RULES[arguments.rules],
    )
    watched = bool(sys.stderr and sys.stderr.isatty())
    tally = Tally()
    began = time.perf_counter()
    try:
        with tqdm(total=arguments.n, unit=" seasons", leave=False, disable=not watched) as bar:
            for view in itertools.islice(pending, arguments.n):
                tally = tally + Tally.of(
                    view
                )  # not in place, so that Ctrl-C cannot leave half a season counted
                bar.update()
    except KeyboardInterrupt:
        _print(arguments, tally, time.perf_counter() - began)
        raise
    _print(arguments, tally, time.perf_counter() - began)


def _level(arguments: argparse.Namespace) -> int:
    return 1 if arguments.level is None else int(arguments.level)


def _print(arguments: argparse.Namespace, tally: "Tally", seconds: float) -> None:
    from racegame.cli import season_report

    is_ridden = _RULES[arguments.rules] == 2
    if arguments.json:
        report = {"rounds": tally.seasons, "seconds": round(seconds, 6)}
        text = json.dumps(report | season_report.fields(tally, is_ridden))
    else:
        text = "\n".join(
            [_heading(arguments, tally.seasons, seconds), *season_report.lines(tally, is_ridden)]
        )
    print(text, flush=True)


def _heading(arguments: argparse.Namespace, done: int, seconds: float) -> str:
    asked = arguments.n
    how_many = f"{done:,}" if done == asked else f"stopped after {done:,} of {asked:,}"
    who = f"{arguments.bot} bot, level {_level(arguments)}"
    if _RULES[arguments.rules] == 2:
        who += ", rules 2"
    return f"Season, {who}: {how_many} {plural('season', asked)} in {seconds:.2f} s"
