"""Read a Race Night card from a CSV or XLSX file or a list of names, and print it."""

import argparse
import json
from pathlib import Path

import msgspec

from racegame.cli.arguments import add_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="columns race, sponsor, horse, owner; only horse is needed"
    )
    add_json(parser)


def main(arguments: argparse.Namespace) -> None:
    from racegame.cardfile.reader import read_file

    card = read_file(arguments.file)
    if arguments.json:
        print(json.dumps(msgspec.to_builtins(card)))
        return
    for number, race in enumerate(card.races, 1):
        if number > 1:
            print()
        name = "" if race.name.lower() in ("", str(number), f"race {number}") else f": {race.name}"
        print(f"Race {number}{name}{race.sponsor and f', sponsored by {race.sponsor}'}")
        for lane, horse in enumerate(race.horses, 1):
            print(f"  {lane}  {horse.name}{horse.owner and f', owned by {horse.owner}'}")
