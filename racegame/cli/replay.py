"""Show a past round again, from its code. Moves no money."""

import argparse
import json

from racegame.errors import BadInput
from racegame.rounds.replay import replay
from racegame.rounds.transcript import transcript
from racegame.storage.location import data_folder_path

SHOWN = 60  # characters of a wrong code


class _Code(argparse.Action):
    """A code that was typed with spaces comes as several words."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option: str | None = None,
    ) -> None:
        assert isinstance(values, list)
        namespace.code = " ".join(values)
        try:
            replay(namespace.code)
        except BadInput as error:
            raise argparse.ArgumentError(self, f"{namespace.code[:SHOWN]!r}: {error}") from error


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", nargs="+", action=_Code, metavar="CODE", help="such as 20N3-HP2J-7W8N-17A3")
    printing = parser.add_mutually_exclusive_group()
    printing.add_argument("--text", action="store_true", help="print it, with no window")
    printing.add_argument("--json", action="store_true", help="print JSON")


def main(arguments: argparse.Namespace) -> None:
    if arguments.text or arguments.json:
        past = replay(arguments.code)
        past.round.finish()
        print(json.dumps(past.round.report()) if arguments.json else transcript(past.round, past.names))
    else:
        arguments.has_window = True
        from racegame.ui.app import view

        view(data_folder_path(), arguments.code)
