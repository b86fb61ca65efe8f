"""`python -m racegame.bake [PART ...]` redraws sprites/ and resynthesizes sounds/."""

import argparse
import importlib
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]

# Each part is a module whose `bake(folder)` fills one folder.
PARTS = {
    "hall": "sprites/hall",
    "dice": "sprites/dice",
    "horse": "sprites/horse",
    "course": "sprites/course",
    "meadow": "sprites/meadow",
    "night": "sprites/night",
    "season": "sprites/season",
    "icon": "sprites/icon",
    "sounds": "sounds",
    "voice": "sounds/voice",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m racegame.bake", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--into", type=Path, default=CHECKOUT, metavar="FOLDER", help="default: the checkout")
    arguments = parser.parse_args()
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]!r}")
    for part in arguments.parts or PARTS:
        print(f"Baking {PARTS[part]}", flush=True)
        importlib.import_module(f"racegame.bake.{part}").bake(arguments.into / PARTS[part])


if __name__ == "__main__":
    main()
