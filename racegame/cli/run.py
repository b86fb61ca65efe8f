"""Play rounds with no window and print every turn. Moves no money."""

import argparse
import json

from racegame.cli.arguments import add_game, add_json, add_seed, whole_number
from racegame.errors import BadInput
from racegame.games.registry import GAMES
from racegame.rounds.round import Round
from racegame.rounds.transcript import transcript
from racegame.sim.draws import round_seeds


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("-n", type=whole_number(1), default=1, help="how many rounds (default: 1)")
    parser.add_argument(
        "--runners", type=whole_number(), metavar="6|8", help="how many horses run (default: 6)"
    )
    add_seed(parser)
    add_json(parser)
    parser.set_defaults(refuse=parser.error)


def main(arguments: argparse.Namespace) -> None:
    try:
        setup = GAMES[arguments.game].setup(arguments.runners)
    except BadInput as error:
        arguments.refuse(f"argument --runners: {error}")
    seeds = round_seeds(arguments.game, arguments.seed)
    for number in range(arguments.n):
        played = Round(setup, next(seeds))
        played.finish()
        if arguments.json:
            print(json.dumps(played.report()))
        else:
            if number > 0:
                print()
            print(transcript(played))
