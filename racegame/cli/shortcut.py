"""Put a shortcut to the game on the desktop and in the applications menu."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take them away again")


def main(arguments: argparse.Namespace) -> None:
    from racegame.desktop.program import this_program
    from racegame.desktop.shortcuts import add, remove, this_system

    lines = remove(this_system()) if arguments.remove else add(this_system(), this_program())
    for line in lines:
        print(line)
