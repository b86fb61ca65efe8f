"""Read a Race Night card from a CSV file, a workbook or a list of names, and print it."""

import argparse
import json
from pathlib import Path

import msgspec

from racegame.cardfile.card import CardRace
from racegame.cardfile.decoding import plain_name
from racegame.cli.arguments import add_json
from racegame.cli.failure import complain


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="columns race, sponsor, horse, owner; only horse is needed"
    )
    parser.add_argument(
        "--encoding",
        type=_text_encoding,
        metavar="NAME",
        help="a text file's encoding, such as cp1250; it is guessed if not given",
    )
    add_json(parser)


def main(arguments: argparse.Namespace) -> None:
    from racegame.cardfile.reader import read_file

    card, code_page = read_file(arguments.file, arguments.encoding)
    if code_page:
        complain(f"Read as {plain_name(code_page)}. If any letters are wrong, name another with --encoding.")
    if arguments.json:
        print(json.dumps(msgspec.to_builtins(card)))
    else:
        print("\n\n".join(_race_text(number, race) for number, race in enumerate(card.races, 1)))


def _text_encoding(name: str) -> str:
    try:
        b"\xff".decode(name, "replace")  # unlike codecs.lookup, this refuses such codecs as "hex"
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name!r} is not an encoding, as utf-8 and cp1250 are") from None
    return name


def _race_text(number: int, race: CardRace) -> str:
    heading = f"Race {number}"
    if race.name.lower() not in ("", str(number), f"race {number}"):
        heading += f": {race.name}"
    if race.sponsor:
        heading += f", sponsored by {race.sponsor}"
    lines = [heading]
    for lane, horse in enumerate(race.horses, 1):
        owned_by = f", owned by {horse.owner}" if horse.owner else ""
        lines.append(f"  {lane}  {horse.name}{owned_by}")
    return "\n".join(lines)
