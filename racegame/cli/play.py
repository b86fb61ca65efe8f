"""Open the game. An open round is resumed first."""

import argparse
import re

from racegame.artspec.stage import LARGEST_WINDOW, SMALLEST_WINDOW
from racegame.cli.arguments import add_game, add_seed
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


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser, optional=True)
    add_seed(parser)
    parser.add_argument("--size", type=window_size, metavar="WxH", help="of the window, such as 1280x720")
    parser.add_argument("--mute", action="store_true", help="start with the sound off")
    parser.add_argument(
        "--picture", choices=PICTURE_SETTINGS, help="overrule the Picture setting for this run"
    )
    parser.set_defaults(has_window=True)


def main(arguments: argparse.Namespace) -> None:
    from racegame.ui.app import Options, launch

    options = Options(
        game=arguments.game,
        seed=arguments.seed,
        size=arguments.size,
        mute=arguments.mute,
        picture=arguments.picture,
    )
    launch(data_folder_path(), options)
