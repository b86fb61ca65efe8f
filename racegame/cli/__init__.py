"""The `racegame` command. Each subcommand is a module with `configure` and `main`."""

import errno
import io
import os
import stat
import sys
from collections.abc import Sequence

from racegame import __version__
from racegame.cli import bench, card, odds, play, replay, run, shortcut, simulate, status
from racegame.cli.arguments import Parser
from racegame.cli.failure import complain, report

COMMANDS = {
    "play": play,
    "run": run,
    "status": status,
    "odds": odds,
    "simulate": simulate,
    "replay": replay,
    "card": card,
    "bench": bench,
    "shortcut": shortcut,
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may be more than the terminal can spell
    words = sys.argv[1:] if argv is None else argv
    arguments = _parser().parse_args(_with_a_command(words))
    try:
        COMMANDS[arguments.command].main(arguments)
        if sys.stdout:  # a windowed program has none
            sys.stdout.flush()
    except KeyboardInterrupt as interruption:
        for note in getattr(interruption, "__notes__", ()):
            complain(note)
        return INTERRUPTED
    except Exception as error:
        if not _is_closed_pipe(error):
            report(error, arguments.has_window)
            return 1
        # Python flushes once more as it exits, which would complain about the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> Parser:
    parser = Parser(prog="racegame", description="Bet play money on three games. With no command, it opens.")
    parser.add_argument("--version", action="version", version=f"racegame {__version__}")
    parser.set_defaults(has_window=False)  # a command that opens one says so
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        module.configure(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    return parser


def _with_a_command(words: Sequence[str]) -> list[str]:
    """Put `play` before a command line that is empty, or begins with one of its options."""
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        return ["play", *words]
    return list(words)


def _is_closed_pipe(error: Exception) -> bool:
    """Return whether whoever was reading the output has gone. Windows calls that an invalid argument."""
    if os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        if not sys.stdout or error.filename:
            return False
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)
