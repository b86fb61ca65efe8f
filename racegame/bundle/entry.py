"""Where the stand-alone app starts.

`racegame bench` has no Python to start there, so it starts the app again with `--probe NAME`.
"""

import importlib
import os
import sys


def restore_environment() -> None:
    """Make programs that the game starts load the system's libraries, and not the app's."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that the app, started again, finds its own


def bare_window() -> None:
    """Open a window with pygame alone, as the benchmark's yardstick.

    It is here because importing any of the game would add to its time.
    """
    pygame = importlib.import_module("pygame")
    pygame.init()
    pygame.display.set_mode((1920, 1080))
    pygame.display.flip()
    print(0, flush=True)


def main(words: list[str]) -> int:
    restore_environment()
    match words:
        case ["--probe", "bare"]:
            bare_window()
        case ["--probe", probe, *numbers]:
            from racegame.bench import probes

            probes.main(probe, *numbers)
        case _:
            from racegame import cli

            return cli.main(words)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
