"""Play many rounds with no window, and tally them beside the exact chances. Moves no money."""

import argparse
import json
import math
import sys
import time
from collections import Counter
from collections.abc import Iterator

from racegame.cli import simulate_season
from racegame.cli.arguments import add_json, add_seed, whole_number
from racegame.games.registry import GAMES
from racegame.words import plural

MOST_ROUNDS = 10**12


def round_count(text: str) -> int:
    rounds = whole_number(1)(text)
    if rounds > MOST_ROUNDS:
        raise argparse.ArgumentTypeError(f"{rounds} is more than the limit of {MOST_ROUNDS:,}")
    return rounds


def configure(parser: argparse.ArgumentParser) -> None:
    games = [*GAMES, simulate_season.NAME]
    parser.add_argument("game", choices=games, metavar="GAME", help=", ".join(games))
    limits = f"up to {MOST_ROUNDS:,}, or seasons, up to {simulate_season.MOST_SEASONS:,}"
    rounds = f"how many rounds, {limits}; Ctrl-C prints the tally so far"
    parser.add_argument("-n", type=round_count, required=True, help=rounds)
    add_seed(parser)
    add_json(parser)
    simulate_season.configure(parser)


def main(arguments: argparse.Namespace) -> None:
    simulate_season.check(arguments)
    if arguments.game == simulate_season.NAME:
        simulate_season.main(arguments)
    else:
        _simulate_game(arguments)


def _simulate_game(arguments: argparse.Namespace) -> None:
    # numpy and tqdm are slow to import, and every other command would wait for them.
    from tqdm import tqdm

    from racegame.rounds.bulk import batches

    exact = _exact_chances(arguments.game)
    pending = batches(arguments.game, arguments.n, arguments.seed)
    watched = bool(sys.stderr and sys.stderr.isatty())
    tally: Counter[str] = Counter()
    began = time.perf_counter()
    try:
        with tqdm(
            total=arguments.n, unit=" rounds", unit_scale=True, leave=False, disable=not watched
        ) as bar:
            for batch in pending:
                tally = tally + batch  # not in place, so that Ctrl-C cannot leave half a batch counted
                bar.update(batch.total())
    except KeyboardInterrupt:
        _print(arguments, tally, exact, time.perf_counter() - began)
        raise
    _print(arguments, tally, exact, time.perf_counter() - began)


def _exact_chances(game_name: str) -> dict[str, float]:
    game = GAMES[game_name]
    chances = game.chances(game.rules, game.rules.start())
    return {str(result): float(chance) for result, chance in chances.items()}


def _print(
    arguments: argparse.Namespace, tally: Counter[str], exact: dict[str, float], seconds: float
) -> None:
    if arguments.json:
        counts = {result: tally[result] for result in exact}
        text = json.dumps({"rounds": tally.total(), "seconds": round(seconds, 6), "counts": counts})
    else:
        text = "\n".join(_lines(arguments.game, arguments.n, tally, exact, seconds))
    print(text, flush=True)  # a closed pipe must show itself here, also on the way out after Ctrl-C


def _lines(
    game: str, asked: int, tally: Counter[str], exact: dict[str, float], seconds: float
) -> Iterator[str]:
    rounds = tally.total()
    played = f"{rounds:,}" if rounds == asked else f"stopped after {rounds:,} of {asked:,}"
    yield f"{GAMES[game].title}: {played} {plural('round', asked)} in {seconds:.2f} s"
    if not rounds:
        return
    heading = GAMES[game].result_heading
    yield f"{heading:<8}{'Count':>17}{'Share':>11}{'Exact':>11}{'Gap':>8}"
    for result, chance in exact.items():
        share = tally[result] / rounds
        gap = (share - chance) / math.sqrt(chance * (1 - chance) / rounds)
        yield f"{result:<8}{tally[result]:>17,}{share:>11.4%}{chance:>11.4%}{gap:>+z8.2f}"
    yield "The gap is in standard errors: in a long run, about 19 in 20 are between -2 and +2."
