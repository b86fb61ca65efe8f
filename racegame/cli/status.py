"""Print the saved purse and records. Changes nothing."""

import argparse
import json

from racegame.betting.money import dollars
from racegame.cli.arguments import add_json
from racegame.modes.games import GAMES
from racegame.modes.save import save_in
from racegame.storage.folder import data_folder


def configure(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def main(arguments: argparse.Namespace) -> None:
    save = save_in(data_folder()).read()
    if arguments.json:
        status = {
            "purse_cents": save.purse_cents,
            "rounds_played": save.rounds_played,
            "round_open": save.open_round is not None,
        }
        print(json.dumps(status))
        return
    print(f"Purse          {dollars(save.purse_cents)}")
    print(f"Rounds played  {save.rounds_played:,}")
    print(f"Highest purse  {dollars(save.tally.peak_cents)}")
    print(f"Best win       {dollars(save.tally.best_win_cents)}")
    print(f"Open round     {GAMES[save.open_round.setup.name].title if save.open_round else 'none'}")
