"""Read a Race Night card from a CSV file, a workbook or a list of names, and print it."""

import argparse
import json
from pathlib import Path

from racegame.cardfile.card import Amount, CardHorse, CardRace, with_amount
from racegame.cardfile.decoding import plain_name
from racegame.cli.arguments import add_json
from racegame.cli.failure import complain
from racegame.errors import BadInput
from racegame.sim.horse_race import FIELD_SIZES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="columns such as race, no., horse, owner; only horse is needed",
    )
    parser.add_argument(
        "--runners",
        type=int,
        choices=FIELD_SIZES,
        default=min(FIELD_SIZES),
        help="horses to a race, if the file does not part its races (default %(default)s)",
    )
    parser.add_argument(
        "--encoding",
        type=_text_encoding,
        metavar="NAME",
        help="a text file's encoding, such as cp1250; it is guessed if not given",
    )
    add_json(parser)


def main(arguments: argparse.Namespace) -> None:
    from racegame.cardfile.choices import Choices
    from racegame.cardfile.reader import read
    from racegame.cardfile.source import open_file

    source = open_file(arguments.file, arguments.encoding)
    reading = read(source, Choices(runners=arguments.runners))
    if source.code_page:
        taken = plain_name(source.code_page)
        complain(f"Read as {taken}. If any letters are wrong, name another with --encoding.")
    if reading.problems:
        *earlier, last = map(str, reading.problems)
        for problem in earlier:
            complain(problem)
        raise BadInput(last)
    for note in (*reading.left_out, *reading.remarks):
        complain(str(note))
    races = reading.card.races
    if arguments.json:
        print(json.dumps({"races": [_race_json(race) for race in races]}))
    else:
        print("\n\n".join(_race_text(number, race) for number, race in enumerate(races, 1)))


def _text_encoding(name: str) -> str:
    try:
        b"\xff".decode(name, "replace")  # unlike codecs.lookup, this refuses such codecs as "hex"
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name!r} is not an encoding, as utf-8 and cp1250 are") from None
    return name


def _race_json(race: CardRace) -> dict[str, object]:
    horses = [_horse_json(lane, horse) for lane, horse in enumerate(race.horses, 1) if horse.name]
    auction = {"auction": True} if race.is_auction else {}
    amounts = _given(sponsor_cents=race.sponsor_cents)
    return {"name": race.name, "sponsor": race.sponsor, "horses": horses, **amounts, **auction}


def _horse_json(lane: int, horse: CardHorse) -> dict[str, object]:
    amounts = _given(owner_cents=horse.owner_cents, jockey_cents=horse.jockey_cents)
    return {"name": horse.name, "owner": horse.owner, "number": lane, "jockey": horse.jockey, **amounts}


def _given(**amounts: Amount) -> dict[str, int]:
    return {key: cents for key, cents in amounts.items() if cents is not None}


def _race_text(number: int, race: CardRace) -> str:
    heading = f"Race {number}"
    if race.name.lower() not in ("", str(number), f"race {number}"):
        heading += f": {race.name}"
    heading += _buyer_text("sponsored by", race.sponsor, race.sponsor_cents)
    if race.is_auction:
        heading += ", sold by auction"
    lines = [heading]
    for lane, horse in enumerate(race.horses, 1):
        owner = _buyer_text("owned by", horse.owner, horse.owner_cents)
        jockey = _buyer_text("ridden by", horse.jockey, horse.jockey_cents)
        lines.append(f"  {lane}  {horse.name or '(no name yet)'}{owner}{jockey}")
    return "\n".join(lines)


def _buyer_text(verb: str, name: str, cents: Amount) -> str:
    return f", {verb} {with_amount(name, cents)}" if name else ""
