"""Print exact chances and prices, from the start or from a position."""

import argparse
import json
import re

from racegame.cli.arguments import add_game, add_json, whole_number
from racegame.errors import BadInput


def numbers(text: str) -> list[int]:
    return list(map(whole_number(), text.split(",")))


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    at = "six distances, such as 50,48,60,55,41,52; or the tortoise's square and the hare's, such as 40,55"
    offsets = "what each horse carries into its next turn, such as -2,0,0,0,0,0"
    parser.add_argument("--at", type=numbers, metavar="LIST", help=at)
    parser.add_argument("--offsets", type=numbers, metavar="LIST", help=offsets)
    add_json(parser)
    # argparse takes "-2,0" for an option unless it matches this, and has no public way to say so.
    parser._negative_number_matcher = re.compile(r"-\d")
    parser.set_defaults(refuse=parser.error)


def main(arguments: argparse.Namespace) -> None:
    from racegame.cli.odds_sheet import sheet  # numpy is slow to import, so it waits until needed

    try:
        report, lines = sheet(arguments.game, arguments.at, arguments.offsets)
    except BadInput as error:
        arguments.refuse(str(error))
    else:
        print(json.dumps(report) if arguments.json else "\n".join(lines))
