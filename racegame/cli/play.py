"""Open the game. An open round is resumed first."""

import argparse
import ipaddress
import re

from racegame.artspec.stage import LARGEST_WINDOW, SMALLEST_WINDOW
from racegame.cli.arguments import add_game, add_seed
from racegame.errors import BadInput
from racegame.storage.location import data_folder_path
from racegame.ui.settings import PICTURE_SETTINGS


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a size such as 1280x720")
    size = int(found[1]), int(found[2])
    sides = zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)
    if not all(low <= side <= high for low, side, high in sides):
        limits = " and ".join(f"{width}x{height}" for width, height in (SMALLEST_WINDOW, LARGEST_WINDOW))
        raise argparse.ArgumentTypeError(f"{text} is not between {limits}")
    return size


def address(text: str) -> str:
    """Return an IP address in its usual form. It must be one that a phone could be told to open."""
    try:
        found = ipaddress.ip_address("127.0.0.1" if text.lower() == "localhost" else text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not an address such as 192.168.1.20") from None
    if found.is_unspecified or found.is_multicast:
        raise argparse.ArgumentTypeError(f"no phone could open {found}: give one address, or none")
    return str(found)


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser, optional=True)
    add_seed(parser)
    parser.add_argument("--size", type=window_size, metavar="WxH", help="of the window, such as 1280x720")
    parser.add_argument("--mute", action="store_true", help="start with the sound off")
    parser.add_argument(
        "--picture", choices=PICTURE_SETTINGS, help="overrule the Picture setting for this run"
    )
    parser.add_argument(
        "--phones",
        nargs="?",
        const=True,
        default=False,
        type=address,
        metavar="ADDRESS",
        help="open a party with phones on, listening on that address alone, and print its link",
    )
    parser.set_defaults(has_window=True)


def main(arguments: argparse.Namespace) -> None:
    from racegame.ui.app import Options, launch

    if arguments.phones and arguments.game:
        raise BadInput(f"--phones opens a party, so it cannot open {arguments.game} too")
    options = Options(
        game=arguments.game,
        seed=arguments.seed,
        size=arguments.size,
        mute=arguments.mute,
        picture=arguments.picture,
        phones=bool(arguments.phones),
        phones_address=arguments.phones if isinstance(arguments.phones, str) else None,
    )
    launch(data_folder_path(), options)
