#!/usr/bin/env python3
"""Starts Racegame from a checkout, first installing what it needs into a private .venv.

It uses only the standard library, and must parse on an old Python in order to say that it is too old.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


class SetupFailed(Exception):
    pass


def say(words: str) -> None:
    """Not on standard output, which belongs to the command's result."""
    print(words, file=sys.stderr, flush=True)


def attempt(command: "list[str]", advice: str) -> None:
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )
    if done.returncode:
        last_words = "\n".join(done.stdout.strip().splitlines()[-6:])
        raise SetupFailed(f"{last_words}\n\n{advice}")


def python_works() -> bool:
    try:
        return not subprocess.run([str(PYTHON), "-c", "import pip"], capture_output=True).returncode
    except OSError:
        return False


def install(extra: str) -> None:
    """Does nothing if this pyproject.toml has been installed here already."""
    if sys.version_info < OLDEST:
        found = sys.version.split()[0]
        raise SetupFailed(
            f"It needs Python {OLDEST[0]}.{OLDEST[1]} or later, and this is {found}. See python.org."
        )
    # Written last, so that an interrupted install is done again.
    stamp = VENV / f"installed-{extra or 'game'}"
    wanted = hashlib.sha256((CHECKOUT / "pyproject.toml").read_bytes() + os.fsencode(CHECKOUT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    say(f"Installing what Racegame needs into {VENV}. This happens once, and takes about a minute...")
    if not python_works():
        advice = "Python could not make that folder. On Debian or Ubuntu, run: sudo apt install python3-venv"
        attempt([sys.executable, "-m", "venv", "--clear", str(VENV)], advice)
    project = f"{CHECKOUT}[{extra}]" if extra else str(CHECKOUT)
    advice = "The packages could not be installed. Check the internet connection, and start it again."
    attempt([str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-e", project], advice)
    stamp.write_text(wanted)
    say("Installed.")


def launch(module: str, arguments: "list[str]", extra: str = "") -> int:
    """Run a module in the private environment, and return its exit status."""
    try:
        install(extra)
        return subprocess.call([str(PYTHON), "-m", module, *arguments])
    except (SetupFailed, OSError) as error:
        say(f"Racegame could not be set up.\n\n{error}")
        if sys.stdin and sys.stdin.isatty():  # a console opened by a double click would vanish unread
            say("\nPress Enter to close.")
            sys.stdin.readline()
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(launch("racegame", sys.argv[1:]))
