"""Measure frames, odds, simulation, start-up, idling and memory on this computer."""

import argparse
import json

from racegame.cli.arguments import add_json, whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    rounds = "how many rounds to watch memory over (default: 50)"
    parser.add_argument("--rounds", type=whole_number(1), default=50, metavar="N", help=rounds)
    add_json(parser)


def main(arguments: argparse.Namespace) -> None:
    from racegame.bench import (
        measurements,
        report,
    )  # their imports would slow the start of every other command

    measured = measurements.measure(arguments.rounds)
    print(json.dumps(measured) if arguments.json else "\n".join(report.lines(measured)))
