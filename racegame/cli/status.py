"""Print the saved purse and records. Changes nothing."""

import argparse
import json

import msgspec

from racegame.betting.money import dollars, signed
from racegame.cli.arguments import add_json
from racegame.cli.failure import complain
from racegame.games.registry import GAMES, tables
from racegame.modes.free_play.save import save_in
from racegame.storage.location import data_folder_path

RECENT_SHOWN = 5


def configure(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def main(arguments: argparse.Namespace) -> None:
    store = save_in(data_folder_path())
    save = store.read()
    if store.notice:
        complain(store.notice)
    if arguments.json:
        status = {
            "purse_cents": save.purse_cents,
            "rounds_played": save.rounds_played,
            "round_open": save.open_round is not None,
            "results": msgspec.to_builtins(save.records.results),
            "recent_codes": [past.code for past in save.records.recent],
        }
        print(json.dumps(status))
        return
    print(f"Purse           {dollars(save.purse_cents)}")
    print(f"Rounds played   {save.rounds_played:,}")
    print(f"Highest purse   {dollars(save.tally.peak_cents)}")
    print(f"Best win        {dollars(save.tally.best_win_cents)}")
    print(f"Open round      {GAMES[save.open_round.setup.name].title if save.open_round else 'none'}")
    for table, results in save.records.results.items():
        print(f"{tables()[table]:<15} {results.won:,} won of {results.rounds:,}, {_plain(results.net_cents)}")
    for past in save.records.recent[:RECENT_SHOWN]:
        print(f"Round {past.number:<9,} {past.code}  {tables()[past.table]}, {_plain(past.net_cents)}")


def _plain(cents: int) -> str:
    """Return a gain or a loss in ASCII, which any terminal can show."""
    return signed(cents).replace("−", "-")
