"""Arguments that several commands share."""

import argparse
import re
from collections.abc import Callable
from typing import NoReturn

from racegame.games.registry import GAMES

LONGEST_NUMBER = 40  # digits


class Parser(argparse.ArgumentParser):
    """Reads a command line, and reports a mistake in one line without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def whole_number(least: int | None = None) -> Callable[[str], int]:
    """Return an argparse type that reads a whole number, and refuses any below `least`."""

    def parse(text: str) -> int:
        if not re.fullmatch(rf"[-+]?[0-9]{{1,{LONGEST_NUMBER}}}", text.strip()):
            shown = text[:LONGEST_NUMBER]
            raise argparse.ArgumentTypeError(
                f"{shown!r} is not a whole number of up to {LONGEST_NUMBER} digits"
            )
        if least is not None and int(text) < least:
            raise argparse.ArgumentTypeError(f"{text} is less than {least}")
        return int(text)

    return parse


def add_game(parser: argparse.ArgumentParser, optional: bool = False) -> None:
    parser.add_argument(
        "game", nargs="?" if optional else None, choices=GAMES, metavar="GAME", help=", ".join(GAMES)
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole_number(), metavar="N", help="the same seed gives the same rounds"
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
