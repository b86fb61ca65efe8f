"""Play rounds with no window and print every turn. Moves no money."""

import argparse
import json

from racegame.cli.arguments import add_game, add_json, add_seed, whole_number
from racegame.games.registry import GAMES
from racegame.rounds.round import Round
from racegame.rounds.transcript import transcript
from racegame.sim.draws import round_seeds


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("-n", type=whole_number(1), default=1, help="how many rounds (default: 1)")
    add_seed(parser)
    add_json(parser)


def main(arguments: argparse.Namespace) -> None:
    seeds = round_seeds(arguments.game, arguments.seed)
    for number in range(arguments.n):
        played = Round(GAMES[arguments.game].rules, next(seeds))
        played.finish()
        if arguments.json:
            print(json.dumps(played.report()))
        else:
            if number > 0:
                print()
            print(transcript(played))
